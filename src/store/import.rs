//! Finds replays among files and folders, and adds them to the history.

use super::history::{Entry, History};
use crate::formats::{Contents, Format, ReadError, read_contents};
use anyhow::{Context, Error, Result, bail};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Files to a commit: enough to hide its wait for the disk, too few to keep a window waiting.
const BATCH: usize = 256;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub added: usize,
    pub duplicates: usize,
    pub failed: usize,
}

/// `progress` is told how many files are done of how many, and may stop the work there.
pub fn import(
    history: &History,
    paths: &[PathBuf],
    mut fault: impl FnMut(Error),
    progress: impl Fn(usize, usize) -> ControlFlow<()>,
) -> Result<Tally> {
    // First, or an export of such a game would be taken for a new one.
    history.recover()?;
    let mut search = Search::default();
    paths.iter().for_each(|path| search.add(path));
    let mut tally = Tally { failed: search.faults.len(), ..Tally::default() };
    search.faults.into_iter().for_each(&mut fault);
    for (index, batch) in search.files.chunks(BATCH).enumerate() {
        if progress(index * BATCH, search.files.len()).is_break() {
            break;
        }
        let mut entries = Vec::new();
        for outcome in batch.par_iter().map(Candidate::read).collect::<Vec<_>>() {
            tally.failed += usize::from(outcome.is_err());
            entries.extend(outcome.map_err(&mut fault).ok().flatten());
        }
        let added = history.import(&entries)?;
        tally.added += added;
        tally.duplicates += entries.len() - added;
    }
    Ok(tally)
}

struct Candidate {
    path: PathBuf,
    /// A text file in a folder may be a replay, but is no mistake if it is something else.
    is_optional: bool,
}

impl Candidate {
    fn read(&self) -> Result<Option<Entry>> {
        let entry = || match read_contents(&self.path) {
            Ok(Contents::Replay(replay)) => Ok(Some(Entry::of(&replay))),
            Ok(_) | Err(ReadError::Text(_) | ReadError::Unrecognised) if self.is_optional => Ok(None),
            Err(ReadError::Io(error)) if self.is_optional && error.kind() == io::ErrorKind::FileTooLarge => {
                Ok(None)
            }
            Ok(_) => bail!("it holds a board or a position, not a replay"),
            Err(error) => Err(error.into()),
        };
        entry().with_context(|| self.path.display().to_string())
    }
}

#[derive(Default)]
struct Search {
    files: Vec<Candidate>,
    /// By their true names, so that links cannot lead round in a circle.
    visited: HashSet<PathBuf>,
    faults: Vec<Error>,
}

impl Search {
    fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            self.files.push(Candidate { path: path.into(), is_optional: false });
        } else if let Err(error) = self.add_folder(path) {
            self.faults.push(Error::from(error).context(path.display().to_string()));
        }
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        if !self.visited.insert(folder.canonicalize()?) {
            return Ok(());
        }
        let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            match Format::of_path(&path) {
                _ if path.is_dir() => self.add(&path),
                // A pipe would be waited on for ever.
                _ if path.exists() && !path.is_file() => {}
                // macOS leaves one of these beside each file that it copies to another system's disk.
                _ if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) => {}
                None | Some(Format::Mbf) => {}
                Some(format) => self.files.push(Candidate { path, is_optional: format == Format::Text }),
            }
        }
        Ok(())
    }
}
