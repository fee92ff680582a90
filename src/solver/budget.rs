//! Limits how much work and memory the solver may use.
//!
//! Work is counted in steps and never in time, so that an answer is the same on every machine. Each
//! algorithm pays for what it does with [`Budget::spend`], and stops when that fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// This many steps take a few seconds.
const DEFAULT_STEPS: u64 = 3_000_000_000;
/// Tables may take 720 MiB. With the board, the answer and the allocator's waste, that is under 1 GiB.
const MAX_BYTES: usize = 720 * 1024 * 1024;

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

/// The work was given up. The budget ran out, it was cancelled, or the position could not be counted exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// The steps and the memory that are left. A step is about one multiply-add, or a nanosecond.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    bytes: usize,
    cancel: Option<Cancel>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(DEFAULT_STEPS)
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

    /// The same budget, in which [`Self::spend`] also fails once `cancel` has been used.
    pub fn until(self, cancel: Cancel) -> Self {
        Self {
            cancel: Some(cancel),
            ..self
        }
    }

    /// Lets one part of the work spend at most `steps`, so that it cannot starve the rest.
    pub fn at_most<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let set_aside = self.steps.saturating_sub(steps);
        self.steps -= set_aside;
        let outcome = work(self);
        self.steps += set_aside;
        outcome
    }

    pub fn steps_left(&self) -> u64 {
        self.steps
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Counts some memory as in use, until the end of the [`Self::scope`] that this is called in.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Exhausted> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(Exhausted)?;
        Ok(())
    }

    /// Runs `work`, and then counts all the memory that it held as free again.
    pub fn scope<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let bytes = self.bytes;
        let outcome = work(self);
        self.bytes = bytes;
        outcome
    }

    /// Pays for some work. Once this has failed, no steps are left for anything smaller either,
    /// until an enclosing [`Self::at_most`] ends and gives back the steps that it set aside.
    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let steps = steps as u64;
        if steps > self.steps || self.is_cancelled() {
            self.steps = 0;
            return Err(Exhausted);
        }
        self.steps -= steps;
        Ok(())
    }
}
