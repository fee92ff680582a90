//! Analyses the stored games that were not analysed when they ended, such as imported ones.
//!
//! That can take minutes for a large import, so it starts only when a dialog needs the findings.

use super::history::HistoryJobs;
use super::pending::Waker;
use super::worker::Worker;
use crate::coach::analysis::{analyse_some, unanalysed};
use crate::store::History;
use crate::words::notices;
use anyhow::Result;
use std::sync::{Arc, Mutex};

/// Clones share the thread and its progress.
#[derive(Clone)]
pub struct BackgroundAnalysis {
    pub worker: Worker,
    progress: Arc<Mutex<Option<(usize, usize)>>>,
}

impl BackgroundAnalysis {
    pub fn new(wake: Waker) -> Self {
        Self {
            worker: Worker::new(wake),
            progress: Arc::default(),
        }
    }

    /// How many games are done, and how many there are in all. It is `None` unless the analysis is running.
    pub fn progress(&self) -> Option<(usize, usize)> {
        *self.progress.lock().expect("no job panics")
    }

    /// Starts to analyse all the games that are left. The history's revision goes up with each batch.
    pub fn catch_up(&self, jobs: &HistoryJobs) {
        let analysis = self.clone();
        let jobs = jobs.clone();
        self.worker.tell(move || {
            // A game that has just ended is being analysed already, and must not be taken for one that is left.
            jobs.wait_for_findings();
            if let Err(error) = analysis.analyse_all(&jobs) {
                jobs.tell(notices::fault(&error));
            }
            analysis.set_progress(None);
        });
    }

    fn analyse_all(&self, jobs: &HistoryJobs) -> Result<()> {
        let on_mended = |mended| jobs.tell_of_mending(mended);
        let history = History::new(&jobs.folders, &on_mended);
        let total = unanalysed(&history)?;
        let mut done = 0;
        while done < total {
            self.set_progress(Some((done, total)));
            let batch = analyse_some(&history)?;
            jobs.note_change();
            if batch == 0 {
                // The rest were deleted, or another program has analysed them.
                break;
            }
            done += batch;
        }
        Ok(())
    }

    fn set_progress(&self, progress: Option<(usize, usize)>) {
        *self.progress.lock().expect("no job panics") = progress;
        (self.worker.wake)();
    }
}
