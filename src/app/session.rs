//! The life of one board: what follows from each input, and what becomes of the game at its end.

use super::advisor::Advisor;
use super::aftermath::Aftermath;
use super::stage::Stage;
use super::table::{Subject, Table};
use super::{App, Input, dialogs};
use crate::model::{Arena, Figures, Game};
use crate::ui::text;
use std::sync::Arc;

/// What follows a session.
pub enum Next {
    Show(Subject),
    Quit,
}

/// The app together with a board, whose cells are borrowed from an arena.
pub struct Session<'a> {
    pub(super) app: App,
    pub(super) table: Table<'a>,
    pub(super) advisor: Advisor,
    pub(super) aftermath: Aftermath,
    /// The time of the latest input.
    pub(super) now_ms: u32,
    /// While the left button holds the face: whether the pointer is still over it.
    pub(super) face_held: Option<bool>,
    /// The latest key was a command, so the text that it also typed is not for a dialog.
    pub(super) key_was_command: bool,
    pub(super) next: Option<Next>,
}

impl<'a> Session<'a> {
    pub fn new(arena: &'a Arena<'a>, app: App, subject: Subject, now_ms: u32) -> Self {
        let table = Table::new(arena, subject, &app.settings, now_ms);
        let advisor =
            if matches!(table, Table::Study(_)) { Advisor::with_everything() } else { Advisor::default() };
        let aftermath = table
            .viewer()
            .map_or_else(Aftermath::default, |viewer| Aftermath::of(viewer.replay.clone(), &app.thinker));
        Self { app, table, advisor, aftermath, now_ms, face_held: None, key_was_command: false, next: None }
    }

    /// Returns what comes next once this board is done with.
    pub fn handle(&mut self, input: Input, now_ms: u32) -> Option<Next> {
        // A wake-up is stamped when the wait ends, which can be later than an event still queued.
        if now_ms.wrapping_sub(self.now_ms) < u32::MAX / 2 {
            self.now_ms = now_ms;
        }
        if let Table::Watch(viewer) = &mut self.table {
            viewer.advance(self.now_ms);
        }
        self.route(input);
        if self.app.menu.is_some() || !self.app.dialogs.is_empty() {
            self.release_buttons();
        }
        self.attend_to_play();
        if !self.table.is_open() && self.table.play().is_some() {
            self.advisor = Advisor::default();
        }
        let revision = self.table.game().map_or(0, Game::revision);
        self.advisor.update(revision, || self.table.question(), &self.app.thinker, self.now_ms);
        self.aftermath.collect();
        self.next.take()
    }

    /// Lets the solver make its move or deal its board, and puts the game on record.
    fn attend_to_play(&mut self) {
        let (app, Some(play)) = (&mut self.app, self.table.play_mut()) else { return };
        play.set_marks(app.settings.marks, self.now_ms);
        if let Some(hint) = self.advisor.due_move(self.now_ms).filter(|_| !play.is_dealing()) {
            play.follow(hint, self.now_ms);
        }
        if let Err(error) = play.attend_to_deal(&app.thinker, self.now_ms) {
            self.advisor.watching = false;
            app.dialogs.push_back(dialogs::notice(&text::sentence(&error.to_string())));
        }
        if self.aftermath.replay.is_some() {
            return;
        }
        self.advisor.tag(&mut play.tags);
        if let Err(error) =
            play.recorder.save(&play.game, play.rules, play.tags, &app.settings.name, &app.folders)
        {
            app.warn(&anyhow::Error::from(error).context("this game cannot be saved"));
        }
        if let Some((replay, journal)) = play.game.outcome().and_then(|_| play.recorder.take()) {
            let replay = Arc::new(replay);
            app.keep(replay.clone(), journal);
            self.aftermath = Aftermath::of(replay, &app.thinker);
        }
    }

    /// How long the window may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        self.table.sleep_ms(self.now_ms).into_iter().chain(self.advisor.sleep_ms(self.now_ms)).min()
    }

    /// A game in progress is abandoned for another board, but waits in its journal if the program ends.
    pub fn end(mut self, next: &Next) -> App {
        if let Some(play) = self.table.play_mut() {
            play.interrupt(self.now_ms);
        }
        self.attend_to_play();
        match (self.table.play_mut().and_then(|play| play.recorder.take()), next) {
            (None, _) | (Some((_, Some(_))), Next::Quit) => {}
            (Some((replay, journal)), _) => self.app.keep(Arc::new(replay), journal),
        }
        self.app.warning = None;
        self.app
    }

    pub(super) fn stage(&self) -> Stage {
        self.app.stage(self.table.spec().grid(), self.table.viewer().is_some())
    }

    /// The game's figures, once they can give nothing away.
    pub(super) fn figures(&self) -> Option<&Figures> {
        self.aftermath.figures.as_ref()
    }
}
