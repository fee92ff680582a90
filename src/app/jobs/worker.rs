//! A thread that runs jobs in order. An answer goes to whoever asked, and is dropped with them.

use crate::catalogue::Language;
use crate::solver::Cancel;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

/// Ends the window's wait for input, so that answers are collected.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

type Job = Box<dyn FnOnce() + Send>;

/// Its thread starts with its first job. Clones share the thread.
#[derive(Clone)]
pub struct Worker {
    jobs: Arc<OnceLock<Sender<Job>>>,
    pub wake: Waker,
}

impl Worker {
    pub fn new(wake: Waker) -> Self {
        Self {
            jobs: Arc::default(),
            wake,
        }
    }

    /// Work that is done whatever becomes of the asker.
    pub fn tell(&self, job: impl FnOnce() + Send + 'static) {
        // The job may word a notice, which has to be in the window's language.
        let language = Language::of_this_thread();
        let job = move || {
            language.use_on_this_thread();
            job();
        };
        let start = || {
            let (jobs, queue) = channel::<Job>();
            thread::spawn(move || queue.into_iter().for_each(|job| job()));
            jobs
        };
        self.jobs
            .get_or_init(start)
            .send(Box::new(job))
            .expect("no job panics");
    }

    /// Work that is cancelled if its answer is dropped.
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, reply) = Pending::new(self.wake.clone());
        let cancel = pending.cancel.clone();
        self.tell(move || {
            if !cancel.is_cancelled() {
                reply(work(cancel));
            }
        });
        pending
    }

    /// Waits, for at most `patience`, for the jobs that it has been given.
    pub fn finish(&self, patience: Duration) {
        if self.jobs.get().is_some() {
            let (done, finished) = channel::<()>();
            self.tell(move || drop(done));
            _ = finished.recv_timeout(patience);
        }
    }
}

/// A place for one answer: empty, waiting, or holding it.
pub struct Pending<T> {
    inbox: Option<Receiver<T>>,
    answer: Option<T>,
    cancel: Cancel,
}

impl<T> Pending<T> {
    /// With the way to answer it.
    pub fn new(wake: Waker) -> (Self, impl FnOnce(T)) {
        let (reply, inbox) = channel();
        let reply = move |answer| _ = reply.send(answer).map(|()| wake());
        (
            Self {
                inbox: Some(inbox),
                answer: None,
                cancel: Cancel::default(),
            },
            reply,
        )
    }

    pub fn is_waiting(&self) -> bool {
        self.inbox.is_some()
    }

    /// Hands the answer over if it has just come.
    pub fn receive(&mut self) -> Option<T> {
        let answer = self.inbox.as_ref()?.try_recv().ok()?;
        self.inbox = None;
        Some(answer)
    }

    /// Keeps the answer here, for [`Self::get`], if it has just come.
    pub fn collect(&mut self) {
        self.answer = self.receive().or(self.answer.take());
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// Waits for another answer, and keeps the last one to show until that comes.
    pub fn renew(&mut self, mut next: Self) {
        next.answer = self.answer.take();
        *self = next;
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self {
            inbox: None,
            answer: None,
            cancel: Cancel::default(),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
