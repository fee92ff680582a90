//! The life of one board: what follows from each input, and what becomes of the game at its end.

use super::advisor::Advisor;
use super::aftermath::Aftermath;
use super::hands::Touch;
use super::navigation::Navigation;
use super::stage::{Arrangement, Stage};
use super::table::{Subject, Table};
use super::{App, Input, dialogs};
use crate::model::{Arena, Figures, Game, Outcome, Point};
use crate::solver::Hint;
use crate::ui::sound::Sound;
use crate::ui::text;

/// What follows a session.
pub enum Next {
    Show(Subject),
    Quit,
}

/// What the window is to do besides drawing.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Sound),
    Copy(String),
    Paste,
}

/// The app together with a board, whose cells are borrowed from an arena.
pub struct Session<'a> {
    pub(super) app: App,
    pub(super) table: Table<'a>,
    pub(super) advisor: Advisor,
    pub(super) aftermath: Aftermath,
    pub(super) navigation: Navigation,
    pub(super) touch: Option<Touch>,
    /// The cell that the view last followed.
    followed: Option<Point>,
    /// The time of the latest input.
    pub(super) now_ms: u32,
    /// While the left button holds the face: whether the pointer is still over it.
    pub(super) face_held: Option<bool>,
    /// The latest key was a command, so the text that it also typed is not for a dialog.
    pub(super) key_was_command: bool,
    pub(super) effects: Vec<Effect>,
    pub(super) next: Option<Next>,
}

impl<'a> Session<'a> {
    pub fn new(arena: &'a Arena<'a>, mut app: App, subject: Subject, now_ms: u32) -> Self {
        let table = Table::new(arena, subject, &app.settings, now_ms);
        let grid = table.spec().grid();
        if app.arranged_for.replace(grid) != Some(grid) {
            app.arrangement =
                Arrangement { fullscreen: app.arrangement.fullscreen, ..Arrangement::default() };
        }
        let advisor =
            if matches!(table, Table::Study(_)) { Advisor::with_everything() } else { Advisor::default() };
        let aftermath = table
            .viewer()
            .map_or_else(Aftermath::default, |viewer| Aftermath::of_replay(viewer.record.clone(), &app));
        Self {
            app,
            table,
            advisor,
            aftermath,
            navigation: Navigation::default(),
            touch: None,
            followed: None,
            now_ms,
            face_held: None,
            key_was_command: false,
            effects: Vec::new(),
            next: None,
        }
    }

    /// Returns what comes next once this board is done with.
    pub fn handle(&mut self, input: Input, now_ms: u32) -> Option<Next> {
        let before = (self.table.seconds(self.now_ms), self.table.is_open());
        // A wake-up is stamped when the wait ends, which can be later than an event still queued.
        if now_ms.wrapping_sub(self.now_ms) < u32::MAX / 2 {
            self.now_ms = now_ms;
        }
        if let Table::Watch(viewer) = &mut self.table {
            viewer.advance(self.now_ms);
        }
        self.finish_long_press();
        self.repeat_scrolling();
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
        self.aftermath.update(self.table.viewer(), &self.app.thinker);
        self.follow_the_action();
        self.effects.extend(self.sound_since(before).map(Effect::Play));
        self.next.take()
    }

    fn sound_since(&self, (seconds, was_open): (u32, bool)) -> Option<Sound> {
        if !(self.app.settings.sound && was_open) {
            return None;
        }
        match self.table.play()?.game().outcome() {
            Some(Outcome::Won) => Some(Sound::Win),
            Some(Outcome::Lost) => Some(Sound::Explosion),
            None => (self.table.seconds(self.now_ms) != seconds).then_some(Sound::Tick),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// On a board that scrolls, keeps in view whatever is not the player's own doing.
    fn follow_the_action(&mut self) {
        let action = match &self.table {
            Table::Watch(viewer) => viewer.latest().and_then(|event| event.cell(self.table.spec().grid())),
            Table::Play(play) if play.stands_ready() => Some(play.attention),
            _ => self.cursor().or(self.table.play().and_then(|play| play.marked_start())),
        };
        let cell = self
            .advisor
            .hint()
            .and_then(Hint::cell)
            .or(self.aftermath.lesson.get().and_then(|lesson| lesson.arrow.or(lesson.boxed)))
            .or(action);
        if let Some(cell) = cell
            && self.followed != Some(cell)
        {
            self.bring_into_view(cell, 1);
        }
        self.followed = cell;
    }

    /// Lets the solver make its move or deal its board, and puts the game on record.
    fn attend_to_play(&mut self) {
        let (app, Some(play)) = (&mut self.app, self.table.play_mut()) else { return };
        play.set_marks(app.settings.marks, self.now_ms);
        if let Some(hint) = self.advisor.due_move(self.now_ms) {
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
        if let Err(error) = play.save(&app.settings.name, &app.folders) {
            app.warn(
                &anyhow::Error::from(error)
                    .context(format!("this game cannot be saved in {}", app.folders.data.display())),
            );
        }
        if play.game().outcome().is_some()
            && let Some((record, journal)) = play.take_record()
        {
            app.keep(record.clone(), journal);
            self.aftermath = Aftermath::of_live_game(record, app);
        }
    }

    /// How long the window may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        let now_ms = self.now_ms;
        let touch = self.touch.map(|touch| touch.sleep_ms(now_ms));
        [self.table.sleep_ms(now_ms), self.advisor.sleep_ms(now_ms), self.navigation.sleep_ms(now_ms), touch]
            .into_iter()
            .flatten()
            .min()
    }

    /// A game in progress is abandoned for another board, but waits in its journal if the program ends.
    pub fn end(mut self, next: &Next) -> App {
        if let Some(play) = self.table.play_mut() {
            play.interrupt(self.now_ms);
        }
        self.attend_to_play();
        match (self.table.play_mut().and_then(|play| play.take_record()), next) {
            (None, _) | (Some((_, Some(_))), Next::Quit) => {}
            (Some((record, journal)), _) => self.app.keep(record, journal),
        }
        self.app.warning = None;
        self.app
    }

    pub(super) fn stage(&self) -> Stage {
        self.app.stage(
            self.app.arrangement,
            self.table.spec(),
            self.table.viewer().is_some(),
            self.navigation.scroll,
        )
    }

    /// The game's figures, once they can give nothing away.
    pub(super) fn figures(&self) -> Option<&Figures> {
        self.aftermath.figures.get()
    }
}
