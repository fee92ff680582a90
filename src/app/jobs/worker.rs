//! A thread that runs jobs one after another, in the order in which they were given.

use super::pending::{Pending, Waker, answer_channel};
use crate::catalogue::Language;
use crate::solver::Cancel;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

/// A handle to one thread. Clones share the thread, which starts with its first job and ends with the last handle.
#[derive(Clone)]
pub struct Worker {
    queue: Arc<OnceLock<Sender<Job>>>,
    pub wake: Waker,
}

impl Worker {
    pub fn new(wake: Waker) -> Self {
        Self {
            queue: Arc::default(),
            wake,
        }
    }

    /// Queues a job that has no answer. It is done whatever becomes of the caller, unless the program ends first.
    pub fn tell(&self, job: impl FnOnce() + Send + 'static) {
        // The job may word a notice, which has to be in the window's language.
        let language = Language::of_this_thread();
        let job = Box::new(move || {
            language.use_on_this_thread();
            job();
        });
        let queue = self.queue.get_or_init(start_thread);
        queue.send(job).expect("no job panics");
    }

    /// Queues a job that has an answer. If the [`Pending`] is dropped, a job that has not started is skipped, and
    /// one that has can see it in its [`Cancel`].
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, reply) = answer_channel(self.wake.clone());
        self.tell(move || {
            if !reply.cancel.is_cancelled() {
                reply.send(job(reply.cancel.clone()));
            }
        });
        pending
    }

    /// Waits until the jobs that have been queued so far are done, but for no longer than `patience`.
    pub fn finish(&self, patience: Duration) {
        let has_started = self.queue.get().is_some();
        if has_started {
            // Nothing is ever sent. The wait ends when this last job drops the sender.
            let (sender, receiver) = channel::<()>();
            self.tell(move || drop(sender));
            _ = receiver.recv_timeout(patience);
        }
    }
}

fn start_thread() -> Sender<Job> {
    let (queue, jobs) = channel::<Job>();
    thread::spawn(move || {
        for job in jobs {
            job();
        }
    });
    queue
}
