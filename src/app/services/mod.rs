//! The workers, which keep all that is slow from the thread that stamps the clicks.

mod archive;
mod journal_sync;
mod record;
mod scribe;
mod student;
mod watched;
mod worker;

pub use archive::{Archive, Query};
pub use record::Record;
pub use watched::Watched;
pub use worker::{Pending, Waker, Worker};

use crate::store::Folders;
use crate::words::closing::Unsaved;
use journal_sync::JournalSync;
use scribe::Scribe;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use student::Student;

pub struct Services {
    /// Hints and odds, for the board that shows.
    pub solver: Worker,
    /// Deals, and moves mines. Clicks wait for it, so it waits for no hint.
    pub dealer: Worker,
    /// Files and folders that the player names.
    pub files: Worker,
    pub archive: Archive,
    pub student: Student,
    pub settings: Scribe,
    pub journal_sync: JournalSync,
    /// What the workers have to tell the player.
    pub notices: Receiver<String>,
}

impl Services {
    pub fn new(folders: Folders, wake: Waker) -> Self {
        let ((tell, notices), worker) = (channel(), || Worker::new(wake.clone()));
        Self {
            solver: worker(),
            dealer: worker(),
            files: worker(),
            student: Student::new(worker()),
            archive: Archive::new(folders, tell, wake.clone()),
            settings: Scribe::new(wake.clone()),
            journal_sync: JournalSync::new(wake.clone()),
            notices,
        }
    }

    /// Why something could not be saved.
    pub fn trouble(&self) -> Option<String> {
        self.archive
            .scribe
            .trouble()
            .or_else(|| self.settings.trouble())
            .or_else(|| self.journal_sync.trouble())
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        [self.archive.scribe.unsaved(), self.settings.unsaved()].concat()
    }

    /// Gives what is not on the disk yet another try, and waits at most `patience` for that.
    pub fn flush(&self, patience: Duration) {
        let deadline = Instant::now() + patience;
        let scribes = [&self.settings, &self.archive.scribe];
        for scribe in scribes {
            scribe.retry();
        }
        for scribe in scribes {
            scribe
                .worker
                .finish(deadline.saturating_duration_since(Instant::now()));
        }
    }
}
