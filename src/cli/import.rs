//! `minesweeper import`

use super::output::{json_line, progress, warn};
use crate::formats::{Contents, Format, ReadError, read_contents};
use crate::store::{Entry, Folders, History};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Files to a commit: enough to hide its wait for the disk, too few to keep a window waiting.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Import {
    /// Replays, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Tally {
    added: usize,
    duplicates: usize,
    failed: usize,
}

pub fn run(args: &Import, folders: &Folders) -> Result<()> {
    let (history, notice) = History::open(folders)?;
    if let Some(notice) = notice {
        warn(&notice);
    }
    // First, or an export of such a game would be taken for a new one.
    history.recover()?;
    let mut search = Search::default();
    args.paths.iter().for_each(|path| search.add(path));
    let mut tally = Tally { failed: search.unreadable_folders, ..Tally::default() };
    let bar = progress(search.files.len() as u64);
    for batch in search.files.chunks(BATCH) {
        let read: Vec<_> = batch.par_iter().map(Candidate::read).inspect(|_| bar.inc(1)).collect();
        for error in read.iter().filter_map(|outcome| outcome.as_ref().err()) {
            bar.suspend(|| warn(&format!("{error:#}")));
            tally.failed += 1;
        }
        let entries: Vec<Entry> = read.into_iter().flatten().flatten().collect();
        let added = history.import(&entries)?;
        tally.added += added;
        tally.duplicates += entries.len() - added;
    }
    bar.finish_and_clear();
    let (out, Tally { added, duplicates, failed }) = (&mut io::stdout().lock(), &tally);
    if args.json {
        json_line(out, &tally)
    } else {
        writeln!(out, "Games added: {added}. Already in the history: {duplicates}.")
    }?;
    ensure!(*failed == 0, "{failed} of the files could not be imported");
    Ok(())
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
    unreadable_folders: usize,
}

impl Search {
    fn add(&mut self, path: &Path) {
        if !path.is_dir() {
            self.files.push(Candidate { path: path.into(), is_optional: false });
        } else if let Err(error) = self.add_folder(path) {
            warn(&format!("{}: {error}", path.display()));
            self.unreadable_folders += 1;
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
