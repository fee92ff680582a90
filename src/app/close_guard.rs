//! Keeps the window open while closing it would lose something, unless the player chooses otherwise.

use super::context::Context;
use super::dialog_stack::DialogStack;
use super::dialogs::{self, closing::ClosingDialog};
use super::jobs::Jobs;
use crate::words::closing::Unsaved;
use std::time::Duration;

/// How long closing waits for the disk before it asks the player, or when nothing would be lost.
const SHORT_WAIT: Duration = Duration::from_millis(700);
/// How much longer the ending program waits for a write that would be lost, unless the player chose Close Anyway.
/// Nobody can be asked by then, as after a signal.
const LONG_WAIT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct CloseGuard {
    /// What the Closing dialog says would be lost.
    listed: Vec<Unsaved>,
    /// The player has pressed Close Anyway.
    is_overruled: bool,
}

impl CloseGuard {
    /// Gives any writes a moment, as most are done long before a dialog could be read.
    pub fn wait_briefly(jobs: &Jobs) {
        if !jobs.unsaved().is_empty() {
            jobs.flush(SHORT_WAIT);
        }
    }

    pub fn is_asking(dialogs: &DialogStack) -> bool {
        dialogs.has::<ClosingDialog>()
    }

    /// Opens the dialog that says what would be lost. `trouble` is why saving fails, or `None` if it is merely slow.
    pub fn ask(&mut self, unsaved: Vec<Unsaved>, trouble: Option<String>, cx: &mut Context) {
        dialogs::open(ClosingDialog::new(unsaved.clone(), trouble), cx);
        self.listed = unsaved;
    }

    /// Keeps the dialog's list true while the saving goes on. Returns whether the window can now close.
    pub fn update(
        &mut self,
        unsaved: Vec<Unsaved>,
        trouble: Option<String>,
        dialogs: &mut DialogStack,
        cx: &mut Context,
    ) -> bool {
        // A message that has opened over the question has to be read first.
        if !dialogs.top_is::<ClosingDialog>() {
            return false;
        }
        if unsaved.is_empty() {
            return true;
        }
        if unsaved != self.listed {
            dialogs.close_top();
            self.ask(unsaved, trouble, cx);
        }
        false
    }

    pub fn overrule(&mut self) {
        self.is_overruled = true;
    }

    pub fn is_overruled(&self) -> bool {
        self.is_overruled
    }

    /// Puts everything on the disk as the program ends, and returns what could not be.
    pub fn finish(self, jobs: &Jobs) -> Vec<Unsaved> {
        jobs.journal_sync.sync_now();
        jobs.flush(SHORT_WAIT);
        if !self.is_overruled && !jobs.unsaved().is_empty() {
            jobs.flush(LONG_WAIT);
        }
        jobs.unsaved()
    }
}
