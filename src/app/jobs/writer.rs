//! A worker whose writes are tried again, in order, until they succeed.

use super::worker::{Waker, Worker};
use crate::words::closing::Unsaved;
use crate::words::notices;
use anyhow::Result;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

const RETRY: Duration = Duration::from_secs(1);

type Write = Box<dyn FnMut() -> Result<()> + Send>;

#[derive(Default)]
struct Backlog {
    writes: VecDeque<Write>,
    has_a_timer: bool,
}

/// Clones share the thread and what is still to be written.
#[derive(Clone)]
pub struct Writer {
    pub worker: Worker,
    backlog: Arc<Mutex<Backlog>>,
    /// Apart from the backlog, so that asking never waits for a write.
    trouble: Arc<Mutex<Option<String>>>,
    /// For each write that is not done yet, in order: what the player would lose with it.
    stakes: Arc<Mutex<VecDeque<Option<Unsaved>>>>,
}

impl Writer {
    pub fn new(wake: Waker) -> Self {
        Self {
            worker: Worker::new(wake),
            backlog: Arc::default(),
            trouble: Arc::default(),
            stakes: Arc::default(),
        }
    }

    /// Why something is not written yet.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().expect("no job panics").clone()
    }

    pub fn has_backlog(&self) -> bool {
        !self.stakes.lock().expect("no job panics").is_empty()
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        self.stakes
            .lock()
            .expect("no job panics")
            .iter()
            .flatten()
            .copied()
            .collect()
    }

    /// `stake` is `None` for a write that the next start would make up for.
    pub fn write(
        &self,
        stake: Option<Unsaved>,
        write: impl FnMut() -> Result<()> + Send + 'static,
    ) {
        // The lock is held until the write is queued, so that both queues have the same order.
        let mut stakes = self.stakes.lock().expect("no job panics");
        stakes.push_back(stake);
        self.with_backlog(|backlog| backlog.writes.push_back(Box::new(write)));
    }

    /// Tries what is left at once.
    pub fn retry(&self) {
        if self.trouble().is_some() {
            self.with_backlog(|_| ());
        }
    }

    fn with_backlog(&self, change: impl FnOnce(&mut Backlog) + Send + 'static) {
        let writer = self.clone();
        self.worker.tell(move || {
            let mut backlog = writer.backlog.lock().expect("no job panics");
            change(&mut backlog);
            writer.catch_up(&mut backlog);
        });
    }

    fn catch_up(&self, backlog: &mut Backlog) {
        let mut trouble = None;
        while let (Some(write), None) = (backlog.writes.front_mut(), &trouble) {
            trouble = write().err().map(|error| notices::fault(&error));
            if trouble.is_none() {
                backlog.writes.pop_front();
                let stake = self.stakes.lock().expect("no job panics").pop_front();
                // A window that waits to close looks again.
                if stake.flatten().is_some() {
                    (self.worker.wake)();
                }
            }
        }
        if trouble.is_some() && !std::mem::replace(&mut backlog.has_a_timer, true) {
            let writer = self.clone();
            thread::spawn(move || {
                thread::sleep(RETRY);
                writer.with_backlog(|backlog| backlog.has_a_timer = false);
            });
        }
        if std::mem::replace(
            &mut *self.trouble.lock().expect("no job panics"),
            trouble.clone(),
        ) != trouble
        {
            (self.worker.wake)();
        }
    }
}
