//! A thread that takes slow work off the one that draws.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

/// Ends the window's wait for input, so that it collects a worker's reports.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

type Job<S, R> = Box<dyn FnOnce(&mut S) -> Option<R> + Send>;

/// Runs jobs in order on a state `S`. A job may answer with a report `R`.
pub struct Worker<S, R> {
    jobs: Sender<Job<S, R>>,
    reports: Receiver<R>,
    thread: JoinHandle<()>,
}

impl<S: Send + 'static, R: Send + 'static> Worker<S, R> {
    pub fn spawn(mut state: S, wake: Waker) -> Self {
        let (jobs, queue) = channel::<Job<S, R>>();
        let (outbox, reports) = channel();
        let thread = thread::spawn(move || {
            for report in queue.into_iter().filter_map(|job| job(&mut state)) {
                if outbox.send(report).is_ok() {
                    wake();
                }
            }
        });
        Self { jobs, reports, thread }
    }

    pub fn run(&self, job: impl FnOnce(&mut S) -> Option<R> + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the worker lives until it is finished");
    }

    pub fn report(&self) -> Option<R> {
        self.reports.try_recv().ok()
    }

    /// Waits for the jobs that are left.
    pub fn finish(self) {
        drop((self.jobs, self.reports));
        self.thread.join().expect("no job panics");
    }
}
