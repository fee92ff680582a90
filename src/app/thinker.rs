//! The solver's thread. An answer reaches only the question that is still waiting for it.

use super::worker::{Waker, Worker};
use crate::solver::Cancel;
use std::sync::mpsc::{Receiver, channel};

pub struct Thinker(Worker<(), ()>);

/// An answer on its way. Dropping it cancels the work.
pub struct Pending<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl Thinker {
    pub fn spawn(wake: Waker) -> Self {
        Self(Worker::spawn((), wake))
    }

    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Pending<T> {
        let (reply, answer) = channel();
        let cancel = Cancel::default();
        let theirs = cancel.clone();
        // The empty report does nothing but wake the window.
        self.0.run(move |()| if theirs.is_cancelled() { None } else { reply.send(work(theirs)).ok() });
        while self.0.report().is_some() {}
        Pending { answer, cancel }
    }
}

impl<T> Pending<T> {
    /// Takes the answer out of `slot` if it has come.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.try_recv().ok()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
