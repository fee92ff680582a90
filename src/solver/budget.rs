//! Work is bounded in steps and never in time, so that an answer is the same on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Lets another thread stop work whose answer is no longer wanted.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The budget ran out, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// A step is about one multiply-add, or a nanosecond.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    cancel: Option<Cancel>,
}

impl Default for Budget {
    /// A few seconds, and some hundreds of megabytes.
    fn default() -> Self {
        Self::of(3_000_000_000)
    }
}

impl Budget {
    pub fn of(steps: u64) -> Self {
        Self { steps, cancel: None }
    }

    pub fn until(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Sets up to `steps` aside for one part of the work, so that it cannot starve the rest.
    pub fn portion(&mut self, steps: u64) -> Self {
        let steps = steps.min(self.steps);
        self.steps -= steps;
        Self { steps, cancel: self.cancel.clone() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let left = self.steps.checked_sub(steps as u64).filter(|_| !self.is_cancelled());
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(Exhausted)
    }
}
