//! Forces the journal of a game in progress onto the disk, so that a power cut costs only the last few seconds of it.
//!
//! The drawing thread only hands each move to the system, which is quick. Waiting for the disk is slow, so a worker
//! does that, once for all the moves of a few seconds.

use super::pending::Waker;
use super::worker::Worker;
use crate::store::Journal;
use crate::words::notices;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Moves gather for this long before they are synced.
const DELAY: Duration = Duration::from_secs(2);

/// Clones share the thread and the files that are due.
#[derive(Clone)]
pub struct JournalSync {
    worker: Worker,
    /// The journals that have been written to since the last sync.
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

    /// Notes that a journal was written to, so that it is synced soon.
    pub fn schedule(&self, journal: &Path) {
        let mut due = self.due.lock().expect("no job panics");
        let is_sync_scheduled = !due.is_empty();
        if !is_sync_scheduled {
            let sync = self.clone();
            self.worker.tell(move || {
                thread::sleep(DELAY);
                sync.sync_now();
            });
        }
        due.insert(journal.to_owned());
    }

    /// Syncs the journals that are due, on the calling thread.
    pub fn sync_now(&self) {
        let due = std::mem::take(&mut *self.due.lock().expect("no job panics"));
        let trouble = sync_all(&due).err().map(|error| notices::fault(&error));
        let mut shown = self.trouble.lock().expect("no job panics");
        if *shown != trouble {
            *shown = trouble;
            (self.worker.wake)();
        }
    }

    /// Says why the latest sync failed, or gives `None` if it succeeded.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().expect("no job panics").clone()
    }
}

fn sync_all(journals: &BTreeSet<PathBuf>) -> Result<()> {
    for path in journals {
        Journal::sync(path).with_context(|| notices::cannot_save(path))?;
    }
    Ok(())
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
        sync.worker.finish(Duration::from_secs(60));
        assert!(sync.trouble().unwrap().contains("cannot be saved"));

        std::fs::write(folder.path().join("live.game"), "moves").unwrap();
        sync.schedule(&folder.path().join("live.game"));
        sync.schedule(&folder.path().join("already-stored.game"));
        sync.sync_now();
        assert_eq!(sync.trouble(), None);
    }
}
