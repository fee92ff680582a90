//! The life of one board, and the routing of input to whatever is on top.

use super::advisor::Advisor;
use super::commands::Command;
use super::stage::Stage;
use super::table::{Subject, Table};
use super::{App, Input, dialogs, menus};
use crate::model::{Arena, Game};
use crate::ui::menu::{self, Menu, Reply};
use crate::ui::{Button, Key, Keystroke, Pointer, Pos, text};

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
    /// The time of the latest input.
    pub(super) now_ms: u32,
    /// While the left button holds the face: whether the pointer is still over it.
    pub(super) face_held: Option<bool>,
    /// The latest key was a command, so the text that it also typed is not for a dialog.
    key_was_command: bool,
    pub(super) next: Option<Next>,
}

impl<'a> Session<'a> {
    pub fn new(arena: &'a Arena<'a>, app: App, subject: Subject, now_ms: u32) -> Self {
        let table = Table::new(arena, subject, &app.settings, now_ms);
        let advisor =
            if matches!(table, Table::Study(_)) { Advisor::with_everything() } else { Advisor::default() };
        Self { app, table, advisor, now_ms, face_held: None, key_was_command: false, next: None }
    }

    /// Returns what comes next once this board is done with.
    pub fn handle(&mut self, input: Input, now_ms: u32) -> Option<Next> {
        // A wake-up is stamped when the wait ends, which can be later than an event still queued.
        if now_ms.wrapping_sub(self.now_ms) < u32::MAX / 2 {
            self.now_ms = now_ms;
        }
        let was_open = self.table.is_open();
        match input {
            Input::Pointer { pointer, pos, shift } => self.pointer(pointer, pos, shift),
            Input::Key { stroke, repeat } => self.key(stroke, repeat),
            Input::Text(text) => self.text(&text),
            Input::Dropped(path) => match Subject::from_file(&path) {
                Ok(subject) => self.next = Some(Next::Show(subject)),
                Err(error) => self.app.dialogs.push_back(dialogs::notice(&format!("{error:#}"))),
            },
            Input::Screen(screen) => self.app.screen = screen,
            Input::FocusLost => {
                self.app.menu = None;
                self.release_buttons();
            }
            Input::Minimised(minimised) => {
                self.advisor.watching &= !minimised;
                self.table.play_mut().into_iter().for_each(|play| play.set_paused(minimised, self.now_ms));
            }
            Input::Wake => self.app.collect_reports(),
            Input::Quit => self.next = Some(Next::Quit),
        }
        self.consult_solver();
        if let Some(play) = self.table.play().filter(|_| was_open)
            && let Some(level) = play.ranked_win()
        {
            self.app.offer_time(level, play.rules, play.elapsed_ms(self.now_ms));
        }
        if self.app.menu.is_some() || !self.app.dialogs.is_empty() {
            self.release_buttons();
        }
        self.next.take()
    }

    fn consult_solver(&mut self) {
        if let Some(play) = self.table.play_mut() {
            if let Some(hint) = self.advisor.due_move(self.now_ms).filter(|_| !play.is_dealing()) {
                play.follow(hint, self.now_ms);
            }
            if let Err(error) = play.attend_to_deal(&self.app.thinker, self.now_ms) {
                self.advisor.watching = false;
                self.app.dialogs.push_back(dialogs::notice(&text::sentence(&error.to_string())));
            }
            play.assisted |= self.advisor.is_on();
        }
        if !self.table.is_open() {
            self.advisor = Advisor::default();
        }
        let revision = self.table.game().map_or(0, Game::revision);
        self.advisor.update(revision, || self.table.question(), &self.app.thinker, self.now_ms);
    }

    /// How long the window may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        let tick = self.table.play().and_then(|play| play.next_tick_ms(self.now_ms));
        tick.into_iter().chain(self.advisor.sleep_ms(self.now_ms)).min()
    }

    pub fn end(self) -> App {
        self.app
    }

    pub(super) fn stage(&self) -> Stage {
        self.app.stage(self.table.spec().grid())
    }

    fn release_buttons(&mut self) {
        self.face_held = None;
        if let Some(play) = self.table.play_mut() {
            play.release_buttons(self.now_ms);
        }
    }

    fn pointer(&mut self, pointer: Pointer, pos: Pos, shift: bool) {
        let stage = self.stage();
        if let Some(dialog) = self.app.dialogs.front_mut() {
            let command = dialog.pointer(pointer, stage.place_dialog(dialog.size()).locate(pos));
            return self.answer_dialog(command);
        }
        if let Some(menu) = &mut self.app.menu {
            let reply = menu.pointer(pointer, pos, stage.place, stage.room);
            return self.answer_menu(reply);
        }
        let pos = stage.place.locate(pos);
        let on_face = stage.chrome.face.contains(pos);
        let grabs = pointer == Pointer::Down(Button::Left)
            && !self.table.play().is_some_and(|play| play.has_pointer());
        if self.face_held.is_some() || (grabs && on_face) {
            self.face_held = (pointer != Pointer::Up(Button::Left)).then_some(on_face);
            if self.face_held.is_none() && on_face {
                self.run(Command::New);
            }
        } else if let Some(title) = menu::title_at(menus::TITLES.len(), pos).filter(|_| grabs) {
            self.app.menu = Some(Menu::open(self.menus(), title, false));
        } else if let Some(play) = self.table.play_mut() {
            // A press takes the game back from the solver.
            self.advisor.watching &= !matches!(pointer, Pointer::Down(_));
            play.pointer(pointer, stage.field.board_pixel(pos), shift, self.now_ms);
        }
    }

    fn key(&mut self, stroke: Keystroke, repeat: bool) {
        self.key_was_command = self.app.dialogs.is_empty() || stroke.alt;
        let shortcut = menus::shortcut(stroke).filter(|_| !repeat);
        if shortcut == Some(Command::Fullscreen) {
            self.run(Command::Fullscreen);
        } else if let Some(dialog) = self.app.dialogs.front_mut() {
            let command = dialog.key(stroke);
            self.answer_dialog(command);
        } else if let Some(title) = menus::title_for(stroke)
            .filter(|&title| self.app.menu.as_ref().is_none_or(|menu| menu.title() != title))
        {
            self.app.menu = Some(Menu::open(self.menus(), title, true));
        } else if let Some(menu) = &mut self.app.menu {
            let reply = match (menu.key(stroke.key), shortcut) {
                (Reply::Stay, Some(command)) if matches!(stroke.key, Key::Function(_)) => Reply::Run(command),
                (reply, _) => reply,
            };
            self.answer_menu(reply);
        } else if let Some(command) = shortcut {
            self.run(command);
        }
    }

    fn text(&mut self, text: &str) {
        if let (false, Some(dialog)) =
            (std::mem::take(&mut self.key_was_command), self.app.dialogs.front_mut())
        {
            dialog.type_text(text);
        }
    }

    fn answer_menu(&mut self, reply: Reply<Command>) {
        if reply != Reply::Stay {
            self.app.menu = None;
        }
        if let Reply::Run(command) = reply {
            self.run(command);
        }
    }
}
