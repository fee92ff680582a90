//! Carries a worker's answer to whoever asked for it.
//!
//! The answer belongs to the asker. When a screen or a dialog closes, its [`Pending`] is dropped, so a late answer
//! cannot reach the wrong screen. That also cancels a job from `Worker::ask`, but not a write to the history.

use crate::solver::Cancel;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// Calling this ends the window's wait for input, so that it collects the answers that have come.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// The asker's end: a place for one answer. By default it is empty, and waits for nothing.
pub struct Pending<T> {
    /// This is `Some` for as long as an answer is awaited.
    inbox: Option<Receiver<T>>,
    answer: Option<T>,
    cancel: Cancel,
}

/// The worker's end, through which it answers.
pub struct Reply<T> {
    sender: Sender<T>,
    wake: Waker,
    /// This is set once the asker no longer wants the answer.
    pub cancel: Cancel,
}

/// Makes the two ends for one answer.
pub fn answer_channel<T>(wake: Waker) -> (Pending<T>, Reply<T>) {
    let (sender, inbox) = channel();
    let cancel = Cancel::default();
    let pending = Pending {
        inbox: Some(inbox),
        answer: None,
        cancel: cancel.clone(),
    };
    let reply = Reply {
        sender,
        wake,
        cancel,
    };
    (pending, reply)
}

impl<T> Reply<T> {
    /// Hands the answer over and wakes the window, unless the asker has gone.
    pub fn send(&self, answer: T) {
        if self.sender.send(answer).is_ok() {
            (self.wake)();
        }
    }
}

impl<T> Pending<T> {
    pub fn is_waiting(&self) -> bool {
        self.inbox.is_some()
    }

    /// Returns the answer if it has just come. It is not kept for [`Self::get`].
    pub fn receive(&mut self) -> Option<T> {
        let answer = self.inbox.as_ref()?.try_recv().ok()?;
        self.inbox = None;
        Some(answer)
    }

    /// Keeps the answer for [`Self::get`], if it has just come.
    pub fn collect(&mut self) {
        if let Some(answer) = self.receive() {
            self.answer = Some(answer);
        }
    }

    /// The latest answer that was collected. After [`Self::renew`] it is the old answer, until the new one is
    /// collected.
    pub fn get(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// Waits for the answer of `next` instead, and keeps the last answer to show until that comes.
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
