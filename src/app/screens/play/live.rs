//! A game with a clock and a recorder attached, so that nothing is played without being recorded.

use super::clock::Clock;
use super::recorder::Recorder;
use crate::app::screens::finished::signed;
use crate::app::services::{Pending, Worker};
use crate::app::start::Origin;
use crate::deal::{deal, is_a_search};
use crate::entropy::fresh_seed;
use crate::model::{
    Action, Arena, Event, FirstClick, Game, Layout, Playback, Point, Recipe, Replay, Rules, Tags, Turn,
};
use crate::solver::{Cancel, NoBoard};
use crate::store::{Folders, Journal, Settings};
use crate::ui::Pos;

pub enum Phase {
    /// The clock stands until the player's next move.
    Waiting,
    Running,
    /// The board is being searched for. The events wait, from the click that asked for it on.
    Dealing(Vec<Event>, Pending<Result<Layout, NoBoard>>),
    Paused,
    Minimised,
}

pub struct Live<'a> {
    game: Game<'a>,
    phase: Phase,
    clock: Clock,
    recorder: Recorder,
    pub rules: Rules,
    pub tags: Tags,
    /// Where the mines come from, unless they were given.
    seed: Option<u64>,
    /// The cell that opened first, or that has to.
    start: Option<Point>,
    pointer: Pos,
    /// The cell where the player last did something.
    pub attention: Point,
}

impl<'a> Live<'a> {
    pub fn new(arena: &'a Arena<'a>, origin: &Origin, settings: &Settings) -> Self {
        let tags = Tags { known: !matches!(origin, Origin::Random), ..Tags::default() };
        let dealt = |spec, rules: Rules, seed, start| {
            let game = Game::new(arena, spec, rules.first_click, seed).with_marks(settings.marks);
            Self { seed: Some(seed), start, ..Self::of(game, rules, tags) }
        };
        match *origin {
            Origin::Random => dealt(settings.spec(), settings.rules(), fresh_seed(), None),
            Origin::Seeded(seed) => dealt(settings.spec(), settings.rules(), seed, None),
            Origin::Shared(Recipe { spec, rules, seed, start }) => dealt(spec, rules, seed, Some(start)),
            Origin::Known(ref layout) => Self::of(
                Game::with_layout(arena, layout.clone()).with_marks(settings.marks),
                Rules::plain(FirstClick::Any),
                tags,
            ),
        }
    }

    fn of(game: Game<'a>, rules: Rules, tags: Tags) -> Self {
        let (recorder, clock, pointer) =
            (Recorder::new(game.marks()), Clock::stopped_at(0), Pos::new(-1, -1));
        Self {
            game,
            phase: Phase::Waiting,
            clock,
            recorder,
            rules,
            tags,
            seed: None,
            start: None,
            pointer,
            attention: Point::default(),
        }
    }

    pub fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>) -> Self {
        let mut playback = Playback::new(arena, &replay);
        playback.seek(&replay, usize::MAX);
        let mut live = Self {
            attention: playback.turns.last().map(|turn| turn.clicked).unwrap_or_default(),
            clock: Clock::stopped_at(replay.events.last().map_or(0, |event| event.time_ms)),
            ..Self::of(playback.game, replay.rules, replay.tags)
        };
        live.recorder = Recorder::continuing(replay, playback.turns, journal);
        live.feed(Event { time_ms: live.clock.read(0), action: Action::Cancel, x: -1, y: -1 });
        live
    }

    pub fn game(&self) -> &Game<'a> {
        &self.game
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn enter(&mut self, phase: Phase, now_ms: u32) -> Phase {
        self.tags.paused |= matches!(phase, Phase::Paused | Phase::Minimised);
        self.clock.set_stopped(!matches!(phase, Phase::Running), now_ms);
        std::mem::replace(&mut self.phase, phase)
    }

    /// The cell that has to be opened first, until it is.
    pub fn marked_start(&self) -> Option<Point> {
        self.start.filter(|_| !self.game.has_started() && self.tags.known)
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        self.game.elapsed_ms(self.clock.read(now_ms))
    }

    pub fn is_ticking(&self) -> bool {
        self.game.is_running() && !self.clock.is_stopped()
    }

    /// Something that is no move, where the pointer last was.
    pub fn note(&mut self, action: Action, now_ms: u32) {
        let Pos { x, y } = self.pointer;
        self.feed(Event { time_ms: self.clock.read(now_ms), action, x, y });
    }

    /// What the mouse or a key did at one of the board's pixels.
    pub fn act(&mut self, action: Action, at: Pos, solver: &Worker, now_ms: u32) {
        self.pointer = at;
        match self.phase {
            Phase::Waiting if action != Action::Motion => _ = self.enter(Phase::Running, now_ms),
            Phase::Running | Phase::Dealing(..) => {}
            _ => return,
        }
        let mut event = Event { time_ms: self.clock.read(now_ms), action, x: at.x, y: at.y };
        let is_first = matches!(self.phase, Phase::Running) && self.game.layout().is_none();
        if let (Some(&first), Some(seed)) =
            (self.game.would_open(event).first().filter(|_| is_first), self.seed)
        {
            let recipe = Recipe { spec: self.game.spec(), rules: self.rules, seed, start: first };
            if self.marked_start().is_some_and(|start| start != first) {
                event.action = Action::Cancel;
            } else if is_a_search(self.rules) {
                self.start = Some(first);
                self.enter(
                    Phase::Dealing(Vec::new(), solver.ask(move |cancel| deal(recipe, &cancel))),
                    now_ms,
                );
            } else {
                self.start = Some(first);
                self.game.lay(deal(recipe, &Cancel::default()).expect("only a search can fail"));
            }
        }
        self.feed(event);
    }

    fn feed(&mut self, event: Event) {
        if let Phase::Dealing(waiting, _) = &mut self.phase {
            waiting.push(event);
        } else if self.game.outcome().is_none() {
            if event.action != Action::Motion {
                self.attention = event.cell(self.game.spec().grid()).unwrap_or(self.attention);
            }
            let change = self.game.feed(event);
            self.recorder.note(event, change, &self.game);
        }
    }

    /// Lays the board that was searched for, if it has come, and plays the events that waited for it.
    pub fn collect(&mut self, now_ms: u32) -> Result<(), NoBoard> {
        let Phase::Dealing(waiting, pending) = &mut self.phase else { return Ok(()) };
        let Some(dealt) = pending.receive() else { return Ok(()) };
        let waiting = std::mem::take(waiting);
        self.enter(Phase::Running, now_ms);
        let layout = dealt.inspect_err(|_| {
            self.start = None;
            self.note(Action::Cancel, now_ms);
        })?;
        self.game.lay(layout);
        waiting.into_iter().for_each(|event| self.feed(event));
        Ok(())
    }

    /// Whether it has begun and, if it took over from a replay, has had a move of its own.
    pub fn is_worth_keeping(&self) -> bool {
        self.game.has_started() && (self.tags.resumed || !matches!(self.phase, Phase::Waiting))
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

    /// Hands what was recorded over, once.
    pub fn take_recording(&mut self) -> Option<(Replay, Vec<Turn>, Option<Journal>)> {
        self.recorder.take()
    }
}
