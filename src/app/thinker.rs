//! A thread for the solver. An answer reaches only the question that is still waiting for it.

use super::worker::{Waker, Worker};
use crate::solver::Cancel;
use std::convert::Infallible;
use std::sync::mpsc::{Receiver, channel};

pub struct Thinker {
    worker: Worker<(), Infallible>,
    wake: Waker,
}

impl Thinker {
    pub fn spawn(wake: Waker) -> Self {
        Self { worker: Worker::spawn((), wake.clone()), wake }
    }

    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Awaited<T> {
        let ((reply, inbox), cancel) = (channel(), Cancel::default());
        let (theirs, wake) = (cancel.clone(), self.wake.clone());
        self.worker.run(move |()| {
            if !theirs.is_cancelled() && reply.send(work(theirs)).is_ok() {
                wake();
            }
            None
        });
        Awaited { inbox: Some(inbox), answer: None, cancel }
    }
}

/// A place for one answer: empty, waiting, or holding it. Dropping it cancels the work.
pub struct Awaited<T> {
    inbox: Option<Receiver<T>>,
    answer: Option<T>,
    cancel: Cancel,
}

impl<T> Awaited<T> {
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
        if let Some(answer) = self.receive() {
            self.answer = Some(answer);
        }
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }
}

impl<T> Default for Awaited<T> {
    fn default() -> Self {
        Self { inbox: None, answer: None, cancel: Cancel::default() }
    }
}

impl<T> Drop for Awaited<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
