//! Lists the files of an import, going down into folders.

use super::candidate::Candidate;
use crate::formats::Format;
use crate::store::system_error;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct FileSearch {
    /// The files to read. Those of a folder are in the order of their names.
    pub files: Vec<Candidate>,
    /// An error for each path that could not be searched.
    pub errors: Vec<anyhow::Error>,
    /// How many files in the folders are plainly not replays.
    pub passed_over: usize,
    /// The canonical paths of the folders searched so far, so that symbolic links cannot lead round in a circle.
    visited: HashSet<PathBuf>,
}

impl FileSearch {
    /// Adds a file whatever its name, or the files in a folder that are named as replays.
    pub fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            self.files.push(Candidate::new(path.into(), false));
        } else if let Err(error) = self.add_folder(path) {
            self.errors.push(system_error::at_path(path, error));
        }
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let is_first_visit = self.visited.insert(folder.canonicalize()?);
        if !is_first_visit {
            return Ok(());
        }
        let mut paths = Vec::new();
        for entry in folder.read_dir()? {
            paths.push(entry?.path());
        }
        paths.sort();
        for path in paths {
            if path.is_dir() {
                self.add(&path);
            } else if let Some(format) = replay_format(&path) {
                let is_optional = format == Format::Text;
                self.files.push(Candidate::new(path, is_optional));
            } else {
                self.passed_over += 1;
            }
        }
        Ok(())
    }
}

/// Gives the format that a file in a folder is named for, or `None` if the search is to pass over the file.
fn replay_format(path: &Path) -> Option<Format> {
    // Reading a pipe or a device could wait for ever.
    let is_special = path.exists() && !path.is_file();
    // macOS leaves a `._NAME` beside each file that it copies to another system's disk.
    let name = path.file_name().unwrap_or_default();
    let is_macos_metadata = name.as_encoded_bytes().starts_with(b"._");
    if is_special || is_macos_metadata {
        return None;
    }
    // An MBF file holds only a board.
    Format::of_path(path).filter(|&format| format != Format::Mbf)
}
