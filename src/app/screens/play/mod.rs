//! The screen on which a game is played.
//!
//! A click takes this way, and all of it is done before the next frame is drawn, unless the click has to wait for the
//! mines to be laid or moved:
//!
//! 1. [`PlayScreen::handle`] gets the press and the release of the button, each as an [`Intent::Mouse`].
//! 2. [`RecordedGame::act`] stamps each with the game's time, has the mines laid if need be, feeds it to the model
//!    with `Game::feed`, and records it.
//! 3. [`PlayScreen::save_and_check_for_end`] writes it to the journal, once a cell is open. Unless that fails, no
//!    crash can lose a move that the player has seen. If the move ended the game, an [`Ending`] takes over, and has the
//!    game stored in the history.

mod autoplay;
mod clock;
mod earlier_times;
mod ending;
mod mine_source;
mod race;
mod recorded_game;
mod recorder;
mod restart;
mod status_bar;
mod title;

use super::aids::{Aids, SolverQuestion};
use super::finished;
use super::scene::{FRAME_MS, Scene, timer_limit, timer_seconds};
use super::screen::{Leaving, Remains, Screen, ScreenState, Surroundings};
use super::slots::SceneSlots;
use crate::app::command::{Aid, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::{Context, Effect, Request};
use crate::app::dialogs::good_start;
use crate::app::input::{Intent, Obstacle};
use crate::app::jobs::PlayedGame;
use crate::app::left_game::LeftGame;
use crate::app::start::{Origin, Start};
use crate::catalogue::message;
use crate::model::{
    Action, Arena, CELL_PIXELS, LiveFigures, Look, Outcome, Point, Replay, Rules, SeenBbbv, Tags,
    Transcript, path_length,
};
use crate::store::Journal;
use crate::ui::Pos;
use crate::ui::field::Field;
use crate::ui::sound::Sound;
use crate::ui::widgets::mark::Mark;
use crate::words::closing::Unsaved;
use crate::words::{Passage, notices, sentence, status};
use anyhow::Context as _;
use earlier_times::{EarlierTimes, TimesHere};
use ending::Ending;
use race::Race;
use recorded_game::RecordedGame;
use recorder::Recording;
use status_bar::Circumstances;
use std::sync::Arc;

/// A journal that could not be written is tried again this often.
const JOURNAL_RETRY_MS: u32 = 1000;
/// For this long on a new game's timer, Undo still brings back the game that was left for it. A player who starts a new
/// game by a stray key may make a few clicks on it before noticing.
const FRESH_MS: u32 = 5000;
/// Live figures are brought up to date this often.
const LIVE_FIGURES_MS: u32 = 100;

pub struct PlayScreen<'a> {
    recorded: RecordedGame<'a>,
    /// Where the board came from. It is `None` for a game that was taken up part-way, or was over already when the
    /// screen opened.
    origin: Option<Origin>,
    aids: Aids,
    /// This is `Some` once the game is over.
    ending: Option<Ending>,
    race: Option<Race>,
    /// This is `Some` while the figures run live.
    seen_bbbv: Option<SeenBbbv>,
    earlier_times: EarlierTimes,
    /// The number on the timer at the last update. The timer ticks when its number differs from this.
    last_tick: u32,
    /// Why the journal is behind the game, if it is.
    journal_trouble: Option<String>,
    obstacle: Option<Obstacle>,
}

impl<'a> PlayScreen<'a> {
    pub fn new(arena: &'a Arena<'a>, origin: Origin, cx: &Context) -> Self {
        let mut screen = Self::showing(RecordedGame::new(arena, &origin, cx));
        if let Origin::Race(ghost) = &origin {
            screen.race = Some(Race::new(ghost.clone()));
        }
        screen.earlier_times = EarlierTimes::on_board_of(&origin, cx);
        screen.origin = Some(origin);
        screen
    }

    /// Goes on with a game from the end of its replay.
    pub fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>) -> Self {
        Self::showing(RecordedGame::continued(arena, replay, journal))
    }

    /// Shows the last position of a game that is over, and is in the history already.
    pub fn finished(arena: &'a Arena<'a>, game: Arc<PlayedGame>) -> Self {
        let mut screen = Self::continued(arena, game.replay.clone(), None);
        screen.ending = Some(Ending::of_stored_game(game));
        screen
    }

    /// The game as it was played, once it is over.
    pub fn ended_game(&self) -> Option<&Arc<PlayedGame>> {
        self.ending.as_ref().map(Ending::game)
    }

    fn showing(recorded: RecordedGame<'a>) -> Self {
        // The game's clock is stopped, so the window's time makes no difference.
        let last_tick = timer_seconds(recorded.game(), recorded.elapsed_ms(0));
        Self {
            recorded,
            origin: None,
            aids: Aids::default(),
            ending: None,
            race: None,
            seen_bbbv: None,
            earlier_times: EarlierTimes::default(),
            last_tick,
            journal_trouble: None,
            obstacle: None,
        }
    }
}

impl Screen for PlayScreen<'_> {
    fn state(&self) -> ScreenState {
        if self.ending.is_some() {
            ScreenState::Over
        } else if self.recorded.is_paused() {
            ScreenState::Paused
        } else if self.recorded.game().is_running() {
            ScreenState::Running
        } else {
            ScreenState::NotBegun
        }
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.recorded.mines().shown_rules())
    }

    fn look(&self, cell: Point) -> Look {
        self.recorded.game().look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match &self.ending {
            None => self.offer_during_game(command),
            Some(ending) => offer_after_game(command, ending),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        if let Some(ending) = &self.ending {
            if let Intent::Command(command) = intent {
                self.run_after_game(command, ending.game(), cx);
            }
            return;
        }
        match intent {
            Intent::Mouse(action, pixel) => self.act_for_player(action, pixel, cx),
            Intent::Click(action, cell) => {
                self.act_for_player(action, self.recorded.middle_of(cell), cx);
            }
            Intent::LetGo => self.recorded.release_buttons(cx.now_ms),
            Intent::Command(command) => self.run_during_game(command, cx),
            Intent::Obstructed(obstacle) => {
                self.obstacle = obstacle;
                self.stand_still_while_obstructed(cx.now_ms);
            }
            Intent::Suspended => {
                self.aids.stop_autoplay();
                if self.recorded.is_ticking() {
                    self.recorded.pause(cx.now_ms);
                }
            }
            Intent::PanelClosing => self.aids.switch_off(),
            Intent::Seek(_) | Intent::GoingBack => {}
        }
        self.save_and_check_for_end(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.earlier_times.update();
        if let Some(ending) = &mut self.ending {
            ending.update(cx);
            return;
        }
        if let Err(no_board) = self.recorded.collect_mines(&cx.jobs.dealer, cx.now_ms) {
            self.aids.stop_autoplay();
            cx.warn(sentence(&no_board.to_string()));
        }
        // A deal that has just come may have started the clock behind a dialog.
        self.stand_still_while_obstructed(cx.now_ms);
        self.follow_settings(cx);
        self.autoplay(cx);
        self.save_and_check_for_end(cx);
        self.update_aids(cx);
        self.update_live_figures(cx);
        self.tick(cx);
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let journal_retry_ms = self.journal_trouble.is_some().then_some(JOURNAL_RETRY_MS);
        let has_running_figures = self.seen_bbbv.is_some() && self.recorded.is_ticking();
        let wishes = [
            has_running_figures.then_some(LIVE_FIGURES_MS),
            self.next_change_ms(now_ms),
            self.aids.sleep_ms(now_ms),
            journal_retry_ms,
        ];
        wishes.into_iter().flatten().min()
    }

    fn unsaved(&self) -> Option<Unsaved> {
        // Clicks that wait for the first deal do not count, as no game has begun.
        let has_mines = self.recorded.game().layout().is_some();
        if has_mines && self.recorded.mines().is_waiting() {
            Some(Unsaved::Clicks)
        } else if self.journal_trouble.is_some() {
            Some(Unsaved::Game)
        } else {
            None
        }
    }

    fn trouble(&self) -> Option<String> {
        self.journal_trouble.clone()
    }

    fn is_fresh(&self, now_ms: u32) -> bool {
        let is_new_game = self.origin.is_some() && self.ending.is_none();
        is_new_game && self.recorded.elapsed_ms(now_ms) < FRESH_MS
    }

    fn focus(&self) -> Option<Point> {
        if let Some(cell) = self.aids.hinted_cell() {
            Some(cell)
        } else if self.recorded.is_just_taken_up() {
            Some(self.recorded.last_cell_clicked())
        } else {
            self.marked_start()
        }
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let elapsed_ms = self.recorded.elapsed_ms(cx.now_ms);
        let times_here = self.times_here(elapsed_ms);
        let mut slots = SceneSlots {
            own: self.own_scene(surroundings, times_here.as_ref(), cx),
            board_name: title::board_name(&self.recorded, self.origin.as_ref()),
            footnotes: self.footnotes(times_here),
            ..SceneSlots::default()
        };
        if !self.aids.shows_hint() && !self.aids.shows_odds() {
            slots.placeholder = Some(Passage::new("", message!("hint-about-aids")));
        }
        match &self.ending {
            None => self.present_game_in_progress(&mut slots, surroundings, cx),
            Some(ending) => {
                slots.ending = ending.present(elapsed_ms, cx.settings());
                if let Some(race) = &self.race {
                    slots.race = race.present_result(ending.game(), elapsed_ms);
                }
            }
        }
        let mut scene = slots.into_scene();
        scene.title = title::with_tiling_and_rules(scene.title, &self.recorded);
        scene
    }

    /// A game in progress waits behind a detour, and is abandoned for any other screen. If the
    /// program ends, it waits in its journal, or is abandoned if the journal lacks some of it.
    fn leave(mut self: Box<Self>, why: Leaving, cx: &mut Context) -> Remains {
        if let Some(ending) = &self.ending {
            return Remains::WayBack(Start::Finished(ending.game().clone()));
        }
        // A position of this game's size may be this game's, even if it was pasted.
        if why == Leaving::ForAnalysis(self.recorded.game().spec().grid()) {
            self.recorded.tag_with_aids(Tags {
                odds: true,
                ..Tags::default()
            });
        }
        self.recorded.release_buttons(cx.now_ms);
        self.save_and_check_for_end(cx);
        let Some(mut recording) = self.recorded.take_recording() else {
            // No cell was opened, so the game can simply start again.
            return Remains::WayBack(Start::Game(self.origin.unwrap_or(Origin::Random)));
        };
        let is_whole_in_journal = recording
            .journal
            .as_ref()
            .is_some_and(|journal| journal.has_all_of(&recording.replay));
        match why {
            Leaving::ForAWhile | Leaving::ForAnalysis(_) => {
                recording.replay.tags.resumed = self.recorded.is_worth_keeping();
                Remains::WayBack(Start::Continued(
                    Box::new(recording.replay),
                    recording.journal,
                ))
            }
            Leaving::Quitting if is_whole_in_journal => Remains::Nothing,
            Leaving::Quitting | Leaving::ForAnother => self.abandon(recording, cx),
        }
    }
}

// Moves, and what follows from them.
impl PlayScreen<'_> {
    fn act_for_player(&mut self, action: Action, pixel: Pos, cx: &Context) {
        if action != Action::Motion {
            // Any click takes the game back from the solver.
            self.aids.stop_autoplay();
        }
        self.recorded.set_click_flags(cx.settings().click_flags);
        self.recorded.act(action, pixel, &cx.jobs.dealer, cx.now_ms);
    }

    /// This follows anything that may have changed the game.
    fn save_and_check_for_end(&mut self, cx: &mut Context) {
        self.recorded.tag_with_aids(self.aids.tags());
        if let Some(race) = &mut self.race {
            race.follow(self.recorded.game(), self.recorded.elapsed_ms(cx.now_ms));
        }
        self.save_journal(cx);
        if let Some(outcome) = self.recorded.game().outcome()
            && let Some(recording) = self.recorded.take_recording()
        {
            self.end_game(outcome, recording, cx);
        }
    }

    fn save_journal(&mut self, cx: &Context) {
        let folders = &cx.jobs.history.folders;
        let saved = self.recorded.save(&cx.settings().name, folders);
        self.journal_trouble = None;
        match saved.with_context(|| notices::cannot_save(&folders.data)) {
            // Waiting for the disk itself is slow, so a worker does that.
            Ok(Some(journal_file)) => cx.jobs.journal_sync.schedule(journal_file),
            Ok(None) => {}
            Err(error) => self.journal_trouble = Some(notices::fault(&error)),
        }
    }

    fn end_game(&mut self, outcome: Outcome, recording: Recording, cx: &mut Context) {
        let transcript = Transcript::new(self.recorded.game(), recording.turns);
        let game = PlayedGame::new(recording.replay, transcript);
        self.ending = Some(Ending::store(
            game,
            recording.journal,
            self.aids.is_autoplaying(),
            cx,
        ));
        self.aids.switch_off();
        // From now on the history's writer has the journal, and reports its own trouble.
        self.journal_trouble = None;
        match outcome {
            Outcome::Won => play_sound(Sound::Win, cx),
            Outcome::Lost => {
                play_sound(Sound::Explosion, cx);
                self.restart_if_lost_early(cx);
            }
        }
    }

    /// A speed player can have a game that is lost early replaced at once, unless it had an aid.
    fn restart_if_lost_early(&self, cx: &mut Context) {
        let elapsed_ms = self.recorded.elapsed_ms(cx.now_ms);
        let is_early = restart::is_lost_early(self.recorded.game(), elapsed_ms, cx.settings());
        if is_early && !self.recorded.tags().is_assisted() {
            cx.show(Start::Game(
                self.same_board_again().unwrap_or(Origin::Random),
            ));
        }
    }

    /// Stores an unfinished game in the history, if it is worth keeping, and leaves Undo a way to bring it back.
    fn abandon(&self, recording: Recording, cx: &Context) -> Remains {
        if !self.recorded.is_worth_keeping() {
            return Remains::Nothing;
        }
        let transcript = Transcript::new(self.recorded.game(), recording.turns);
        let store = |replay, journal| {
            cx.jobs
                .history
                .keep(PlayedGame::new(replay, transcript), journal)
        };
        Remains::LeftGame(Box::new(LeftGame::new(
            recording.replay,
            recording.journal,
            store,
        )))
    }

    /// The way to start this board afresh. It gives `None` for a random board, whose mines are still a secret. Before
    /// the first cell is open, it gives `None` for all but a race or a board from a code or a date.
    fn same_board_again(&self) -> Option<Origin> {
        if matches!(self.origin, Some(Origin::Race(_) | Origin::Shared(_))) {
            self.origin.clone()
        } else {
            self.recorded.same_board_again()
        }
    }
}

// Commands.
impl PlayScreen<'_> {
    fn offer_during_game(&self, command: ScreenCommand) -> Offer {
        let game = self.recorded.game();
        let tags = self.recorded.tags();
        match command {
            ScreenCommand::Pause if game.is_running() => {
                Offer::ticked_if(self.recorded.is_paused())
            }
            // Undo is offered only in a game that is tagged as helped already, as after an earlier Undo. Otherwise a
            // stray key could cost the player a record.
            ScreenCommand::Undo => {
                Offer::enabled_if(tags.helped && self.recorded.recorder().can_undo())
            }
            ScreenCommand::Aid(aid) => self.aids.offer(aid),
            ScreenCommand::Previous => Offer::enabled_if(self.aids.can_turn_back()),
            ScreenCommand::Finished(FinishedCommand::SameBoard) => {
                Offer::enabled_if(tags.known && game.has_started())
            }
            // These only tell the player to wait for the end of the game.
            ScreenCommand::Finished(FinishedCommand::CopyCode | FinishedCommand::CopyLink) => {
                Offer::Enabled
            }
            ScreenCommand::Finished(
                FinishedCommand::Replay
                | FinishedCommand::Review
                | FinishedCommand::Race
                | FinishedCommand::FewestClicks,
            )
            | ScreenCommand::Pause
            | ScreenCommand::Next
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::Analysis(_)
            | ScreenCommand::LeaveSolution => Offer::Disabled,
        }
    }

    fn run_during_game(&mut self, command: ScreenCommand, cx: &mut Context) {
        match command {
            ScreenCommand::Pause => self.toggle_pause(cx.now_ms),
            ScreenCommand::Undo => {
                if let Some(replay) = self.recorded.recorder().without_last_move() {
                    finished::play_on(replay, cx);
                }
            }
            ScreenCommand::Aid(aid) => self.run_aid(aid, cx),
            ScreenCommand::Previous => self.aids.turn_back(),
            ScreenCommand::Finished(FinishedCommand::SameBoard) => self.restart_board(cx),
            ScreenCommand::Finished(FinishedCommand::CopyCode | FinishedCommand::CopyLink) => {
                cx.warn(message!("share-not-over"));
            }
            ScreenCommand::Finished(
                FinishedCommand::Replay
                | FinishedCommand::Review
                | FinishedCommand::Race
                | FinishedCommand::FewestClicks,
            )
            | ScreenCommand::Next
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::Analysis(_)
            | ScreenCommand::LeaveSolution => {}
        }
    }

    fn run_after_game(&self, command: ScreenCommand, game: &Arc<PlayedGame>, cx: &mut Context) {
        match command {
            ScreenCommand::Undo => finished::play_on_from(game, game.replay.events.len(), cx),
            // After a race, the same board comes with the same ghost.
            ScreenCommand::Finished(FinishedCommand::SameBoard) if self.race.is_some() => {
                self.restart_board(cx);
            }
            ScreenCommand::Finished(command) => finished::run(command, game, cx),
            ScreenCommand::Pause
            | ScreenCommand::Next
            | ScreenCommand::Aid(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::Previous
            | ScreenCommand::Analysis(_)
            | ScreenCommand::LeaveSolution => {}
        }
    }

    fn restart_board(&self, cx: &mut Context) {
        if let Some(origin) = self.same_board_again() {
            cx.show(Start::Game(origin));
        }
    }

    fn toggle_pause(&mut self, now_ms: u32) {
        self.aids.stop_autoplay();
        self.recorded.release_buttons(now_ms);
        if self.recorded.is_paused() {
            self.recorded.unpause(now_ms);
        } else {
            self.recorded.pause(now_ms);
        }
    }

    fn run_aid(&mut self, aid: Aid, cx: &mut Context) {
        let is_first_hint_ever = aid == Aid::Hint && cx.settings().tip_on_hints;
        if is_first_hint_ever {
            cx.change_settings(|settings| settings.tip_on_hints = false);
        }
        self.aids.set_first_hint_warning(is_first_hint_ever);
        self.aids.run(aid, cx);
    }
}

fn offer_after_game(command: ScreenCommand, ending: &Ending) -> Offer {
    match command {
        ScreenCommand::Undo => Offer::enabled_if(!ending.is_won()),
        ScreenCommand::Finished(_) => Offer::Enabled,
        ScreenCommand::Pause
        | ScreenCommand::Next
        | ScreenCommand::Aid(_)
        | ScreenCommand::Player(_)
        | ScreenCommand::Solution
        | ScreenCommand::Previous
        | ScreenCommand::Analysis(_)
        | ScreenCommand::LeaveSolution => Offer::Disabled,
    }
}

// What happens by itself, as time passes.
impl PlayScreen<'_> {
    fn stand_still_while_obstructed(&mut self, now_ms: u32) {
        let is_obstructed = self.obstacle.is_some();
        if is_obstructed {
            self.aids.stop_autoplay();
        }
        self.recorded.set_obstructed(is_obstructed, now_ms);
    }

    fn follow_settings(&mut self, cx: &mut Context) {
        self.recorded
            .set_question_marks(cx.settings().marks, cx.now_ms);
        // A random board that is not dealt yet is replaced, or it would be dealt under the old rules.
        let is_undealt =
            matches!(self.origin, Some(Origin::Random)) && self.recorded.game().layout().is_none();
        if is_undealt && !self.recorded.mines().agrees_with(cx.settings()) {
            cx.show(Start::NEW_GAME);
        }
    }

    fn autoplay(&mut self, cx: &Context) {
        if self.recorded.is_paused() || self.recorded.mines().is_waiting() {
            return;
        }
        if let Some(hint) = self.aids.due_move(cx.now_ms) {
            autoplay::follow_hint(hint, &mut self.recorded, cx);
        }
    }

    fn update_aids(&mut self, cx: &Context) {
        let recorded = &self.recorded;
        let question = || {
            Some(SolverQuestion {
                view: recorded.game().view(),
                first_click: recorded.mines().rules().first_click,
                near: recorded.last_cell_clicked(),
                required_start: recorded.required_start(),
            })
        };
        self.aids.update(recorded.game().changes(), question, cx);
    }

    /// Live figures cost nothing unless the player has asked for them, and has the side panel's figures open.
    fn update_live_figures(&mut self, cx: &Context) {
        let game = self.recorded.game();
        if cx.settings().live_figures && cx.settings().figures {
            self.seen_bbbv
                .get_or_insert_with(|| SeenBbbv::new(game.spec().grid()))
                .follow(game);
        } else {
            self.seen_bbbv = None;
        }
    }

    /// Plays the timer's sound when the number of a running game changes.
    fn tick(&mut self, cx: &mut Context) {
        let game = self.recorded.game();
        let second = timer_seconds(game, self.recorded.elapsed_ms(cx.now_ms));
        if second != self.last_tick && game.is_running() {
            play_sound(Sound::Tick, cx);
        }
        self.last_tick = second;
    }

    /// How long until the timer's number changes, or the ghost of a race moves. A running race asks for every frame.
    /// `None` means that neither will change.
    fn next_change_ms(&self, now_ms: u32) -> Option<u32> {
        if !self.recorded.is_ticking() {
            return None;
        }
        if self.race.is_some() {
            return Some(FRAME_MS);
        }
        let game = self.recorded.game();
        let elapsed_ms = self.recorded.elapsed_ms(now_ms);
        let second = timer_seconds(game, elapsed_ms);
        if second == timer_limit(game.spec()) {
            return None;
        }
        // The timer rounds up, so it changes a millisecond after each whole second.
        Some(second * 1000 + 1 - elapsed_ms)
    }
}

// What it shows.
impl PlayScreen<'_> {
    fn own_scene(
        &self,
        surroundings: Surroundings,
        times_here: Option<&TimesHere>,
        cx: &Context,
    ) -> Scene {
        let marked_start = self.marked_start();
        let circumstances = Circumstances {
            surroundings,
            has_dialog: self.obstacle == Some(Obstacle::Dialog),
            is_pasted_board: matches!(self.origin, Some(Origin::Pasted(..))),
            has_marked_start: marked_start.is_some(),
            best_time_here: times_here.map(|times| times.pane.clone()),
            is_newcomer: cx.jobs.history.is_unused(),
            has_good_start: good_start::is_on(cx.settings()),
        };
        let mut scene = Scene {
            is_paused: self.recorded.is_paused(),
            is_timed: self.recorded.is_ticking(),
            status: status_bar::status(&self.recorded, &circumstances),
            buttons: vec![ScreenCommand::Aid(Aid::Hint), ScreenCommand::Aid(Aid::Odds)],
            ..Scene::of(self.recorded.game(), self.recorded.elapsed_ms(cx.now_ms))
        };
        if let Some(cell) = marked_start {
            scene.marks.push((cell, Mark::Subject));
        }
        if let Some(ending) = &self.ending {
            scene.figures = ending.game().figures().cloned();
        } else {
            scene.live_figures = self.live_figures(cx.now_ms);
            // A hint may point at any number, which must then be easy to read.
            if cx.settings().dim_finished && !self.aids.shows_hint() {
                scene.dimmed = self.finished_numbers(surroundings.field);
            }
        }
        scene
    }

    fn finished_numbers(&self, field: Field) -> Vec<Point> {
        let game = self.recorded.game();
        field
            .visible_cells()
            .filter(|&cell| game.is_finished_number(cell))
            .collect()
    }

    fn live_figures(&self, now_ms: u32) -> Option<LiveFigures> {
        let solved_bbbv = self.seen_bbbv.as_ref()?.count();
        let game = self.recorded.game();
        let events = self.recorded.recorder().timed_events();
        Some(LiveFigures {
            time_ms: self.recorded.elapsed_ms(now_ms),
            solved_bbbv,
            clicks: game.clicks().total(),
            path: path_length(events, game.spec(), CELL_PIXELS),
        })
    }

    /// Fills the slots of the aids and of a race. A paused game shows nothing that would help to think about it.
    fn present_game_in_progress(
        &self,
        slots: &mut SceneSlots,
        surroundings: Surroundings,
        cx: &Context,
    ) {
        let is_paused = self.recorded.is_paused();
        if !is_paused {
            let look = |cell| self.look(cell);
            let guesses = self.recorded.mines().rules().guesses;
            slots.aids = self
                .aids
                .present(surroundings.field, &look, guesses, cx.now_ms);
        }
        if let Some(race) = &self.race {
            let is_under_way = self.recorded.game().has_started() && !is_paused;
            slots.race = race.present(is_under_way, self.recorded.elapsed_ms(cx.now_ms));
            slots.introduction = Some(race.introduction());
        }
    }

    /// The cell that is boxed before the first click. It has to be opened first, or is safe, or was first last time.
    fn marked_start(&self) -> Option<Point> {
        if self.recorded.game().has_started() {
            return None;
        }
        match self.origin.as_ref()? {
            Origin::Shared(_) => self.recorded.required_start(),
            Origin::Pasted(_, start) => Some(*start),
            Origin::Again(_, start) => *start,
            Origin::Race(ghost) => ghost.start(),
            Origin::Random | Origin::Seeded(_) | Origin::Known(_) => None,
        }
    }

    fn times_here(&self, elapsed_ms: u32) -> Option<TimesHere> {
        let is_won = self.recorded.game().outcome() == Some(Outcome::Won);
        let is_won_by_player = is_won && !self.recorded.tags().watch;
        self.earlier_times
            .present(is_won_by_player.then_some(elapsed_ms))
    }

    fn footnotes(&self, times_here: Option<TimesHere>) -> Vec<Passage> {
        let mut footnotes = Vec::new();
        if let Some(times) = times_here {
            footnotes.push(times.passage);
        }
        if self.recorded.mines().has_loose_bbbv_limit() && !self.recorded.game().is_running() {
            footnotes.push(Passage::new("", status::loose_limit_explained()));
        }
        footnotes
    }
}

fn play_sound(sound: Sound, cx: &mut Context) {
    if cx.settings().sound {
        cx.request(Request::Effect(Effect::Play(sound)));
    }
}
