//! A test's hold on the program's worker threads, by which it decides when their answers come.

use crate::app::jobs::{Jobs, Worker};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

/// Only a worker that is stuck makes a test wait this long.
const PATIENCE: Duration = Duration::from_secs(300);
/// A job may hand another job to a second worker, and that one to a third.
const LONGEST_CHAIN_OF_JOBS: usize = 3;

pub struct Workers {
    all: Vec<Worker>,
    /// The solver, the dealer and the history's writer, which are the ones that a player can be kept waiting by.
    urgent: Vec<Worker>,
}

/// Keeps some workers busy until it is dropped.
pub struct Hold {
    /// Each held worker is waiting for one of these channels to close.
    _channels: Vec<Sender<()>>,
}

impl Workers {
    pub fn of(jobs: &Jobs) -> Self {
        let urgent = vec![
            jobs.solver.clone(),
            jobs.dealer.clone(),
            jobs.history.writer.worker.clone(),
        ];
        let mut all = urgent.clone();
        all.extend([
            jobs.files.clone(),
            jobs.playouts.clone(),
            jobs.history.verdict_worker.clone(),
            jobs.history.analyst.clone(),
            jobs.history.drill_maker.clone(),
            jobs.history.checker.clone(),
            jobs.settings.worker.clone(),
            jobs.background_analysis.worker.clone(),
        ]);
        Self { all, urgent }
    }

    /// Waits until no worker has anything left to do.
    pub fn wait_until_idle(&self) {
        let started = Instant::now();
        for _ in 0..LONGEST_CHAIN_OF_JOBS {
            for worker in &self.all {
                worker.finish(PATIENCE);
                assert!(started.elapsed() < PATIENCE, "a worker is stuck");
            }
        }
    }

    pub fn hold_urgent(&self) -> Hold {
        hold(&self.urgent)
    }

    pub fn hold_all(&self) -> Hold {
        hold(&self.all)
    }
}

fn hold(workers: &[Worker]) -> Hold {
    let mut channels = Vec::new();
    for worker in workers {
        let (sender, receiver) = channel::<()>();
        worker.tell(move || _ = receiver.recv());
        channels.push(sender);
    }
    Hold {
        _channels: channels,
    }
}
