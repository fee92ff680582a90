//! The workers, which keep all that is slow from the thread that stamps the clicks.

mod background_analysis;
mod history;
mod journal_sync;
mod played_game;
mod watched;
mod worker;
mod writer;

pub use history::{HistoryJobs, Query};
pub use played_game::PlayedGame;
pub use watched::Watched;
pub use worker::{Pending, Waker, Worker};

use crate::store::Folders;
use crate::words::closing::Unsaved;
use background_analysis::BackgroundAnalysis;
use journal_sync::JournalSync;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use writer::Writer;

pub struct Jobs {
    /// Hints and odds, for the board that shows.
    pub solver: Worker,
    /// Deals, and moves mines. Clicks wait for it, so it waits for no hint.
    pub dealer: Worker,
    /// Files and folders that the player names.
    pub files: Worker,
    pub history: HistoryJobs,
    pub background_analysis: BackgroundAnalysis,
    pub settings: Writer,
    pub journal_sync: JournalSync,
    /// What the workers have to tell the player.
    notices: Receiver<String>,
}

impl Jobs {
    pub fn new(folders: Folders, wake: Waker) -> Self {
        let ((tell, notices), worker) = (channel(), || Worker::new(wake.clone()));
        Self {
            solver: worker(),
            dealer: worker(),
            files: worker(),
            background_analysis: BackgroundAnalysis::new(worker()),
            history: HistoryJobs::new(folders, tell, wake.clone()),
            settings: Writer::new(wake.clone()),
            journal_sync: JournalSync::new(wake.clone()),
            notices,
        }
    }

    /// The next thing that a worker has to tell the player.
    pub fn next_notice(&self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    /// Why something could not be saved.
    pub fn trouble(&self) -> Option<String> {
        self.history
            .writer
            .trouble()
            .or_else(|| self.settings.trouble())
            .or_else(|| self.journal_sync.trouble())
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        [self.history.writer.unsaved(), self.settings.unsaved()].concat()
    }

    /// Gives what is not on the disk yet another try, and waits at most `patience` for that.
    pub fn flush(&self, patience: Duration) {
        let deadline = Instant::now() + patience;
        let writers = [&self.settings, &self.history.writer];
        for writer in writers {
            writer.retry();
        }
        for writer in writers {
            writer
                .worker
                .finish(deadline.saturating_duration_since(Instant::now()));
        }
    }
}
