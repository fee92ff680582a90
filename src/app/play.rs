//! A live game: the model, with a clock and a mouse attached.

use super::thinker::{Pending, Thinker};
use crate::model::{Action, Arena, Event, FirstClick, Game, Layout, Level, Outcome, Point, Rules, Tile};
use crate::solver::{Hint, NoBoard, deal_no_guess_until};
use crate::store::Settings;
use crate::ui::{Button, Pointer, Pos};

/// Where a game's mines come from.
pub enum Deal {
    Random,
    Seeded(u64),
    Known(Layout),
}

/// The window's time, less the time that the game has stood still.
#[derive(Default)]
struct Clock {
    offset_ms: u32,
    stopped_at: Option<u32>,
}

impl Clock {
    fn read(&self, now_ms: u32) -> u32 {
        self.stopped_at.unwrap_or(now_ms.wrapping_sub(self.offset_ms))
    }

    fn set_stopped(&mut self, stopped: bool, now_ms: u32) {
        let reading = self.read(now_ms);
        *self = Self { offset_ms: now_ms.wrapping_sub(reading), stopped_at: stopped.then_some(reading) };
    }
}

pub struct Play<'a> {
    pub game: Game<'a>,
    pub rules: Rules,
    seed: u64,
    pub assisted: bool,
    /// The cell where the player last did something.
    pub attention: Point,
    /// Events that wait for a no-guess board, from the click that asked for it on.
    waiting: Vec<Event>,
    dealing: Option<Pending<Result<Layout, NoBoard>>>,
    paused: bool,
    /// The player may have seen this board before.
    known: bool,
    clock: Clock,
    /// The buttons that went down on the game. Any other release belongs to a menu or a dialog.
    held: Vec<Button>,
    pointer: Pos,
}

impl<'a> Play<'a> {
    pub fn new(arena: &'a Arena<'a>, deal: Deal, settings: &Settings, now_ms: u32) -> Self {
        let known = !matches!(deal, Deal::Random);
        let seed = if let Deal::Seeded(seed) = deal { seed } else { crate::entropy::fresh_seed() };
        let (game, rules) = match deal {
            Deal::Known(layout) => (Game::with_layout(arena, layout), Rules::new(FirstClick::Any, false)),
            _ => (Game::new(arena, settings.spec(), settings.rules().first_click, seed), settings.rules()),
        };
        Self {
            game: game.with_marks(settings.marks),
            rules,
            seed,
            assisted: false,
            attention: Point::default(),
            waiting: Vec::new(),
            dealing: None,
            paused: false,
            known,
            clock: Clock { offset_ms: now_ms, stopped_at: None },
            held: Vec::new(),
            pointer: Pos::new(-1, -1),
        }
    }

    /// `pos` is in the board's pixels.
    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, shift: bool, now_ms: u32) {
        self.pointer = pos;
        match pointer {
            Pointer::Down(button) => self.held.push(button),
            Pointer::Up(button) if !self.held.contains(&button) => return,
            Pointer::Up(button) => self.held.retain(|&held| held != button),
            Pointer::Move => {}
        }
        let action = match pointer {
            Pointer::Move => Action::Motion,
            Pointer::Down(Button::Left) if shift => Action::ShiftLeftDown,
            Pointer::Down(Button::Left) => Action::LeftDown,
            Pointer::Down(Button::Middle) => Action::MiddleDown,
            Pointer::Down(Button::Right) => Action::RightDown,
            Pointer::Up(Button::Left) => Action::LeftUp,
            Pointer::Up(Button::Middle) => Action::MiddleUp,
            Pointer::Up(Button::Right) => Action::RightUp,
        };
        self.act(action, now_ms);
    }

    pub fn act(&mut self, action: Action, now_ms: u32) {
        let Pos { x, y } = self.pointer;
        self.feed(Event { time_ms: self.clock.read(now_ms), action, x, y });
    }

    fn feed(&mut self, event: Event) {
        let needs_board = self.rules.no_guess && self.game.layout().is_none();
        if needs_board && (self.is_dealing() || !self.game.would_open(event).is_empty()) {
            return self.waiting.push(event);
        }
        if event.action != Action::Motion {
            self.attention = event.cell(self.game.spec().grid()).unwrap_or(self.attention);
        }
        self.game.feed(event);
    }

    pub fn is_dealing(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Sends for the no-guess board that a click waits for, or lays it and plays on once it has come.
    /// The clock stands still meanwhile.
    pub fn attend_to_deal(&mut self, thinker: &Thinker, now_ms: u32) -> Result<(), NoBoard> {
        let Some(&first) = self.waiting.first() else { return Ok(()) };
        let Some(dealt) = Pending::collect(&mut self.dealing) else {
            let (spec, click, seed) = (self.game.spec(), self.game.would_open(first)[0], self.seed);
            self.dealing.get_or_insert_with(|| {
                thinker.ask(move |cancel| deal_no_guess_until(spec, click, seed, &cancel))
            });
            self.clock.set_stopped(true, now_ms);
            return Ok(());
        };
        self.clock.set_stopped(self.paused, now_ms);
        let waiting = std::mem::take(&mut self.waiting);
        let layout = dealt.inspect_err(|_| self.act(Action::Cancel, now_ms))?;
        self.game.lay(layout);
        waiting.into_iter().for_each(|event| self.feed(event));
        Ok(())
    }

    /// Does what a hint says: flags the mines that it relies on, and opens its cell.
    pub fn follow(&mut self, hint: &Hint, now_ms: u32) {
        let time_ms = self.clock.read(now_ms);
        let mines = hint.proof().into_iter().flat_map(|proof| &proof.mines).map(|&mine| (mine, true));
        for (cell, flagged) in mines.chain(hint.cell().map(|cell| (cell, false))) {
            while (self.game.tile(cell) == Some(Tile::Flagged)) != flagged {
                self.feed(Event::on_cell(time_ms, Action::Mark, cell));
            }
        }
        hint.cell().into_iter().for_each(|cell| self.feed(Event::on_cell(time_ms, Action::Open, cell)));
    }

    /// Whether a gesture is under way, which then owns the pointer wherever it goes.
    pub fn has_pointer(&self) -> bool {
        !self.held.is_empty() && self.game.outcome().is_none()
    }

    pub fn release_buttons(&mut self, now_ms: u32) {
        if !std::mem::take(&mut self.held).is_empty() {
            self.act(Action::Cancel, now_ms);
        }
    }

    pub fn set_paused(&mut self, paused: bool, now_ms: u32) {
        self.release_buttons(now_ms);
        self.paused = paused;
        self.clock.set_stopped(paused || self.is_dealing(), now_ms);
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        self.game.elapsed_ms(self.clock.read(now_ms))
    }

    /// The time on the LED digits, which round up and so show 1 at once.
    pub fn seconds(&self, now_ms: u32) -> u32 {
        self.elapsed_ms(now_ms).div_ceil(1000).max(self.game.has_started().into())
    }

    /// How long until the digits change.
    pub fn next_tick_ms(&self, now_ms: u32) -> Option<u32> {
        let seconds = self.seconds(now_ms);
        let ticking = self.game.is_running() && self.clock.stopped_at.is_none() && seconds < 999;
        ticking.then(|| seconds * 1000 + 1 - self.elapsed_ms(now_ms))
    }

    /// The level at which this game may have set a record.
    pub fn ranked_win(&self) -> Option<Level> {
        self.game
            .spec()
            .level()
            .filter(|_| !self.known && !self.assisted && self.game.outcome() == Some(Outcome::Won))
    }
}
