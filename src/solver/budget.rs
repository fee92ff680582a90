//! Work is bounded in steps and bytes and never in time, so that an answer is the same on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// With the board, the answer and the allocator's waste, this stays under a gibibyte.
const MAX_BYTES: usize = 720 << 20;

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
    /// What is left for tables.
    bytes: usize,
    cancel: Option<Cancel>,
}

impl Default for Budget {
    /// A few seconds.
    fn default() -> Self {
        Self::of(3_000_000_000)
    }
}

impl Budget {
    pub fn of(steps: u64) -> Self {
        Self {
            steps,
            bytes: MAX_BYTES,
            cancel: None,
        }
    }

    pub fn until(self, cancel: Cancel) -> Self {
        Self {
            cancel: Some(cancel),
            ..self
        }
    }

    /// Lets one part of the work spend at most `steps`, so that it cannot starve the rest.
    pub fn at_most<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.steps.saturating_sub(steps);
        self.steps -= kept;
        let outcome = work(self);
        self.steps += kept;
        outcome
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Accounts for memory until the end of the [`Self::scope`] that it is called in.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Exhausted> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(Exhausted)?;
        Ok(())
    }

    /// What `work` holds is free again after it.
    pub fn scope<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let bytes = self.bytes;
        let outcome = work(self);
        self.bytes = bytes;
        outcome
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let left = self
            .steps
            .checked_sub(steps as u64)
            .filter(|_| !self.is_cancelled());
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(Exhausted)
    }
}
