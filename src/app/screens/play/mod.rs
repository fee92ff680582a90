//! Playing a game.

mod clock;
mod ending;
mod live;
mod race;
mod recorder;

use super::aids::{Aids, Question};
use super::finished;
use super::screen::{self, Leaving, Remains, Scene, Screen, ScreenState, Status, Surroundings};
use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::context::{Effect, Request};
use crate::app::dialogs;
use crate::app::input::{Intent, Obstacle};
use crate::app::jobs::{PlayedGame, Query};
use crate::app::left_game::LeftGame;
use crate::app::start::{Origin, Start};
use crate::model::{
    Action, Arena, Event, Guesses, Look, Outcome, Point, Replay, Tags, Tile, Transcript,
};
use crate::solver::{Advice, Proof};
use crate::store::Journal;
use crate::ui::Pos;
use crate::ui::sound::Sound;
use crate::ui::widgets::mark::Mark;
use crate::words::closing::Unsaved;
use crate::words::{Passage, count, hints, notices, sentence, speed, status};
use anyhow::Context as _;
use ending::Ending;
use live::{Live, Phase};
use race::Race;
use std::sync::Arc;

/// How often a ghost moves.
const FRAME_MS: u32 = 16;
const RETRY_MS: u32 = 1000;
/// For this long into a game, Undo still brings back the game that was left for it. After a stray key, the
/// player's next clicks land on the new board.
const FRESH_MS: u32 = 5000;

pub struct Play<'a> {
    live: Live<'a>,
    /// Where a game that is not begun would start again.
    origin: Origin,
    aids: Aids,
    ending: Option<Ending>,
    race: Option<Race>,
    /// The player's times on a board that is given.
    earlier: Query<Vec<u32>>,
    /// The second that last ticked.
    ticked: u32,
    /// Why the journal is behind. It is tried again until it has caught up.
    journal_trouble: Option<String>,
    obstacle: Option<Obstacle>,
    /// It began on this screen, and was not taken up part-way.
    is_new: bool,
}

impl<'a> Play<'a> {
    pub fn new(arena: &'a Arena<'a>, origin: Origin, cx: &Context) -> Self {
        let race = if let Origin::Race(ghost) = &origin {
            Some(Race::new(ghost.clone()))
        } else {
            None
        };
        let layout = origin
            .layout()
            .filter(|_| !cx.jobs.history.is_unused())
            .cloned();
        let earlier = layout.map(|layout| {
            cx.jobs
                .history
                .query(move |history| history.times_on(&layout))
        });
        let live = Live::new(arena, &origin, cx.settings());
        Self {
            origin,
            race,
            is_new: true,
            earlier: earlier.unwrap_or_default(),
            ..Self::of(live)
        }
    }

    pub fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>) -> Self {
        Self::of(Live::continued(arena, replay, journal))
    }

    pub fn finished(arena: &'a Arena<'a>, record: Arc<PlayedGame>) -> Self {
        let live = Live::continued(arena, record.replay.clone(), None);
        Self {
            ending: Some(Ending::of(record)),
            ..Self::of(live)
        }
    }

    fn of(live: Live<'a>) -> Self {
        let ticked = screen::seconds(live.game(), live.elapsed_ms(0));
        let (aids, ending, race, earlier) = Default::default();
        Self {
            live,
            origin: Origin::Random,
            aids,
            ending,
            race,
            earlier,
            ticked,
            journal_trouble: None,
            obstacle: None,
            is_new: false,
        }
    }

    /// Where the same board would start again, if it is a known one.
    fn again(&self) -> Option<Origin> {
        match self.origin {
            Origin::Race(_) | Origin::Shared(_) => Some(self.origin.clone()),
            _ => self.live.again(),
        }
    }

    /// The cell that has to be opened first, or that was the last time.
    fn marked_start(&self) -> Option<Point> {
        match &self.origin {
            _ if self.live.game().has_started() => None,
            Origin::Again(_, start) => *start,
            Origin::Pasted(_, start) => Some(*start),
            Origin::Race(ghost) => ghost.start(),
            _ => self.live.marked_start(),
        }
    }

    /// With this game's, once it is won.
    fn times_here(&self, cx: &Context) -> Option<(String, Passage)> {
        let earlier = self
            .earlier
            .get()?
            .as_ref()
            .ok()
            .filter(|times| !times.is_empty())?;
        let is_won = self.live.game().outcome() == Some(Outcome::Won) && !self.live.tags.watch;
        let latest = is_won.then(|| self.live.elapsed_ms(cx.now_ms));
        speed::times_here(&earlier.iter().copied().chain(latest).collect::<Vec<_>>())
    }

    fn is_paused(&self) -> bool {
        matches!(self.live.phase(), Phase::Paused | Phase::OutOfReach)
    }

    /// Whether the game was taken up part-way, and has had no move since.
    fn stands_ready(&self) -> bool {
        matches!(self.live.phase(), Phase::Waiting) && self.live.game().is_running()
    }

    fn click(&mut self, action: Action, cell: Point, cx: &Context) {
        let Event { x, y, .. } = Event::on_cell(0, action, cell);
        self.live
            .act(action, Pos::new(x, y), &cx.jobs.dealer, cx.now_ms);
    }

    /// Does what a hint says: flags the mines that it relies on, and opens its cell.
    fn follow(&mut self, hint: &Advice, cx: &Context) {
        let mines = hint
            .proof()
            .into_iter()
            .flat_map(Proof::mines)
            .map(|mine| (mine, true));
        // A question mark is two clicks from a flag.
        for (cell, flagged) in mines
            .chain(hint.cell().map(|cell| (cell, false)))
            .flat_map(|mark| [mark; 2])
        {
            if (self.live.game().tile(cell) == Some(Tile::Flagged)) != flagged {
                self.click(Action::Mark, cell, cx);
            }
        }
        hint.cell()
            .into_iter()
            .for_each(|cell| self.click(Action::Open, cell, cx));
    }

    /// Writes the moves down before they show, and hands a game that they have ended to the history.
    fn settle(&mut self, cx: &mut Context) {
        if self.ending.is_some() {
            return;
        }
        self.aids.tag(&mut self.live.tags);
        let elapsed_ms = self.live.elapsed_ms(cx.now_ms);
        self.race
            .iter_mut()
            .for_each(|race| race.follow(self.live.game(), elapsed_ms));
        let folders = &cx.jobs.history.folders;
        let saved = self
            .live
            .save(&cx.settings().name, folders)
            .with_context(|| notices::cannot_save(&folders.data));
        if let Ok(Some(journal)) = saved {
            cx.jobs.journal_sync.schedule(journal);
        }
        self.journal_trouble = saved.err().map(|error| notices::fault(&error));
        if let Some(outcome) = self.live.game().outcome()
            && let Some((replay, turns, journal)) = self.live.take_recording()
        {
            let by_solver = self.aids.autoplay;
            self.aids = Aids::default();
            self.journal_trouble = None;
            self.ending = Some(Ending::keep(
                PlayedGame::new(replay, Transcript::new(self.live.game(), turns)),
                journal,
                by_solver,
                cx,
            ));
            play(
                if outcome == Outcome::Won {
                    Sound::Win
                } else {
                    Sound::Explosion
                },
                cx,
            );
            let is_early = u64::from(elapsed_ms) < 1000 * u64::from(cx.settings().restart_within);
            if outcome == Outcome::Lost && is_early && !self.live.tags.is_assisted() {
                cx.show(Start::Game(self.again().unwrap_or(Origin::Random)));
            }
        }
    }

    fn pause_while_obstructed(&mut self, now_ms: u32) {
        let live = &mut self.live;
        let is_out_of_reach = self.obstacle.is_some();
        if is_out_of_reach {
            self.aids.autoplay = false;
        }
        match (live.phase(), is_out_of_reach) {
            (Phase::Running, true) if live.game().is_running() => {
                live.enter(Phase::OutOfReach, now_ms)
            }
            (Phase::OutOfReach, false) => live.enter(Phase::Running, now_ms),
            _ => {}
        }
    }

    fn status(&self, surroundings: Surroundings, cx: &Context) -> Status {
        let game = self.live.game();
        let to_go = status::to_go(game.safe_cells_left());
        match self.live.phase() {
            Phase::Dealing => Status::of([status::DEALING]),
            Phase::Paused | Phase::OutOfReach if self.obstacle == Some(Obstacle::Dialog) => {
                Status::of([status::PAUSED_FIELD])
            }
            Phase::Paused | Phase::OutOfReach => Status::of([status::PAUSED]),
            _ if matches!(self.origin, Origin::Pasted(..)) && !game.has_started() => {
                Status::of([status::SHARED_START])
            }
            _ if self.marked_start().is_some() => Status::of(
                self.times_here(cx)
                    .map(|(best, _)| best)
                    .into_iter()
                    .chain([status::MARKED_START.into()]),
            ),
            _ if self.stands_ready() => Status::of([if self.live.tags.resumed {
                status::RESUMED
            } else {
                status::UNDONE
            }]),
            _ if self.live.was_forgiven => Status::of([status::FORGIVEN.into(), to_go]),
            _ if !game.has_started() && surroundings.has_left_game => Status {
                button: Some((status::UNDO.into(), ScreenCommand::Undo.into())),
                ..Status::of([status::LEFT_A_GAME])
            },
            _ if !game.has_started() && self.live.has_loose_bbbv_limit() => Status::of([
                status::LOOSE_LIMIT,
                status::promise(self.live.rules.guesses),
            ]),
            _ if !game.has_started() && self.live.rules.guesses != Guesses::Luck => {
                Status::of([status::promise(self.live.rules.guesses)])
            }
            _ if cx.jobs.history.is_unused() && !game.has_started() => Status {
                button: Some(("Lessons".into(), Command::Dialog(&dialogs::lessons::OPENER))),
                ..Status::of([status::NEW_HERE])
            },
            _ if surroundings.is_in_flag_mode => Status::of([status::FLAG_MODE.into(), to_go]),
            _ => Status::of([to_go, count(game.clicks().total() as usize, "click")]),
        }
    }
}

fn play(sound: Sound, cx: &mut Context) {
    if cx.settings().sound {
        cx.request(Request::Effect(Effect::Play(sound)));
    }
}

impl Screen for Play<'_> {
    fn state(&self) -> ScreenState {
        if self.ending.is_some() {
            ScreenState::Over
        } else if self.is_paused() {
            ScreenState::Paused
        } else if self.live.game().is_running() {
            ScreenState::Running
        } else {
            ScreenState::NotBegun
        }
    }

    fn look(&self, cell: Point) -> Look {
        self.live.game().look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        let game = self.live.game();
        match (command, &self.ending) {
            // In a plain game, a stray key would cost the record.
            (ScreenCommand::Undo, None) => {
                Offer::enabled_if(self.live.tags.helped && self.live.can_undo())
            }
            (ScreenCommand::Undo, _) => Offer::enabled_if(game.outcome() == Some(Outcome::Lost)),
            (_, Some(_)) => Offer::enabled_if(finished::COMMANDS.contains(&command)),
            (ScreenCommand::Finished(FinishedCommand::SameBoard), None) => {
                Offer::enabled_if(self.live.tags.known && game.has_started())
            }
            (ScreenCommand::Pause, None) => {
                if game.is_running() {
                    Offer::ticked_if(self.is_paused())
                } else {
                    Offer::Disabled
                }
            }
            (
                ScreenCommand::Finished(FinishedCommand::CopyCode)
                | ScreenCommand::Finished(FinishedCommand::CopyLink),
                None,
            ) => Offer::Enabled,
            (_, None) => self.aids.offer(command),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        let is_move = matches!(intent, Intent::Click(..))
            || matches!(intent, Intent::Mouse(action, _) if action != Action::Motion);
        // A move takes the game back from the solver.
        self.aids.autoplay &= !is_move;
        match (intent, &self.ending) {
            (Intent::Command(ScreenCommand::Finished(FinishedCommand::SameBoard)), _)
                if self.ending.is_none() || self.race.is_some() =>
            {
                self.again()
                    .into_iter()
                    .for_each(|origin| cx.show(Start::Game(origin)))
            }
            (Intent::Command(ScreenCommand::Undo), Some(ending)) => {
                finished::undo(&ending.record, usize::MAX, cx)
            }
            (Intent::Command(command), Some(ending)) => finished::take(&ending.record, command, cx),
            (_, Some(_)) | (Intent::Seek(_) | Intent::GoingBack, _) => {}
            (Intent::PanelClosing, _) => self.aids = Aids::default(),
            (Intent::Obstructed(obstacle), _) => {
                self.obstacle = obstacle;
                self.pause_while_obstructed(cx.now_ms);
            }
            (Intent::Command(ScreenCommand::Pause), _) => {
                self.aids.autoplay = false;
                self.live.note(Action::Cancel, cx.now_ms);
                self.live.enter(
                    if self.is_paused() {
                        Phase::Running
                    } else {
                        Phase::Paused
                    },
                    cx.now_ms,
                );
            }
            (Intent::Suspended, _) => {
                self.aids.autoplay = false;
                if self.live.is_ticking() {
                    self.live.enter(Phase::Paused, cx.now_ms);
                }
            }
            (
                Intent::Command(
                    ScreenCommand::Finished(FinishedCommand::CopyCode)
                    | ScreenCommand::Finished(FinishedCommand::CopyLink),
                ),
                _,
            ) => cx.warn(notices::NOT_OVER.into()),
            (Intent::Command(ScreenCommand::Undo), _) => self
                .live
                .undone()
                .into_iter()
                .for_each(|replay| finished::take_over(replay, cx)),
            (Intent::Command(command), _) => {
                self.aids.is_first_hint =
                    command == ScreenCommand::Aid(Aid::Hint) && cx.settings().tip_on_hints;
                if self.aids.is_first_hint {
                    cx.change_settings(|settings| settings.tip_on_hints = false);
                }
                self.aids.take(command, cx)
            }
            (Intent::Mouse(action, at), _) => self.live.act(action, at, &cx.jobs.dealer, cx.now_ms),
            (Intent::Click(action, cell), _) => self.click(action, cell, cx),
            (Intent::LetGo, _) => self.live.note(Action::Cancel, cx.now_ms),
        }
        self.settle(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.earlier.collect();
        if let Some(ending) = &mut self.ending {
            return ending.update(cx);
        }
        let (now_ms, live) = (cx.now_ms, &mut self.live);
        if let Err(error) = live.collect(&cx.jobs.dealer, now_ms) {
            self.aids.autoplay = false;
            cx.warn(sentence(&error.to_string()));
        }
        self.pause_while_obstructed(now_ms);
        let live = &mut self.live;
        if live.game().marks() != cx.settings().marks && !live.is_thinking() {
            live.note(Action::ToggleMarks, now_ms);
        }
        // A random board that is not begun would otherwise keep the old rules.
        if matches!(self.origin, Origin::Random) && live.is_outdated_by(cx.settings()) {
            cx.show(Start::NEW_GAME);
        }
        if let Some(hint) = self
            .aids
            .due_move(now_ms)
            .filter(|_| !self.is_paused() && !self.live.is_thinking())
        {
            self.follow(&hint.clone(), cx);
        }
        self.settle(cx);
        let (live, game) = (&self.live, self.live.game());
        let question = || {
            Some(Question {
                view: game.view(),
                rule: live.rules.first_click,
                near: live.attention,
                start: live.marked_start(),
            })
        };
        self.aids.set_rules(live.rules.guesses);
        self.aids.update(game.changes(), question, cx);
        let second = screen::seconds(game, live.elapsed_ms(now_ms));
        if std::mem::replace(&mut self.ticked, second) != second && game.is_running() {
            play(Sound::Tick, cx);
        }
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let (game, elapsed_ms) = (self.live.game(), self.live.elapsed_ms(now_ms));
        let second = screen::seconds(game, elapsed_ms);
        let tick = (self.live.is_ticking() && second < screen::last_second(game.spec()))
            .then(|| second * 1000 + 1 - elapsed_ms);
        let tick = if self.race.is_some() && self.live.is_ticking() {
            Some(FRAME_MS)
        } else {
            tick
        };
        tick.into_iter()
            .chain(self.aids.sleep_ms(now_ms))
            .chain(self.journal_trouble.is_some().then_some(RETRY_MS))
            .min()
    }

    fn unsaved(&self) -> Option<Unsaved> {
        if self.live.is_thinking() && self.live.game().layout().is_some() {
            Some(Unsaved::Clicks)
        } else {
            self.journal_trouble.is_some().then_some(Unsaved::Game)
        }
    }

    fn trouble(&self) -> Option<String> {
        self.journal_trouble.clone()
    }

    fn is_fresh(&self, now_ms: u32) -> bool {
        self.is_new && self.ending.is_none() && self.live.elapsed_ms(now_ms) < FRESH_MS
    }

    fn focus(&self) -> Option<Point> {
        let taken_up =
            matches!(self.live.phase(), Phase::Waiting) && self.live.game().has_started();
        self.aids
            .hint()
            .and_then(Advice::cell)
            .or(taken_up.then_some(self.live.attention))
            .or(self.marked_start())
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let field = surroundings.field;
        let elapsed_ms = self.live.elapsed_ms(cx.now_ms);
        let mut scene = Scene {
            is_paused: self.is_paused(),
            is_timed: self.live.is_ticking(),
            marks: self
                .marked_start()
                .map(|start| (start, Mark::Subject))
                .into_iter()
                .collect(),
            status: self.status(surroundings, cx),
            buttons: vec![ScreenCommand::Aid(Aid::Hint), ScreenCommand::Aid(Aid::Odds)],
            ..Scene::of(self.live.game(), elapsed_ms)
        };
        match &self.ending {
            Some(ending) => ending.present(&mut scene, elapsed_ms, cx),
            None if scene.is_paused => {}
            None => self
                .aids
                .present(&mut scene, field, &|cell| self.look(cell), cx.now_ms),
        }
        match (&self.race, &self.ending) {
            (Some(race), Some(ending)) => {
                race.present_result(&mut scene, &ending.record, elapsed_ms)
            }
            (Some(race), None) => {
                race.present(&mut scene, self.live.game().has_started(), elapsed_ms)
            }
            (None, _) => {}
        }
        scene
            .advice
            .extend(self.times_here(cx).map(|(_, times)| times));
        let is_shared = matches!(self.origin, Origin::Pasted(..) | Origin::Shared(_));
        let board = self
            .live
            .day()
            .map(status::day)
            .or(is_shared.then(|| status::SHARED.into()));
        if let Some(board) = board {
            scene.title = Some(
                scene
                    .title
                    .map_or(board.clone(), |ending| format!("{board} - {ending}")),
            );
        }
        if self.live.has_loose_bbbv_limit() && !self.live.game().is_running() {
            scene
                .advice
                .push(Passage::new("", status::LOOSE_LIMIT_EXPLAINED));
        }
        if scene.advice.is_empty() && !(self.aids.hint || self.aids.odds) {
            scene.advice.push(Passage::new("", hints::OFFER));
        }
        scene
    }

    /// A game in progress is abandoned for another, but waits in its journal if the program ends.
    fn leave(mut self: Box<Self>, why: Leaving, cx: &mut Context) -> Remains {
        if let Some(ending) = self.ending {
            return Remains::WayBack(Start::Finished(ending.record));
        }
        let is_worth_keeping = self.live.is_worth_keeping();
        self.live.note(Action::Cancel, cx.now_ms);
        self.settle(cx);
        let Some((replay, turns, journal)) = self.live.take_recording() else {
            return Remains::WayBack(Start::Game(self.origin));
        };
        match why {
            Leaving::ForAWhile => {
                let tags = Tags {
                    resumed: is_worth_keeping,
                    ..replay.tags
                };
                return Remains::WayBack(Start::Continued(
                    Box::new(Replay { tags, ..replay }),
                    journal,
                ));
            }
            Leaving::Quitting
                if journal
                    .as_ref()
                    .is_some_and(|journal| journal.has_all_of(&replay)) => {}
            _ if is_worth_keeping => {
                let transcript = Transcript::new(self.live.game(), turns);
                let store = |replay, journal| {
                    cx.jobs
                        .history
                        .keep(PlayedGame::new(replay, transcript), journal)
                };
                return Remains::LeftGame(Box::new(LeftGame::new(replay, journal, store)));
            }
            _ => {}
        }
        Remains::Nothing
    }
}
