//! Names and lists the files in the folder of journals.
//!
//! A journal is `playing/ID.game`, where the id is 16 random hexadecimal digits. A game that is taken up again
//! keeps its id, but its first file may not be deleted yet. So its new file is `playing/ID+RANDOM.game`.

use crate::store::folders::Folders;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const EXTENSION: &str = "game";

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("playing")
}

pub fn new_path(folders: &Folders, random: u64) -> PathBuf {
    path(folders).join(format!("{random:016x}.{EXTENSION}"))
}

pub fn reopened_path(folders: &Folders, id: &str, random: u64) -> PathBuf {
    path(folders).join(format!("{id}+{random:016x}.{EXTENSION}"))
}

pub fn id_of(journal: &Path) -> String {
    let stem = journal.file_stem().unwrap_or_default().to_string_lossy();
    match stem.split_once('+') {
        Some((id, _random)) => id.into(),
        None => stem.into(),
    }
}

/// Lists the journals by when they were last written. A folder that is missing or unreadable has none.
pub fn newest_first(folders: &Folders) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path(folders)) else {
        return Vec::new();
    };
    let mut journals = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if let Some(modified) = journal_modified_at(&path) {
            journals.push((modified, path));
        }
    }
    journals.sort();
    journals.into_iter().rev().map(|(_, path)| path).collect()
}

/// Returns `None` for anything that is not a journal.
fn journal_modified_at(path: &Path) -> Option<SystemTime> {
    let metadata = fs::metadata(path).ok()?;
    if !metadata.is_file() || path.extension()? != EXTENSION {
        return None;
    }
    metadata.modified().ok()
}
