//! Finds the files that may be replays.

use crate::formats::{Contents, Format, ReadError, Set, read_contents};
use crate::store::history::Entry;
use anyhow::{Error, Result, bail};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub enum Found {
    Game(Box<Entry>),
    Set(Set),
    History,
    Nothing,
}

pub struct Candidate {
    pub path: PathBuf,
    pub size: u64,
    /// A text file in a folder may be a replay, but is no mistake if it is something else.
    is_optional: bool,
}

/// Whether a file is named as a history or a backup of one. It is not opened.
pub fn is_a_history(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_named_so =
        name.contains(".sqlite") || name.starts_with("history") || name.ends_with(".db");
    is_named_so && Format::of_path(path).is_none()
}

fn starts_as_a_database(path: &Path) -> bool {
    let mut start = [0; 16];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *b"SQLite format 3\0"
}

impl Candidate {
    fn new(path: PathBuf, is_optional: bool) -> Self {
        Self {
            size: path.metadata().map_or(0, |file| file.len()),
            path,
            is_optional,
        }
    }

    pub fn read(&self) -> Result<Found> {
        // A pipe can be read only once, so its start is not looked at.
        let may_be_a_history = !self.is_optional && self.path.is_file();
        if may_be_a_history && starts_as_a_database(&self.path) {
            return Ok(Found::History);
        }
        match read_contents(&self.path) {
            Ok(Contents::Replay(replay)) => Ok(Found::Game(Entry::of(&replay).into())),
            Ok(Contents::Set(set)) => Ok(Found::Set(set)),
            // A damaged history may have lost its header.
            _ if may_be_a_history && is_a_history(&self.path) => Ok(Found::History),
            Ok(_) | Err(ReadError::Text(_) | ReadError::Shared(_) | ReadError::Unrecognised)
                if self.is_optional =>
            {
                Ok(Found::Nothing)
            }
            Err(ReadError::Io(error))
                if self.is_optional && error.kind() == io::ErrorKind::FileTooLarge =>
            {
                Ok(Found::Nothing)
            }
            Ok(_) => bail!("it holds a board or a position, not a replay"),
            Err(error) => Err(error.into()),
        }
    }
}

#[derive(Default)]
pub struct Search {
    pub files: Vec<Candidate>,
    /// By their true names, so that links cannot lead round in a circle.
    visited: HashSet<PathBuf>,
    pub faults: Vec<Error>,
    pub passed_over: usize,
}

impl Search {
    pub fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            self.files.push(Candidate::new(path.into(), false));
        } else if let Err(error) = self.add_folder(path) {
            self.faults
                .push(Error::from(error).context(path.display().to_string()));
        }
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        if !self.visited.insert(folder.canonicalize()?) {
            return Ok(());
        }
        let mut paths = folder
            .read_dir()?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            match Format::of_path(&path) {
                _ if path.is_dir() => self.add(&path),
                // A pipe would be waited on for ever.
                _ if path.exists() && !path.is_file() => self.passed_over += 1,
                // macOS leaves one of these beside each file that it copies to another system's disk.
                _ if path
                    .file_name()
                    .is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) =>
                {
                    self.passed_over += 1
                }
                None | Some(Format::Mbf) => self.passed_over += 1,
                Some(format) => self
                    .files
                    .push(Candidate::new(path, format == Format::Text)),
            }
        }
        Ok(())
    }
}
