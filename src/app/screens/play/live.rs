//! A game with a clock and a recorder attached, so that nothing is played without being recorded.

use super::clock::Clock;
use super::recorder::Recorder;
use crate::app::jobs::{Pending, Worker};
use crate::app::screens::finished::signed;
use crate::app::start::Origin;
use crate::date;
use crate::deal::{deal, is_a_search, may_redraw, redraw};
use crate::entropy::fresh_seed;
use crate::model::{
    Action, Arena, BbbvRange, Change, Event, FirstClick, Game, Guesses, Layout, Playback, Point,
    Recipe, Replay, Rules, Tags, Turn,
};
use crate::solver::{Budget, Cancel, NoBoard};
use crate::store::{Folders, Journal, Settings};
use crate::ui::Pos;
use std::collections::VecDeque;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The clock stands until the player's next move.
    Waiting,
    Running,
    /// The board is being searched for.
    Dealing,
    Paused,
    /// The window is minimised or has a dialog open. The game goes on by itself afterwards.
    OutOfReach,
}

pub struct Live<'a> {
    game: Game<'a>,
    phase: Phase,
    clock: Clock,
    recorder: Recorder,
    pub rules: Rules,
    pub tags: Tags,
    /// Where the mines come from, unless they were given.
    recipe: Option<Recipe>,
    /// For a board of the day: the date on which it was put before the player, who may begin after midnight.
    dealt_on: Option<i64>,
    /// Whether the recipe's first cell is given, or is wherever the player starts.
    has_a_start: bool,
    /// The mines were given, and a first click on one of them is ignored.
    spares_first_click: bool,
    /// The dealer's word on where the mines lie for the first of the held events. `None` leaves them be.
    mines: Pending<Result<Option<Layout>, NoBoard>>,
    /// The events that wait for that, in order.
    held: VecDeque<Event>,
    /// The latest move was a forced guess that would have lost.
    pub was_forgiven: bool,
    pointer: Pos,
    /// The cell where the player last did something.
    pub attention: Point,
}

impl<'a> Live<'a> {
    pub fn new(arena: &'a Arena<'a>, origin: &Origin, settings: &Settings) -> Self {
        let tags = Tags {
            known: !matches!(origin, Origin::Random),
            ..Tags::default()
        };
        let dealt = |recipe @ Recipe {
                         spec, rules, seed, ..
                     },
                     has_a_start| {
            let game = Game::new(arena, spec, rules.first_click, seed).with_marks(settings.marks);
            let dealt_on = recipe.day().map(|_| date::today());
            Self {
                recipe: Some(recipe),
                has_a_start,
                dealt_on,
                ..Self::of(game, rules, tags)
            }
        };
        let given = |layout: &Layout, guesses| {
            let rules = Rules {
                guesses,
                ..Rules::plain(FirstClick::Any)
            };
            Self::of(
                Game::with_layout(arena, layout.clone()).with_marks(settings.marks),
                rules,
                tags,
            )
        };
        let live = match *origin {
            Origin::Random => dealt(settings.recipe(fresh_seed()), false),
            Origin::Seeded(seed) => dealt(settings.recipe(seed), false),
            Origin::Shared(recipe) => dealt(recipe, true),
            Origin::Known(ref layout)
            | Origin::Pasted(ref layout, _)
            | Origin::Again(ref layout, _) => given(layout, settings.guesses),
            Origin::Race(ref ghost) => given(&ghost.replay.layout, Guesses::Luck),
        };
        Self {
            spares_first_click: matches!(origin, Origin::Pasted(..)),
            ..live
        }
    }

    fn of(game: Game<'a>, rules: Rules, tags: Tags) -> Self {
        let (recorder, clock, pointer) = (
            Recorder::new(game.marks()),
            Clock::stopped_at(0),
            Pos::new(-1, -1),
        );
        Self {
            game,
            phase: Phase::Waiting,
            clock,
            recorder,
            rules,
            tags,
            recipe: None,
            dealt_on: None,
            has_a_start: false,
            spares_first_click: false,
            mines: Pending::default(),
            held: VecDeque::new(),
            was_forgiven: false,
            pointer,
            attention: Point::default(),
        }
    }

    pub fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>) -> Self {
        let mut playback = Playback::new(arena, &replay);
        playback.seek(&replay, usize::MAX);
        let mut live = Self {
            attention: playback
                .turns
                .last()
                .map(|turn| turn.clicked)
                .unwrap_or_default(),
            clock: Clock::stopped_at(replay.events.last().map_or(0, |event| event.time_ms)),
            recipe: replay.recipe,
            ..Self::of(playback.game, replay.rules, replay.tags)
        };
        live.recorder = Recorder::continuing(replay, playback.turns, journal);
        live.play(Event {
            time_ms: live.clock.read(0),
            action: Action::Cancel,
            x: -1,
            y: -1,
        });
        live
    }

    pub fn game(&self) -> &Game<'a> {
        &self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn enter(&mut self, phase: Phase, now_ms: u32) {
        self.tags.paused |= matches!(phase, Phase::Paused | Phase::OutOfReach);
        self.clock
            .set_stopped(!matches!(phase, Phase::Running), now_ms);
        self.phase = phase;
    }

    /// The cell that has to be opened first, until it is.
    pub fn marked_start(&self) -> Option<Point> {
        self.recipe
            .map(|recipe| recipe.start)
            .filter(|_| self.has_a_start && !self.game.has_started())
    }

    fn refuses_first_click(&self, cell: Point) -> bool {
        if self.spares_first_click && !self.game.has_started() {
            return self
                .game
                .layout()
                .is_some_and(|layout| layout.is_mine(cell));
        }
        self.marked_start().is_some_and(|start| start != cell)
    }

    /// Whether its 3BV was limited at the deal, and may leave that range when the mines move.
    pub fn has_loose_bbbv_limit(&self) -> bool {
        self.rules.guesses != Guesses::Luck
            && self
                .recipe
                .is_some_and(|recipe| recipe.bbbv != BbbvRange::ANY)
    }

    /// The day whose board this is.
    pub fn day(&self) -> Option<i64> {
        self.recipe?.day()
    }

    /// Its board afresh, if that may have been known anyway.
    pub fn again(&self) -> Option<Origin> {
        let layout = self
            .game
            .layout()
            .filter(|_| self.tags.known && self.game.has_started())?;
        let daily = self.recipe.filter(|recipe| recipe.day().is_some());
        let start = self
            .game
            .opened_ids()
            .next()
            .map(|id| layout.grid().point(id as usize));
        Some(daily.map_or_else(|| Origin::Again(layout.clone(), start), Origin::Shared))
    }

    pub fn can_undo(&self) -> bool {
        self.recorder.last_move().is_some()
    }

    /// The game without its latest move.
    pub fn undone(&self) -> Option<Replay> {
        self.recorder
            .last_move()
            .map(|(replay, event)| replay.branch(event))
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
        let event = Event {
            time_ms: self.clock.read(now_ms),
            action,
            x,
            y,
        };
        if self.is_thinking() {
            self.held.push_back(event)
        } else {
            self.play(event)
        }
    }

    /// Whether moves are waiting for the dealer.
    pub fn is_thinking(&self) -> bool {
        self.mines.is_waiting()
    }

    /// Whether its board, which is not dealt yet, would be dealt otherwise under these settings.
    pub fn is_outdated_by(&self, settings: &Settings) -> bool {
        let wishes = |recipe: Recipe| (recipe.rules, recipe.bbbv);
        self.game.layout().is_none() && self.recipe.map(wishes) != Some(wishes(settings.recipe(0)))
    }

    /// What the mouse or a key did at one of the board's pixels.
    pub fn act(&mut self, action: Action, at: Pos, dealer: &Worker, now_ms: u32) {
        self.pointer = at;
        match self.phase {
            Phase::Waiting if action != Action::Motion => self.enter(Phase::Running, now_ms),
            Phase::Running | Phase::Dealing => {}
            _ => return,
        }
        self.held.push_back(Event {
            time_ms: self.clock.read(now_ms),
            action,
            x: at.x,
            y: at.y,
        });
        self.play_held(dealer, now_ms);
    }

    /// Plays the held events, up to one that has to wait for the dealer.
    fn play_held(&mut self, dealer: &Worker, now_ms: u32) {
        while let Some(&event) = self.held.front().filter(|_| !self.is_thinking()) {
            let cells = self.game.would_open(event);
            match (cells.first(), self.game.layout(), self.recipe) {
                (Some(&first), ..) if self.refuses_first_click(first) => {
                    self.held[0].action = Action::Cancel;
                }
                (Some(&start), None, Some(recipe)) => {
                    self.deal(Recipe { start, ..recipe }, dealer, now_ms)
                }
                (_, Some(layout), recipe) if may_redraw(self.rules.guesses, layout, &cells) => {
                    let (guesses, view, layout) =
                        (self.rules.guesses, self.game.view(), layout.clone());
                    let seed = recipe.map_or(0, |recipe| recipe.seed);
                    self.mines = dealer.ask(move |cancel| {
                        Ok(redraw(
                            guesses,
                            (&view, &layout),
                            &cells,
                            seed,
                            &Budget::default().until(cancel),
                        ))
                    });
                }
                _ => self
                    .held
                    .pop_front()
                    .into_iter()
                    .for_each(|event| self.play(event)),
            }
        }
    }

    fn deal(&mut self, recipe: Recipe, dealer: &Worker, now_ms: u32) {
        self.recipe = Some(recipe);
        if is_a_search(recipe) {
            self.mines = dealer.ask(move |cancel| deal(recipe, &cancel).map(Some));
            self.enter(Phase::Dealing, now_ms);
        } else {
            self.game
                .lay(deal(recipe, &Cancel::default()).expect("only a search can fail"));
        }
    }

    fn play(&mut self, event: Event) {
        if self.game.outcome().is_none() {
            if event.action != Action::Motion {
                self.attention = event
                    .cell(self.game.spec().grid())
                    .unwrap_or(self.attention);
            }
            let change = self.game.feed(event);
            self.was_forgiven &= !matches!(change, Some(Change::Opened(_)));
            self.recorder.note(event, change, &self.game);
        }
    }

    /// Takes the dealer's word, if it has come, and plays the events that waited for it.
    pub fn collect(&mut self, dealer: &Worker, now_ms: u32) -> Result<(), NoBoard> {
        let Some(word) = self.mines.receive() else {
            return Ok(());
        };
        if self.phase == Phase::Dealing {
            self.enter(Phase::Running, now_ms);
        }
        let layout = word.inspect_err(|_| {
            self.held.clear();
            self.note(Action::Cancel, now_ms);
        })?;
        let (is_a_redraw, have_moved) = (self.game.layout().is_some(), layout.is_some());
        if let Some(layout) = layout {
            is_a_redraw.then(|| self.recorder.note_redraw(&layout));
            self.game.lay(layout);
        }
        if is_a_redraw {
            self.held
                .pop_front()
                .into_iter()
                .for_each(|event| self.play(event));
            self.was_forgiven = have_moved;
        }
        self.play_held(dealer, now_ms);
        Ok(())
    }

    /// Whether it has begun and, if it took over from a replay, has had a move of its own.
    pub fn is_worth_keeping(&self) -> bool {
        self.game.has_started() && (self.tags.resumed || !matches!(self.phase, Phase::Waiting))
    }

    /// Returns the journal's file, if that was written to.
    pub fn save(&mut self, player: &str, folders: &Folders) -> std::io::Result<Option<&Path>> {
        let Some(layout) = self.game.layout().filter(|_| self.is_worth_keeping()) else {
            return Ok(None);
        };
        self.recorder.begin(layout, |replay| Replay {
            rules: self.rules,
            recipe: self.recipe,
            dealt_on: self.dealt_on,
            ..signed(replay, player)
        });
        self.recorder.save(self.tags, folders)
    }

    /// Hands what was recorded over, once.
    pub fn take_recording(&mut self) -> Option<(Replay, Vec<Turn>, Option<Journal>)> {
        self.recorder.take()
    }
}
