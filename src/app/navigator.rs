//! Which screen comes next, and the ways back to earlier ones.
//!
//! A replay, a lesson, a drill or the analysis board is a *detour*: the screen that it was opened from waits behind it,
//! and Back returns there. If one detour leads to another, the same screen goes on waiting, though a replay that is
//! being analysed comes back first. Any other screen replaces the last one for good, though Undo can still bring back a
//! game that was left unfinished.

use super::clipboard::{Clipboard, Paste};
use super::context::{Context, Effect, Request};
use super::jobs::{Pending, Query};
use super::left_game::LeftGame;
use super::loading::{self, Loaded};
use super::screens::{Leaving, Remains, Screen, ScreenState};
use super::start::{Origin, Start};
use super::study::Study;
use crate::catalogue::message;
use crate::coach::course::Task;
use crate::coach::run::Run;
use crate::model::Recipe;
use crate::training::Stage;
use crate::words::notices;
use std::path::PathBuf;

/// What follows a screen.
pub enum Next {
    Show(Start),
    Quit,
}

/// The screen that waits behind a detour.
struct WayBack {
    start: Start,
    /// The side panel was open already, and so stays open after the detour.
    had_panel: bool,
}

#[derive(Default)]
pub struct Navigator {
    next: Option<Next>,
    is_on_detour: bool,
    way_back: Option<WayBack>,
    /// The replay that waits behind the analysis board, in front of `way_back`.
    analysed_replay: Option<Start>,
    /// What was on the analysis board when that was last left.
    last_study: Option<Box<Study>>,
    left_game: Option<LeftGame>,
    /// A file or a text that is being read.
    loading: Pending<anyhow::Result<Loaded>>,
    pasting: Pending<anyhow::Result<Paste>>,
    drill: Query<Option<Task>>,
    stage_game: Pending<Recipe>,
}

impl Navigator {
    pub fn set_next(&mut self, next: Next) {
        self.next = Some(next);
    }

    pub fn take_next(&mut self) -> Option<Next> {
        self.next.take()
    }

    pub fn is_on_detour(&self) -> bool {
        self.is_on_detour
    }

    pub fn has_left_game(&self) -> bool {
        self.left_game.is_some()
    }

    pub fn has_last_study(&self) -> bool {
        self.last_study.is_some()
    }

    pub fn show_last_study(&mut self, cx: &mut Context) {
        if let Some(study) = self.last_study.take() {
            cx.show(Start::Analysis(study));
        }
    }

    pub fn load_file(&mut self, path: PathBuf, cx: &Context) {
        let data_folder = cx.jobs.history.folders.data.clone();
        self.loading = cx
            .jobs
            .files
            .ask(move |_| loading::load_file(&path, Some(&data_folder)));
    }

    pub fn load_text(&mut self, text: String, cx: &Context) {
        self.loading = cx.jobs.files.ask(move |_| loading::load_text(&text));
    }

    pub fn load_clipboard(&mut self, clipboard: Clipboard, cx: &Context) {
        self.pasting = cx.jobs.files.ask(move |_| clipboard.load());
    }

    pub fn load_drill(&mut self, run: Run, cx: &Context) {
        self.drill = cx.jobs.history.next_drill(run);
    }

    pub fn load_stage_game(&mut self, stage: Stage, cx: &Context) {
        let seed = cx.jobs.fresh_seed();
        self.stage_game = cx.jobs.history.drill_maker.ask(move |_| stage.game(seed));
    }

    /// Shows whatever has finished loading, or says why it failed.
    pub fn update(&mut self, cx: &mut Context) {
        match self.loading.receive() {
            Some(Ok(loaded)) => show_loaded(loaded, cx),
            Some(Err(error)) => cx.warn(notices::fault(&error)),
            None => {}
        }
        match self.pasting.receive() {
            Some(Ok(Paste::Loaded(loaded))) => show_loaded(*loaded, cx),
            Some(Ok(Paste::AsText)) => cx.request(Request::Effect(Effect::PasteText)),
            Some(Err(error)) => cx.warn(notices::fault(&error)),
            None => {}
        }
        if let Some(recipe) = self.stage_game.receive() {
            cx.show(Start::Game(Origin::Shared(recipe)));
        }
        match self.drill.receive() {
            Some(Ok(Some(task))) => cx.show(Start::Drill(Box::new(task))),
            Some(Ok(None)) => cx.inform(message!("window-no-more-drills")),
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
    }

    /// Takes note of the screen that is about to open.
    pub fn arrive(&mut self, start: &Start, cx: &Context) {
        // A drill or a game that was still being made must not replace the screen that the player has chosen since.
        self.drill = Query::default();
        self.stage_game = Pending::default();
        if !matches!(start, Start::Analysis(_)) {
            self.analysed_replay = None;
        }
        self.is_on_detour = start.is_a_detour();
        if !self.is_on_detour {
            self.give_up_way_back(cx);
        }
    }

    /// Ends a screen, and keeps what is needed to come back to it.
    pub fn leave(
        &mut self,
        screen: Box<dyn Screen + '_>,
        next: &Next,
        has_panel: bool,
        cx: &mut Context,
    ) {
        if screen.state() == ScreenState::Over {
            // A game has come to its end since, so the earlier one was not left by mistake.
            self.left_game = None;
        }
        let why = match next {
            Next::Show(Start::Analysis(study)) => Leaving::ForAnalysis(study.spec().grid()),
            Next::Show(start) if start.is_a_detour() => Leaving::ForAWhile,
            Next::Show(_) => Leaving::ForAnother,
            Next::Quit => Leaving::Quitting,
        };
        let is_for_a_while = matches!(why, Leaving::ForAWhile | Leaving::ForAnalysis(_));
        match screen.leave(why, cx) {
            Remains::WayBack(start) if is_for_a_while => {
                self.way_back = Some(WayBack {
                    start,
                    had_panel: has_panel,
                });
            }
            Remains::AnalysedReplay(start) => self.analysed_replay = Some(start),
            Remains::Study(study) => self.last_study = Some(study),
            Remains::LeftGame(game) => self.left_game = Some(*game),
            Remains::WayBack(_) | Remains::Nothing => {}
        }
    }

    /// Whether the side panel was open before the detour began.
    pub fn had_panel(&self) -> bool {
        self.analysed_replay.is_some()
            || self
                .way_back
                .as_ref()
                .is_some_and(|way_back| way_back.had_panel)
    }

    /// Ends the detour. One that the program started with has nothing behind it, and leads to a new game.
    pub fn go_back(&mut self, cx: &mut Context) {
        if let Some(replay) = self.analysed_replay.take() {
            cx.show(replay);
            return;
        }
        let way_back = self.way_back.take();
        cx.show(way_back.map_or(Start::NEW_GAME, |way_back| way_back.start));
    }

    /// Forgets the screen that waited behind a detour. If it is an unfinished game that is worth keeping, it goes to
    /// the history, and becomes the one that Undo can bring back.
    fn give_up_way_back(&mut self, cx: &Context) {
        let Some(WayBack {
            start: Start::Continued(replay, journal),
            ..
        }) = self.way_back.take()
        else {
            return;
        };
        // A waiting game is marked as resumed only if it is worth keeping. One that took over from a replay, and has
        // had no move of its own, is not.
        if replay.tags.resumed {
            let store = |replay, journal| cx.jobs.history.abandon(replay, journal);
            self.left_game = Some(LeftGame::new(*replay, journal, store));
        }
    }

    /// Goes back to the game that was last left unfinished, and to its level.
    pub fn resume_left_game(&mut self, cx: &mut Context) {
        let Some(game) = self.left_game.take() else {
            return;
        };
        if let Some(spec) = game.chosen_level()
            && spec != cx.settings().spec()
        {
            cx.change_settings(|settings| settings.set_spec(spec));
        }
        cx.show(game.resume(&cx.jobs.history.folders));
    }

    /// Makes sure that Undo does not bring back a game that the player has deleted.
    pub fn forget_games(&mut self, ids: &[i64]) {
        if self
            .left_game
            .as_mut()
            .is_some_and(|game| game.is_among(ids))
        {
            self.left_game = None;
        }
    }

    /// Whether a game waits behind a detour with moves that its journal lacks.
    pub fn has_unsaved_game(&self) -> bool {
        let Some(WayBack {
            start: Start::Continued(replay, journal),
            ..
        }) = &self.way_back
        else {
            return false;
        };
        let is_saved = journal
            .as_ref()
            .is_some_and(|journal| journal.has_all_of(replay));
        replay.tags.resumed && !is_saved
    }

    /// Is called as the program ends. A game that waits behind a detour stays in its journal for the next start. If the
    /// journal lacks some of it, it is handed to the history instead.
    pub fn finish(mut self, cx: &Context) {
        if self.has_unsaved_game() {
            self.give_up_way_back(cx);
        }
    }
}

fn show_loaded(loaded: Loaded, cx: &mut Context) {
    cx.show(loaded.start);
    if let Some(notice) = loaded.notice {
        cx.inform(notice.text());
    }
}
