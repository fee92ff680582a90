//! The workers, which keep all that is slow from the thread that stamps the clicks.

mod archive;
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
use scribe::Scribe;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use student::Student;

/// How long closing the window waits for the disk. A game that is not stored by then has its journal.
const CLOSING: Duration = Duration::from_millis(700);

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
            notices,
        }
    }

    /// Why something could not be saved.
    pub fn trouble(&self) -> Option<String> {
        self.archive.scribe.trouble().or_else(|| self.settings.trouble())
    }

    /// Gives what is not on the disk yet a last try.
    pub fn finish(&self) {
        let (scribes, deadline) = ([&self.settings, &self.archive.scribe], Instant::now() + CLOSING);
        scribes.iter().for_each(|scribe| scribe.retry());
        // Settings have nowhere else to wait.
        self.settings.worker.finish(Duration::MAX);
        self.archive.scribe.worker.finish(deadline.saturating_duration_since(Instant::now()));
    }
}
