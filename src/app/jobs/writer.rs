//! A worker for writes that must not be lost.
//!
//! A write can fail, as when the disk is full or another program holds the history. It then stays at the head of the
//! backlog and is tried again each second and at each new write, while later writes wait behind it so that their order
//! is kept.

use super::pending::Waker;
use super::worker::Worker;
use crate::catalogue::Language;
use crate::words::closing::Unsaved;
use crate::words::notices;
use anyhow::Result;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const RETRY_DELAY: Duration = Duration::from_secs(1);

type Write = Box<dyn FnMut() -> Result<()> + Send>;

/// The writes that are not done yet. Only the worker locks this, and it holds the lock while it writes.
#[derive(Default)]
struct Backlog {
    writes: VecDeque<Write>,
    is_retry_scheduled: bool,
}

/// What the drawing thread asks about. It has a lock of its own, so that asking never waits for a write.
#[derive(Default)]
struct WriterStatus {
    /// For each write that is not done yet, in order, this has what the player would lose with it, as given to
    /// [`Writer::write`].
    at_stake: VecDeque<Option<Unsaved>>,
    trouble: Option<String>,
}

/// Clones share the thread and the backlog.
#[derive(Clone)]
pub struct Writer {
    pub worker: Worker,
    backlog: Arc<Mutex<Backlog>>,
    status: Arc<Mutex<WriterStatus>>,
}

impl Writer {
    pub fn new(wake: Waker) -> Self {
        Self {
            worker: Worker::new(wake),
            backlog: Arc::default(),
            status: Arc::default(),
        }
    }

    fn status(&self) -> MutexGuard<'_, WriterStatus> {
        self.status.lock().expect("no job panics")
    }

    /// Says why the latest write failed, or gives `None` if it succeeded.
    pub fn trouble(&self) -> Option<String> {
        self.status().trouble.clone()
    }

    /// Whether any write is still to be done.
    pub fn has_backlog(&self) -> bool {
        !self.status().at_stake.is_empty()
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        self.status().at_stake.iter().flatten().copied().collect()
    }

    /// Queues a write, which is called until it succeeds.
    ///
    /// `at_stake` is what the player loses if it never does. It is `None` if the next start would make up for it.
    pub fn write(
        &self,
        at_stake: Option<Unsaved>,
        write: impl FnMut() -> Result<()> + Send + 'static,
    ) {
        // The lock is held until the write is queued, so that both queues have the same order.
        let mut status = self.status();
        status.at_stake.push_back(at_stake);
        self.change_backlog_and_write(|backlog| backlog.writes.push_back(Box::new(write)));
    }

    /// Tries a failed write again now, without waiting for its next turn.
    pub fn retry(&self) {
        if self.trouble().is_some() {
            self.change_backlog_and_write(|_| ());
        }
    }

    /// Has the worker make a change to the backlog, and then write as much of it as it can.
    fn change_backlog_and_write(&self, change: impl FnOnce(&mut Backlog) + Send + 'static) {
        let writer = self.clone();
        self.worker.tell(move || {
            let mut backlog = writer.backlog.lock().expect("no job panics");
            change(&mut backlog);
            match writer.write_all(&mut backlog) {
                Ok(()) => writer.set_trouble(None),
                Err(error) => {
                    writer.schedule_retry(&mut backlog);
                    writer.set_trouble(Some(notices::fault(&error)));
                }
            }
        });
    }

    /// Does the writes in order, and stops at the first that fails.
    fn write_all(&self, backlog: &mut Backlog) -> Result<()> {
        while let Some(write) = backlog.writes.front_mut() {
            write()?;
            backlog.writes.pop_front();
            let saved = self.status().at_stake.pop_front().flatten();
            if saved.is_some() {
                // The window may be waiting for this before it closes.
                (self.worker.wake)();
            }
        }
        Ok(())
    }

    /// The delay passes on a thread of its own, so that the worker can answer queries meanwhile.
    fn schedule_retry(&self, backlog: &mut Backlog) {
        if backlog.is_retry_scheduled {
            return;
        }
        backlog.is_retry_scheduled = true;
        let writer = self.clone();
        let language = Language::of_this_thread();
        thread::spawn(move || {
            language.use_on_this_thread();
            thread::sleep(RETRY_DELAY);
            writer.change_backlog_and_write(|backlog| backlog.is_retry_scheduled = false);
        });
    }

    fn set_trouble(&self, trouble: Option<String>) {
        if self.trouble() != trouble {
            self.status().trouble = trouble;
            (self.worker.wake)();
        }
    }
}
