//! The window's worker threads, which do the slow work.
//!
//! SDL stamps a click with the time at which the drawing thread takes it in. Anything that held that thread up would
//! shift the times of a game, so it hands slow work out as jobs, and collects their answers from a [`Pending`].
//!
//! Each [`Worker`] runs its jobs in order. There are several, so that a job waits only behind those of its own worker.

mod background_analysis;
mod history;
mod journal_sync;
mod pending;
mod played_game;
mod seeds;
mod sharpening;
#[cfg(test)]
mod tests;
mod watched;
mod worker;
mod writer;

pub use history::{HistoryJobs, Query};
pub use pending::{Pending, Waker};
pub use played_game::PlayedGame;
pub use seeds::SeedSource;
pub use sharpening::Sharpening;
pub use watched::Watched;
pub use worker::Worker;

use crate::store::Folders;
use crate::words::closing::Unsaved;
use background_analysis::BackgroundAnalysis;
use journal_sync::JournalSync;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use writer::Writer;

/// All the workers of the window.
pub struct Jobs {
    /// This works out hints, odds, proofs and the fewest clicks for the board that shows.
    pub solver: Worker,
    /// This ranks guesses, which can go on for a minute, and so must not hold up a hint.
    pub playouts: Worker,
    /// This deals boards and moves mines. Clicks wait for it, so it must never wait for a hint.
    pub dealer: Worker,
    /// This reads and writes the files and folders that the player names, and reads pasted boards.
    pub files: Worker,
    pub history: HistoryJobs,
    pub background_analysis: BackgroundAnalysis,
    /// This saves the settings.
    pub settings: Writer,
    pub journal_sync: JournalSync,
    /// What the workers have to tell the player.
    notices: Receiver<String>,
    seeds: SeedSource,
}

impl Jobs {
    pub fn new(folders: Folders, wake: Waker, seeds: SeedSource) -> Self {
        let (notice_sender, notices) = channel();
        Self {
            solver: Worker::new(wake.clone()),
            playouts: Worker::new(wake.clone()),
            dealer: Worker::new(wake.clone()),
            files: Worker::new(wake.clone()),
            history: HistoryJobs::new(folders, notice_sender, wake.clone(), seeds.clone()),
            background_analysis: BackgroundAnalysis::new(wake.clone()),
            settings: Writer::new(wake.clone()),
            journal_sync: JournalSync::new(wake),
            notices,
            seeds,
        }
    }

    /// The seed for a new random board.
    pub fn fresh_seed(&self) -> u64 {
        (self.seeds)()
    }

    /// The next thing that a worker has to tell the player.
    pub fn next_notice(&self) -> Option<String> {
        self.notices.try_recv().ok()
    }

    /// Says why something could not be saved, or gives `None` if all is well.
    pub fn trouble(&self) -> Option<String> {
        self.history
            .writer
            .trouble()
            .or_else(|| self.settings.trouble())
            .or_else(|| self.journal_sync.trouble())
    }

    /// What the unfinished writes to the history and the settings would lose if the program ended now.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        [self.history.writer.unsaved(), self.settings.unsaved()].concat()
    }

    /// Tries failed writes to the settings and the history again, and waits at most `patience` in all for their two
    /// workers. It syncs no journal.
    pub fn flush(&self, patience: Duration) {
        let deadline = Instant::now() + patience;
        let writers = [&self.settings, &self.history.writer];
        for writer in writers {
            writer.retry();
        }
        for writer in writers {
            let time_left = deadline.saturating_duration_since(Instant::now());
            writer.worker.finish(time_left);
        }
    }
}
