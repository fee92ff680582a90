//! The part of the [`App`] that closes the window, and knows what would be lost by that.

use super::App;
use crate::app::close_guard::CloseGuard;
use crate::app::navigator::Next;
use crate::app::screens::Screen;
use crate::words::closing::Unsaved;

impl App {
    /// Closes the window, or asks first if something would be lost.
    pub(super) fn exit(&mut self, screen: &dyn Screen) {
        if CloseGuard::is_asking(&self.dialogs) {
            return;
        }
        CloseGuard::wait_briefly(&self.cx.jobs);
        let unsaved = self.unsaved(screen);
        if unsaved.is_empty() {
            self.navigator.set_next(Next::Quit);
        } else {
            self.close_guard
                .ask(unsaved, self.trouble(screen), &mut self.cx);
        }
    }

    pub(super) fn update_closing(&mut self, screen: &dyn Screen) {
        if !CloseGuard::is_asking(&self.dialogs) {
            return;
        }
        let unsaved = self.unsaved(screen);
        let trouble = self.trouble(screen);
        let can_close = self
            .close_guard
            .update(unsaved, trouble, &mut self.dialogs, &mut self.cx);
        if can_close {
            self.navigator.set_next(Next::Quit);
        }
    }

    /// What would be lost if the program ended now, each kind once.
    fn unsaved(&self, screen: &dyn Screen) -> Vec<Unsaved> {
        let mut unsaved = self.cx.jobs.unsaved();
        unsaved.extend(self.dialogs.unsaved());
        unsaved.extend(screen.unsaved());
        if self.navigator.has_unsaved_game() {
            unsaved.push(Unsaved::Game);
        }
        unsaved.sort();
        unsaved.dedup();
        unsaved
    }

    /// Why something could not be saved, or `None` if no saving is failing.
    pub(super) fn trouble(&self, screen: &dyn Screen) -> Option<String> {
        self.cx.jobs.trouble().or_else(|| screen.trouble())
    }
}
