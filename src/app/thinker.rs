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

/// A place for one answer: empty, waiting, or holding it.
pub struct Awaited<T> {
    pending: Option<Pending<T>>,
    answer: Option<T>,
}

impl<T> Default for Awaited<T> {
    fn default() -> Self {
        Self { pending: None, answer: None }
    }
}

impl<T> From<Pending<T>> for Awaited<T> {
    fn from(pending: Pending<T>) -> Self {
        Self { pending: Some(pending), answer: None }
    }
}

impl<T> Awaited<T> {
    pub fn collect(&mut self) {
        self.answer = self.answer.take().or_else(|| Pending::collect(&mut self.pending));
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
