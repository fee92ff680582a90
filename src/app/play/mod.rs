//! A live game: the model, with a clock, a mouse and a recorder attached.

mod clock;
mod deal;
mod mouse;
mod recorder;

pub use clock::last_second;
pub use deal::Deal;
pub use recorder::Record;

use super::thinker::Awaited;
use crate::model::{Action, Event, Game, Layout, Point, Recipe, Replay, Rules, Tags, Tile};
use crate::solver::{Hint, NoBoard};
use crate::store::{Folders, Journal};
use crate::ui::{Button, Pos};
use clock::Clock;
use recorder::Recorder;

/// A replay as one that `player` is starting now.
pub fn signed(replay: Replay, player: &str) -> Replay {
    Replay { player: player.into(), date_ms: Some(jiff::Timestamp::now().as_millisecond()), ..replay }
}

pub struct Play<'a> {
    /// Private, so that nothing is played without being recorded.
    game: Game<'a>,
    pub rules: Rules,
    pub tags: Tags,
    recorder: Recorder,
    /// The cell where the player last did something.
    pub attention: Point,
    /// Where the mines come from, unless they were given.
    seed: Option<u64>,
    /// The cell that opened first, or that has to.
    start: Option<Point>,
    /// Events that wait for a no-guess board, from the click that asked for it on.
    waiting: Vec<Event>,
    dealing: Awaited<Result<Layout, NoBoard>>,
    clock: Clock,
    paused: bool,
    minimised: bool,
    /// The clock stands until the player's next move.
    awaits_move: bool,
    /// The buttons that went down on the game. Any other release belongs to a menu or a dialog.
    held: Vec<Button>,
    pointer: Pos,
}

impl<'a> Play<'a> {
    pub fn game(&self) -> &Game<'a> {
        &self.game
    }

    /// Hands the record and its journal over, once.
    pub fn take_record(&mut self) -> Option<(Record, Option<Journal>)> {
        if self.is_worth_keeping() { self.recorder.take(&self.game) } else { None }
    }

    /// A whole click at once, by a key or a mode.
    pub fn click(&mut self, action: Action, cell: Point, now_ms: u32) {
        self.start_clock(now_ms);
        self.feed(Event::on_cell(self.clock.read(now_ms), action, cell));
    }

    pub fn set_marks(&mut self, marks: bool, now_ms: u32) {
        if self.game.marks() != marks {
            self.act(Action::ToggleMarks, now_ms);
        }
    }

    fn act(&mut self, action: Action, now_ms: u32) {
        let Pos { x, y } = self.pointer;
        self.feed(Event { time_ms: self.clock.read(now_ms), action, x, y });
    }

    fn feed(&mut self, mut event: Event) {
        if self.game.outcome().is_some() {
            return;
        }
        if self.is_dealing() {
            return self.waiting.push(event);
        }
        if !self.game.has_started()
            && let Some(&first) = self.game.would_open(event).first()
        {
            if self.start.is_some_and(|start| start != first) {
                event.action = Action::Cancel;
            } else if self.rules.no_guess && self.game.layout().is_none() {
                return self.waiting.push(event);
            } else {
                self.start = Some(first);
            }
        }
        if event.action != Action::Motion {
            self.attention = event.cell(self.game.spec().grid()).unwrap_or(self.attention);
        }
        let change = self.game.feed(event);
        self.recorder.note(event, change, &self.game);
    }

    /// Whether it has begun and, if it took over from a replay, has had a move of its own.
    fn is_worth_keeping(&self) -> bool {
        self.game.has_started() && (self.tags.resumed || !self.awaits_move)
    }

    pub fn save(&mut self, player: &str, folders: &Folders) -> std::io::Result<()> {
        let Some(layout) = self.game.layout().filter(|_| self.is_worth_keeping()) else { return Ok(()) };
        let recipe = self.seed.zip(self.start).map(|(seed, start)| Recipe {
            spec: layout.spec(),
            rules: self.rules,
            seed,
            start,
        });
        self.recorder.begin(layout, |replay| Replay { rules: self.rules, recipe, ..signed(replay, player) });
        self.recorder.save(self.tags, folders)
    }

    /// Does what a hint says: flags the mines that it relies on, and opens its cell.
    pub fn follow(&mut self, hint: &Hint, now_ms: u32) {
        if self.is_dealing() || self.is_paused() {
            return;
        }
        for &mine in hint.proof().iter().flat_map(|proof| &proof.mines) {
            self.set_flag(mine, true, now_ms);
        }
        if let Some(cell) = hint.cell() {
            self.set_flag(cell, false, now_ms);
            self.click(Action::Open, cell, now_ms);
        }
    }

    fn set_flag(&mut self, cell: Point, flagged: bool, now_ms: u32) {
        // A question mark is two clicks from a flag.
        for _ in 0..2 {
            if (self.game.tile(cell) == Some(Tile::Flagged)) != flagged {
                self.click(Action::Mark, cell, now_ms);
            }
        }
    }

    pub fn set_paused(&mut self, paused: bool, now_ms: u32) {
        self.paused = paused && self.game.is_running();
        self.take_a_break(now_ms);
    }

    pub fn set_minimised(&mut self, minimised: bool, now_ms: u32) {
        self.minimised = minimised;
        self.take_a_break(now_ms);
    }

    fn take_a_break(&mut self, now_ms: u32) {
        self.release_buttons(now_ms);
        self.tags.paused |= self.is_paused();
        self.set_clock(now_ms);
    }

    pub fn is_paused(&self) -> bool {
        (self.paused || self.minimised) && self.game.is_running()
    }

    /// Whether the game was taken up part-way, and has had no move since.
    pub fn stands_ready(&self) -> bool {
        self.awaits_move && self.game.is_running()
    }

    fn start_clock(&mut self, now_ms: u32) {
        self.awaits_move = false;
        self.set_clock(now_ms);
    }

    fn set_clock(&mut self, now_ms: u32) {
        self.clock.set_stopped(self.is_paused() || self.awaits_move || self.is_dealing(), now_ms);
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        self.game.elapsed_ms(self.clock.read(now_ms))
    }

    /// How long until the LED digits change.
    pub fn next_tick_ms(&self, now_ms: u32) -> Option<u32> {
        let elapsed_ms = self.elapsed_ms(now_ms);
        let seconds = elapsed_ms.div_ceil(1000).max(1);
        (self.game.is_running() && !self.clock.is_stopped() && seconds < last_second(self.game.spec()))
            .then(|| seconds * 1000 + 1 - elapsed_ms)
    }
}
