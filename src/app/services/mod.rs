//! The workers, which keep all that is slow from the thread that stamps the clicks.

mod archive;
mod record;
mod worker;

pub use archive::{Archive, Query};
pub use record::Record;
pub use worker::{Pending, Waker, Worker};

use crate::store::Folders;

pub struct Services {
    /// Hints, odds and deals, for the board that shows.
    pub solver: Worker,
    /// Files and folders that the player names.
    pub files: Worker,
    pub archive: Archive,
}

impl Services {
    pub fn new(folders: Folders, wake: Waker) -> Self {
        Self {
            solver: Worker::new(wake.clone()),
            files: Worker::new(wake.clone()),
            archive: Archive::new(folders, wake),
        }
    }
}
