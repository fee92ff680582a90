//! How a game gets its board.

use super::Play;
use super::clock::Clock;
use super::recorder::Recorder;
use crate::app::thinker::{Awaited, Thinker};
use crate::entropy::fresh_seed;
use crate::model::{
    Action, Arena, FirstClick, Game, Layout, Playback, Point, Recipe, Replay, Rules, Spec, Tags,
};
use crate::solver::{NoBoard, deal_no_guess_until};
use crate::store::{Journal, Settings};
use crate::ui::Pos;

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
            dealing: Awaited::default(),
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
            recorder: Recorder::continuing(replay, playback.turns, journal),
            ..fresh
        };
        play.act(Action::Cancel, 0);
        play.set_marks(marks, 0);
        play
    }

    /// The cell that has to be opened first, until it is.
    pub fn marked_start(&self) -> Option<Point> {
        self.start.filter(|_| !self.game.has_started())
    }

    pub fn is_dealing(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Sends for the no-guess board that a click waits for, or lays it and plays on once it has come.
    pub fn attend_to_deal(&mut self, thinker: &Thinker, now_ms: u32) -> Result<(), NoBoard> {
        let Some((&first, seed)) = self.waiting.first().zip(self.seed) else { return Ok(()) };
        if !self.dealing.is_waiting() {
            let (spec, click) = (self.game.spec(), self.game.would_open(first)[0]);
            self.dealing = thinker.ask(move |cancel| deal_no_guess_until(spec, click, seed, &cancel));
            self.set_clock(now_ms);
        }
        let Some(dealt) = self.dealing.receive() else { return Ok(()) };
        let waiting = std::mem::take(&mut self.waiting);
        self.set_clock(now_ms);
        let layout = dealt.inspect_err(|_| self.act(Action::Cancel, now_ms))?;
        self.game.lay(layout);
        waiting.into_iter().for_each(|event| self.feed(event));
        Ok(())
    }
}
