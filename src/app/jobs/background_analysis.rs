//! Analyses the stored games in the background, from when that is first wanted.

use super::history::HistoryJobs;
use super::worker::Worker;
use crate::store::History;
use crate::store::progress::analysis::{analyse_some, unanalysed};
use crate::words::notices;
use std::sync::{Arc, Mutex};

#[derive(Clone)]
pub struct BackgroundAnalysis {
    pub worker: Worker,
    /// While it works: how many games are done, of how many.
    progress: Arc<Mutex<Option<(usize, usize)>>>,
}

impl BackgroundAnalysis {
    pub fn new(worker: Worker) -> Self {
        Self {
            worker,
            progress: Arc::default(),
        }
    }

    pub fn progress(&self) -> Option<(usize, usize)> {
        *self
            .progress
            .lock()
            .expect("nothing panics while it is held")
    }

    fn report(&self, progress: Option<(usize, usize)>) {
        *self
            .progress
            .lock()
            .expect("nothing panics while it is held") = progress;
        (self.worker.wake)();
    }

    pub fn catch_up(&self, archive: &HistoryJobs) {
        let (student, archive) = (self.clone(), archive.clone());
        self.worker.tell(move || {
            let tell = |mended| archive.tell_of_mending(mended);
            let history = History::new(&archive.folders, &tell);
            let work = || {
                let (mut done, total) = (0, unanalysed(&history)?);
                while done < total {
                    student.report(Some((done, total)));
                    let batch = analyse_some(&history)?;
                    done = if batch == 0 { total } else { done + batch };
                    archive.note_change();
                }
                anyhow::Ok(())
            };
            if let Err(error) = work() {
                archive.tell(notices::fault(&error));
            }
            student.report(None);
        });
    }
}
