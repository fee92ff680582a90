//! Hands each input to whatever is on top: a dialog, a menu, the face or the table.

use super::commands::Command;
use super::table::{Subject, Table};
use super::{Held, Input, Next, Session, dialogs, menus};
use crate::ui::menu::{self, Menu, Reply};
use crate::ui::{Button, Key, Keystroke, Pointer, Pos, text};

impl Session<'_> {
    pub(super) fn route(&mut self, input: Input) {
        match input {
            Input::Pointer { pointer, pos, held } => self.pointer(pointer, pos, held),
            Input::Wheel { by, held } => match self.app.dialogs.front_mut() {
                Some(dialog) => {
                    let command =
                        dialog.wheel(by.y / text::LINE + by.y.signum() * i32::from(by.y.abs() < text::LINE));
                    self.answer_dialog(command);
                }
                None => self.wheel(by, held),
            },
            Input::Resized(size) => self.app.arrangement.resized = Some(size),
            Input::PointerLeft => self.app.pointer = None,
            Input::Key { stroke, repeat } => self.key(stroke, repeat),
            Input::Text(text) => self.text(&text),
            Input::Pasted(text) => match self.app.dialogs.front_mut() {
                Some(dialog) => dialog.type_text(text.trim()),
                None => self.deal_code(&text),
            },
            Input::Dropped(path) => match Subject::load(&path, Some(&self.app.folders.data)) {
                Ok(subject) => self.show(subject),
                Err(error) => self.app.dialogs.push_front(dialogs::notice(&format!("{error:#}"))),
            },
            Input::Screen(screen) => self.app.screen = screen,
            Input::FocusLost => {
                self.app.menu = None;
                self.release_buttons();
            }
            Input::Minimised(minimised) => self.minimise(minimised),
            Input::Wake => {
                if let Some(subject) = self.app.collect_reports() {
                    self.show(subject);
                }
            }
            Input::Quit => self.next = Some(Next::Quit),
        }
    }

    fn minimise(&mut self, minimised: bool) {
        self.advisor.watching &= !minimised;
        match &mut self.table {
            Table::Play(play) => play.set_minimised(minimised, self.now_ms),
            Table::Watch(viewer) if minimised => viewer.pause(),
            _ => {}
        }
    }

    pub(super) fn release_buttons(&mut self) {
        (self.face_held, self.touch) = (None, None);
        self.navigation.let_go();
        if let Some(play) = self.table.play_mut() {
            play.release_buttons(self.now_ms);
        }
    }

    fn pointer(&mut self, pointer: Pointer, pos: Pos, held: Held) {
        let stage = self.stage();
        // A window that grows or a click in a menu is no reason to put the cursor away.
        let moved = self.app.pointer.replace(pos).is_some_and(|before| before != pos);
        self.app.cursor.in_use &= !(moved && self.app.dialogs.is_empty() && self.app.menu.is_none());
        if let Some(dialog) = self.app.dialogs.front_mut() {
            let command = dialog.pointer(pointer, stage.place_dialog(dialog.size()).locate(pos));
            return self.answer_dialog(command);
        }
        if let Some(menu) = &mut self.app.menu {
            // A window that grows under a resting pointer reports a motion, which is no choice of the player's.
            if pointer == Pointer::Move && !moved {
                return;
            }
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
        } else if grabs && self.shows_verdict_at(&stage) {
            self.run(Command::Review);
        } else if self.navigate(&stage, pointer, pos, held, grabs) {
            self.touch = None;
        } else if grabs && stage.chrome.counter.contains(pos) && self.app.settings.left_click_chords {
            self.run(Command::FlagMode);
        } else if let (Table::Watch(viewer), Some(area)) = (&mut self.table, stage.chrome.transport) {
            if let Some(command) = viewer.pointer(pointer, pos, area) {
                self.run(command);
            }
        } else {
            self.point_at_game(&stage, pointer, pos, held);
        }
    }

    fn key(&mut self, stroke: Keystroke, repeat: bool) {
        self.key_was_command = self.app.dialogs.is_empty() || stroke.alt;
        let shortcut = self.shortcut(stroke, repeat);
        let is_closed = |title: &usize| self.app.menu.as_ref().is_none_or(|menu| menu.title() != *title);
        let title = menus::title_for(stroke).filter(is_closed);
        let is_typing = !self.app.dialogs.is_empty() && matches!(stroke.key, Key::Char(_));
        let anywhere = shortcut.filter(|command| matches!(command, Command::Fullscreen | Command::Paste));
        if let Some(command) = anywhere.filter(|_| stroke.ctrl || !is_typing) {
            self.run(command);
        } else if shortcut == Some(Command::New) && matches!(stroke.key, Key::Function(_)) {
            // No dialog, not even one for a record, holds up a quick restart.
            (self.app.menu, self.app.dialogs) = Default::default();
            self.run(Command::New);
        } else if let Some(dialog) = self.app.dialogs.front_mut() {
            let command = dialog.key(stroke);
            self.answer_dialog(command);
        } else if let Some(title) = title {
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
        if let Some(dialog) = self.app.dialogs.front_mut()
            && !self.key_was_command
        {
            dialog.type_text(text);
        }
        self.key_was_command = false;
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
