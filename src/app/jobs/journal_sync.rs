//! Forces the journal of a game in progress onto the disk, so that a power cut does not cost the game.
//!
//! The drawing thread only hands each move to the system, which is quick. Waiting for the disk is slow, so a worker
//! does that, once for all the moves of a few seconds.

use super::worker::{Waker, Worker};
use crate::store::Journal;
use crate::words::notices;
use anyhow::Context;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How long moves gather before they are synced.
const DELAY: Duration = Duration::from_secs(2);

/// Clones share the thread and the files that are due.
#[derive(Clone)]
pub struct JournalSync {
    worker: Worker,
    due: Arc<Mutex<BTreeSet<PathBuf>>>,
    trouble: Arc<Mutex<Option<String>>>,
}

impl JournalSync {
    pub fn new(wake: Waker) -> Self {
        Self {
            worker: Worker::new(wake),
            due: Arc::default(),
            trouble: Arc::default(),
        }
    }

    /// Has a journal that was just written to synced soon.
    pub fn schedule(&self, journal: &Path) {
        let mut due = self.due.lock().expect("no job panics");
        if due.is_empty() {
            let sync = self.clone();
            self.worker.tell(move || {
                thread::sleep(DELAY);
                sync.sync_now();
            });
        }
        due.insert(journal.to_owned());
    }

    pub fn sync_now(&self) {
        let due = std::mem::take(&mut *self.due.lock().expect("no job panics"));
        let synced = due
            .iter()
            .try_for_each(|path| Journal::sync(path).with_context(|| notices::cannot_save(path)));
        let trouble = synced.err().map(|error| notices::fault(&error));
        let mut shown = self.trouble.lock().expect("no job panics");
        if *shown != trouble {
            *shown = trouble;
            (self.worker.wake)();
        }
    }

    /// Why the latest sync failed.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().expect("no job panics").clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    #[test]
    fn a_journal_is_synced_unasked_and_only_a_real_failure_is_trouble() {
        let folder = TempDir::new().unwrap();
        let sync = JournalSync::new(Arc::new(|| ()));
        // A folder cannot be opened for writing, so the failure shows that the worker tried.
        sync.schedule(folder.path());
        sync.worker.finish(Duration::MAX);
        assert!(sync.trouble().unwrap().contains("cannot be saved"));

        std::fs::write(folder.path().join("live.game"), "moves").unwrap();
        sync.schedule(&folder.path().join("live.game"));
        sync.schedule(&folder.path().join("already-stored.game"));
        sync.sync_now();
        assert_eq!(sync.trouble(), None);
    }
}
