//! Copies all that can be read of one history into another, and reports what could not be.
//!
//! The history that is read is the *source*, and it may be damaged. The one that is written is the *target*, and
//! it is sound. To mend a damaged history, the target is a new file that then takes its place. To import a backup,
//! the target is the player's own history.

mod games;
mod ownership;
mod pages;
mod progress;
mod report;
mod source;
mod table;

pub use games::Purpose;
pub use report::{Progress, Rescued};

use super::error::HistoryError;
use rusqlite::Connection;
use source::SourceHistory;
use std::path::Path;

/// Copies the history at `source_path` into `target`, which should be in a transaction so that it takes all or
/// nothing.
pub fn rescue(
    source_path: &Path,
    target: &Connection,
    purpose: Purpose,
) -> Result<Rescued, HistoryError> {
    let source = SourceHistory::open(source_path, target)?;
    let mut rescued = Rescued::default();
    let new_ids = games::copy(&source, target, purpose, &mut rescued)?;
    progress::copy(&source, target, &new_ids, &mut rescued)?;
    Ok(rescued)
}
