//! A live game: the model, with a clock, a mouse and a recorder attached.

use super::clock::{Clock, last_second};
use super::recorder::Recorder;
use super::thinker::{Pending, Thinker};
use crate::entropy::fresh_seed;
use crate::model::{
    Action, Arena, Event, FirstClick, Game, Layout, Playback, Point, Recipe, Replay, Rules, Spec, Tags, Tile,
};
use crate::solver::{Hint, NoBoard, deal_no_guess_until};
use crate::store::{Folders, Journal, Settings};
use crate::ui::{Button, Pointer, Pos};

/// Where a game comes from.
pub enum Deal {
    Random,
    Seeded(u64),
    Known(Layout),
    /// The first cell is given, and no other opens before it.
    Shared(Recipe),
    /// It goes on from the end of a replay.
    Continued(Box<Replay>, Option<Journal>),
}

impl Deal {
    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Random | Self::Seeded(_) => settings.spec(),
            Self::Known(layout) => layout.spec(),
            Self::Shared(recipe) => recipe.spec,
            Self::Continued(replay, _) => replay.layout.spec(),
        }
    }
}

/// A replay as one that `player` is starting now.
pub fn signed(replay: Replay, player: &str) -> Replay {
    Replay { player: player.into(), date_ms: Some(jiff::Timestamp::now().as_millisecond()), ..replay }
}

pub struct Play<'a> {
    pub game: Game<'a>,
    pub rules: Rules,
    pub tags: Tags,
    pub recorder: Recorder,
    /// The cell where the player last did something.
    pub attention: Point,
    /// Where the mines come from, unless they were given.
    seed: Option<u64>,
    /// The cell that opened first, or that has to.
    start: Option<Point>,
    /// Events that wait for a no-guess board, from the click that asked for it on.
    waiting: Vec<Event>,
    dealing: Option<Pending<Result<Layout, NoBoard>>>,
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
    pub fn new(arena: &'a Arena<'a>, deal: Deal, settings: &Settings) -> Self {
        let known = Tags { known: true, ..Tags::default() };
        let dealt = |spec, rules: Rules, seed, tags| {
            let game = Game::new(arena, spec, rules.first_click, seed);
            Self { seed: Some(seed), ..Self::of(game.with_marks(settings.marks), rules, tags) }
        };
        match deal {
            Deal::Random => dealt(settings.spec(), settings.rules(), fresh_seed(), Tags::default()),
            Deal::Seeded(seed) => dealt(settings.spec(), settings.rules(), seed, known),
            Deal::Shared(Recipe { spec, rules, seed, start }) => {
                Self { start: Some(start), ..dealt(spec, rules, seed, known) }
            }
            Deal::Known(layout) => Self::of(
                Game::with_layout(arena, layout).with_marks(settings.marks),
                Rules::new(FirstClick::Any, false),
                known,
            ),
            Deal::Continued(replay, journal) => Self::continued(arena, *replay, journal, settings.marks),
        }
    }

    fn of(game: Game<'a>, rules: Rules, tags: Tags) -> Self {
        Self {
            recorder: Recorder::new(game.marks()),
            game,
            rules,
            tags,
            attention: Point::default(),
            seed: None,
            start: None,
            waiting: Vec::new(),
            dealing: None,
            clock: Clock::stopped_at(0),
            paused: false,
            minimised: false,
            awaits_move: true,
            held: Vec::new(),
            pointer: Pos::new(-1, -1),
        }
    }

    fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>, marks: bool) -> Self {
        let mut playback = Playback::new(arena, &replay);
        playback.seek(&replay, usize::MAX);
        let time_ms = replay.events.last().map_or(0, |event| event.time_ms);
        let moves =
            replay.events.iter().filter(|event| !matches!(event.action, Action::Motion | Action::Cancel));
        let attention =
            moves.filter_map(|event| event.cell(replay.layout.grid())).next_back().unwrap_or_default();
        let fresh = Self::of(playback.game, replay.rules, replay.tags);
        let mut play = Self {
            attention,
            clock: Clock::stopped_at(time_ms),
            recorder: Recorder::continuing(replay, journal),
            ..fresh
        };
        play.act(Action::Cancel, 0);
        play.set_marks(marks, 0);
        play
    }

    /// `pos` is in the board's pixels, and `left` is what a press of the left button stands for.
    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, left: Action, now_ms: u32) {
        self.pointer = pos;
        match pointer {
            Pointer::Down(button) => self.held.push(button),
            Pointer::Up(button) if !self.held.contains(&button) => return,
            Pointer::Up(button) => self.held.retain(|&held| held != button),
            Pointer::Move if self.clock.is_stopped() && self.held.is_empty() => return,
            Pointer::Move => {}
        }
        let action = match pointer {
            Pointer::Move => Action::Motion,
            Pointer::Down(Button::Left) => left,
            Pointer::Down(Button::Middle) => Action::MiddleDown,
            Pointer::Down(Button::Right) => Action::RightDown,
            Pointer::Up(Button::Left) => Action::LeftUp,
            Pointer::Up(Button::Middle) => Action::MiddleUp,
            Pointer::Up(Button::Right) => Action::RightUp,
        };
        self.start_clock(now_ms);
        self.act(action, now_ms);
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
        self.game.feed(event);
        self.recorder.note(event, &self.game);
    }

    /// The cell that has to be opened first, until it is.
    pub fn marked_start(&self) -> Option<Point> {
        self.start.filter(|_| !self.game.has_started())
    }

    /// Whether it has begun and, if it took over from a replay, has had a move of its own.
    pub fn is_worth_keeping(&self) -> bool {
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

    pub fn is_dealing(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Sends for the no-guess board that a click waits for, or lays it and plays on once it has come.
    pub fn attend_to_deal(&mut self, thinker: &Thinker, now_ms: u32) -> Result<(), NoBoard> {
        let Some((&first, seed)) = self.waiting.first().zip(self.seed) else { return Ok(()) };
        let Some(dealt) = Pending::collect(&mut self.dealing) else {
            let (spec, click) = (self.game.spec(), self.game.would_open(first)[0]);
            self.dealing.get_or_insert_with(|| {
                thinker.ask(move |cancel| deal_no_guess_until(spec, click, seed, &cancel))
            });
            self.set_clock(now_ms);
            return Ok(());
        };
        let waiting = std::mem::take(&mut self.waiting);
        self.set_clock(now_ms);
        let layout = dealt.inspect_err(|_| self.act(Action::Cancel, now_ms))?;
        self.game.lay(layout);
        waiting.into_iter().for_each(|event| self.feed(event));
        Ok(())
    }

    /// Does what a hint says: flags the mines that it relies on, and opens its cell.
    pub fn follow(&mut self, hint: &Hint, now_ms: u32) {
        let mines = hint.proof().into_iter().flat_map(|proof| &proof.mines).map(|&mine| (mine, true));
        for (cell, flagged) in mines.chain(hint.cell().map(|cell| (cell, false))) {
            while (self.game.tile(cell) == Some(Tile::Flagged)) != flagged {
                self.click(Action::Mark, cell, now_ms);
            }
        }
        hint.cell().into_iter().for_each(|cell| self.click(Action::Open, cell, now_ms));
    }

    /// Whether a gesture is under way, which then owns the pointer wherever it goes.
    pub fn has_pointer(&self) -> bool {
        !self.held.is_empty() && self.game.outcome().is_none()
    }

    pub fn release_buttons(&mut self, now_ms: u32) {
        if !self.held.is_empty() {
            self.interrupt(now_ms);
        }
    }

    /// Forgets the held buttons, and puts the time on record.
    pub fn interrupt(&mut self, now_ms: u32) {
        self.held.clear();
        self.act(Action::Cancel, now_ms);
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
