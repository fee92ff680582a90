//! The life of one board, and the routing of input to whatever is on top.

use super::commands::Command;
use super::play::{Deal, Play};
use super::stage::Stage;
use super::{App, Input, dialogs, menus};
use crate::model::Arena;
use crate::ui::menu::{self, Menu, Reply};
use crate::ui::{Button, Key, Keystroke, Pointer, Pos};

/// What follows a session.
pub enum Next {
    Play(Deal),
    Quit,
}

/// The app together with a board, whose cells are borrowed from an arena.
pub struct Session<'a> {
    pub(super) app: App,
    pub(super) play: Play<'a>,
    /// The time of the latest input.
    pub(super) now_ms: u32,
    /// While the left button holds the face: whether the pointer is still over it.
    pub(super) face_held: Option<bool>,
    /// The latest key was a command, so the text that it also typed is not for a dialog.
    key_was_command: bool,
    pub(super) next: Option<Next>,
}

impl<'a> Session<'a> {
    pub fn new(arena: &'a Arena<'a>, app: App, deal: Deal, now_ms: u32) -> Self {
        let play = Play::new(arena, deal, &app.settings, now_ms);
        Self { app, play, now_ms, face_held: None, key_was_command: false, next: None }
    }

    /// Returns what comes next once this board is done with.
    pub fn handle(&mut self, input: Input, now_ms: u32) -> Option<Next> {
        // A wake-up is stamped when the wait ends, which can be later than an event still queued.
        if now_ms.wrapping_sub(self.now_ms) < u32::MAX / 2 {
            self.now_ms = now_ms;
        }
        let was_over = self.play.game.outcome().is_some();
        match input {
            Input::Pointer { pointer, pos, shift } => self.pointer(pointer, pos, shift),
            Input::Key { stroke, repeat } => self.key(stroke, repeat),
            Input::Text(text) => self.text(&text),
            Input::Dropped(path) => match Next::from_file(&path) {
                Ok(next) => self.next = Some(next),
                Err(error) => self.app.dialogs.push_back(dialogs::notice(&format!("{error:#}"))),
            },
            Input::Screen(screen) => self.app.screen = screen,
            Input::FocusLost => {
                self.app.menu = None;
                self.release_buttons();
            }
            Input::Minimised(minimised) => self.play.set_paused(minimised, self.now_ms),
            Input::Wake => self.app.collect_reports(),
            Input::Quit => self.next = Some(Next::Quit),
        }
        if let (false, Some(level)) = (was_over, self.play.ranked_win()) {
            self.app.offer_time(level, self.play.first_click, self.play.elapsed_ms(self.now_ms));
        }
        if self.app.menu.is_some() || !self.app.dialogs.is_empty() {
            self.release_buttons();
        }
        self.next.take()
    }

    /// How long the window may sleep if no input comes. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        self.play.next_tick_ms(self.now_ms)
    }

    pub fn end(self) -> App {
        self.app
    }

    pub(super) fn stage(&self) -> Stage {
        self.app.stage(self.play.game.spec().grid())
    }

    fn release_buttons(&mut self) {
        self.face_held = None;
        self.play.release_buttons(self.now_ms);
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
        let grabs = pointer == Pointer::Down(Button::Left) && !self.play.has_pointer();
        if self.face_held.is_some() || (grabs && on_face) {
            self.face_held = (pointer != Pointer::Up(Button::Left)).then_some(on_face);
            if self.face_held.is_none() && on_face {
                self.run(Command::New);
            }
        } else if let Some(title) = menu::title_at(menus::TITLES.len(), pos).filter(|_| grabs) {
            self.app.menu = Some(Menu::open(self.menus(), title, false));
        } else {
            self.play.pointer(pointer, stage.field.board_pixel(pos), shift, self.now_ms);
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
