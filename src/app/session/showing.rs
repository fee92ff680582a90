//! The shell together with a screen, whose cells are borrowed from an arena: what it shows, and what commands do to it.

use crate::app::command::{Command, Offer};
use crate::app::input::Intent;
use crate::app::layout::{Arrangement, Layout};
use crate::app::request::Topic;
use crate::app::screens::{Scene, Screen};
use crate::app::shell::{Next, SHORT_WAIT, Shell};
use crate::app::view::{self, Panel, Part};
use crate::app::viewport::Holder;
use crate::model::{Action, CELL_PIXELS, Look, Point};
use crate::store::MAX_SCALE;
use crate::ui::{Node, Pos, Size};
use crate::words::closing::Unsaved;

pub struct Showing<'a> {
    pub shell: Shell,
    pub screen: Box<dyn Screen + 'a>,
    /// How far the side panel's page is scrolled, and a sign of the words that it was scrolled for.
    pub page_scroll: (i32, usize),
}

fn length_of_advice(scene: &Scene) -> usize {
    scene.advice.iter().map(|passage| passage.text.len()).sum()
}

impl Showing<'_> {
    pub fn offers(&self, command: Command) -> Offer {
        if command == Command::Undo && self.can_resume_left_game() {
            return Offer::Yes;
        }
        self.shell
            .offers(command)
            .unwrap_or_else(|| self.screen.offers(command))
    }

    fn can_resume_left_game(&self) -> bool {
        self.shell.cx.left_game.is_some() && self.screen.is_fresh(self.shell.cx.now_ms)
    }

    /// What would be lost if the program ended now, each kind once.
    fn unsaved(&self) -> Vec<Unsaved> {
        let mut unsaved = self.shell.unsaved();
        unsaved.extend(self.screen.unsaved());
        unsaved.sort();
        unsaved.dedup();
        unsaved
    }

    /// Closes the window, or asks first if something would be lost.
    fn exit(&mut self) {
        if self.shell.dialogs.asks_to_close() {
            return;
        }
        if !self.shell.cx.services.unsaved().is_empty() {
            self.shell.cx.services.flush(SHORT_WAIT);
        }
        self.shell.cx.unsaved = self.unsaved();
        if self.shell.cx.unsaved.is_empty() {
            self.shell.next = Some(Next::Quit);
        } else {
            self.shell.cx.open(Topic::Closing);
        }
    }

    /// Closes the window once nothing is left to ask about.
    pub fn update_closing(&mut self) {
        if self.shell.dialogs.asks_to_close() {
            self.shell.cx.unsaved = self.unsaved();
            if self.shell.cx.unsaved.is_empty() && self.shell.dialogs.waits_to_close() {
                self.shell.next = Some(Next::Quit);
            }
        }
    }

    /// What follows this screen. That waits until the clicks that were made on it have been played.
    pub fn take_next(&mut self) -> Option<Next> {
        let has_waiting_clicks = self.screen.unsaved() == Some(Unsaved::Clicks);
        if has_waiting_clicks && !self.shell.is_hurried {
            None
        } else {
            self.shell.next.take()
        }
    }

    pub fn scene(&self, layout: &Layout) -> Scene {
        self.screen
            .present(&self.shell.cx, self.shell.field(layout))
    }

    pub fn tree(&self, layout: &Layout, scene: Scene) -> Node<Part> {
        let scroll = if self.page_scroll.1 == length_of_advice(&scene) {
            self.page_scroll.0
        } else {
            0
        };
        let panel = Panel {
            tab: self.shell.tab,
            scroll,
            keys: &self.shell.cx.settings().keys,
            shown: &self.shell.cx.settings().figures_shown,
            records: self
                .shell
                .cx
                .records
                .get()
                .filter(|(spec, _)| *spec == self.shell.spec)
                .map(|(_, records)| records),
            offers: &|command| self.offers(command),
        };
        view::window(
            &self.shell,
            layout,
            scene,
            &|cell| self.screen.look(cell),
            panel,
        )
    }

    /// New words show from their beginning.
    pub fn scroll_page(&mut self, offset: i32) {
        self.page_scroll = (offset, length_of_advice(&self.scene(&self.shell.layout())));
    }

    pub fn tell_screen(&mut self, intent: Intent) {
        self.screen.take(intent, &mut self.shell.cx);
    }

    pub fn takes_moves(&self) -> bool {
        self.offers(Command::Press(Action::Open)) != Offer::No
    }

    /// Forgets the buttons that are held on the game.
    pub fn let_go(&mut self) {
        if let Holder::Game(_) | Holder::Finger { .. } =
            std::mem::take(&mut self.shell.viewport.holder)
        {
            self.tell_screen(Intent::LetGo);
        }
    }

    pub fn run(&mut self, command: Command) {
        let (layout, in_replay) = (self.shell.layout(), self.offers(Command::Back) != Offer::No);
        let (field, pointer) = (self.shell.field(&layout), self.shell.viewport.pointer);
        let under_pointer = pointer.and_then(|pos| field.cell_at(layout.place.locate(pos)));
        match command {
            _ if self.offers(command) == Offer::No => {}
            Command::Exit => self.exit(),
            Command::Undo if self.can_resume_left_game() => self.shell.resume_left_game(),
            Command::Scroll(by) => self.shell.viewport.scroll_to(field.scroll + by),
            Command::MoveCursor(by) if self.takes_moves() => {
                self.shell.viewport.move_cursor(field, by, under_pointer)
            }
            Command::MoveCursor(by) => self.run(Command::Scroll(Pos::new(
                by.x * CELL_PIXELS,
                by.y * CELL_PIXELS,
            ))),
            Command::Zoom(steps) => self.zoom(steps, &layout),
            Command::Press(_) if self.offers(Command::Pause) == Offer::On => {
                self.run(Command::Pause)
            }
            // With no cell to act on, the key only brings the cursor up.
            Command::Press(action) => match self.shell.viewport.cursor().or(under_pointer) {
                None => self.run(Command::MoveCursor(Pos::default())),
                Some(cell) => {
                    self.shell
                        .viewport
                        .cursor()
                        .inspect(|&cell| self.shell.viewport.bring_into_view(field, cell, 0));
                    self.press(action, cell);
                }
            },
            _ => {
                if self.shell.offers(command).is_none() || command == Command::Close {
                    self.tell_screen(Intent::Command(command));
                }
                self.shell.run(command, in_replay);
            }
        }
    }

    fn press(&mut self, action: Action, cell: Point) {
        let chords = action == Action::Open && self.shell.cx.settings().left_click_chords;
        let on_number = matches!(self.screen.look(cell), Look::Number(_));
        self.tell_screen(Intent::Click(
            if chords && on_number {
                Action::Chord
            } else {
                action
            },
            cell,
        ));
    }

    /// A window that shows the whole board follows the scale. Any other keeps its size, and the point
    /// under the pointer stays there.
    fn zoom(&mut self, steps: i32, before: &Layout) {
        let (shell, shown) = (&mut self.shell, before.place.project(before.chrome.field()));
        let pivot = shell
            .viewport
            .pointer
            .filter(|&pos| shown.contains(pos))
            .unwrap_or(shown.centre(Size::default()));
        let (scroll, arrangement) = (shell.field(before).scroll, &mut shell.arrangement);
        if before.chrome.scrolls() && !arrangement.fullscreen && !arrangement.desktop.maximised {
            shell.viewport.holds_size |= arrangement.resized.replace(before.wish).is_none();
        }
        shell.viewport.zoom =
            Some((before.place.scale + steps).clamp(1, MAX_SCALE * arrangement.desktop.density));
        let free = Arrangement {
            resized: None,
            ..*arrangement
        };
        if shell.viewport.holds_size
            && !free
                .lay_out(shell.cx.settings(), shell.spec, shell.viewport.zoom)
                .chrome
                .scrolls()
        {
            (*arrangement, shell.viewport.holds_size) = (free, false);
        }
        let offset = |layout: &Layout| layout.place.locate(pivot) - layout.chrome.field().corner();
        shell
            .viewport
            .scroll_to(scroll + offset(before) - offset(&shell.layout()));
    }

    /// Does all that has been asked for.
    pub fn grant_requests(&mut self) {
        while let Some(request) = self.shell.cx.next_request() {
            if let Some(command) = self.shell.grant(request) {
                self.run(command);
            }
        }
        if self.shell.menu.is_some()
            || !self.shell.dialogs.is_empty()
            || !self.takes_moves() && matches!(self.shell.viewport.holder, Holder::Game(_))
        {
            self.let_go();
        }
        if !self.takes_moves() {
            self.shell.viewport.hide_cursor();
        }
        // The clock stops or goes on at once, as the next input may be a click.
        let has_dialog = !self.shell.dialogs.is_empty();
        if has_dialog != self.shell.cx.has_dialog {
            self.shell.cx.has_dialog = has_dialog;
            self.screen.update(&mut self.shell.cx);
            self.grant_requests();
        }
    }
}
