//! Reads one file of an import, and tells what it holds.

use crate::catalogue::message;
use crate::formats::{Contents, Format, ReadError, Set, read_contents};
use crate::store::history::Entry;
use anyhow::{Result, bail};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Every SQLite database starts with these bytes.
const SQLITE_SIGNATURE: [u8; 16] = *b"SQLite format 3\0";

pub enum FileContents {
    Game(Box<Entry>),
    /// The file holds many games.
    Set(Set),
    /// The file is another history, such as a backup.
    History,
    /// The file holds something else, and the player did not expect it to be a replay.
    NotAReplay,
}

/// A file that may hold games.
pub struct Candidate {
    pub path: PathBuf,
    pub size: u64,
    /// It is a text file that was found in a folder. It may be a replay, but it is no error if it is not.
    is_optional: bool,
}

impl Candidate {
    /// `is_optional` says that it is no error if the file turns out not to be a replay.
    pub fn new(path: PathBuf, is_optional: bool) -> Self {
        Self {
            size: path.metadata().map_or(0, |metadata| metadata.len()),
            path,
            is_optional,
        }
    }

    pub fn read(&self) -> Result<FileContents> {
        // Only a regular file is checked for SQLite's signature, as a pipe can be read only once.
        let may_be_a_history = !self.is_optional && self.path.is_file();
        if may_be_a_history && has_sqlite_signature(&self.path) {
            return Ok(FileContents::History);
        }
        match read_contents(&self.path) {
            Ok(Contents::Replay(replay)) => Ok(FileContents::Game(Box::new(Entry::of(&replay)))),
            Ok(Contents::Set(set)) => Ok(FileContents::Set(set)),
            // A damaged history may have lost its signature, so its name has to do.
            _ if may_be_a_history && is_a_history(&self.path) => Ok(FileContents::History),
            Ok(_) if self.is_optional => Ok(FileContents::NotAReplay),
            Ok(_) => bail!(message!("store-import-not-a-replay")),
            Err(error) if self.is_optional && means_another_kind_of_file(&error) => {
                Ok(FileContents::NotAReplay)
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// Whether a file is named like a history or a backup of one. This is a loose guess, and the file is not opened.
pub fn is_a_history(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    let is_named_like_one =
        name.contains(".sqlite") || name.starts_with("history") || name.ends_with(".db");
    is_named_like_one && Format::of_path(path).is_none()
}

fn has_sqlite_signature(path: &Path) -> bool {
    let Ok(mut file) = File::open(path) else {
        return false;
    };
    let mut start = [0; SQLITE_SIGNATURE.len()];
    file.read_exact(&mut start).is_ok() && start == SQLITE_SIGNATURE
}

/// Whether an error shows that a text file was never a replay, rather than that it is a damaged one.
fn means_another_kind_of_file(error: &ReadError) -> bool {
    if let ReadError::Io(error) = error {
        return error.kind() == io::ErrorKind::FileTooLarge;
    }
    matches!(
        error,
        ReadError::Text(_)
            | ReadError::Shared(_)
            | ReadError::Unrecognised
            | ReadError::PictureFormat(_)
    )
}
