//! Adds games to the history from replay files, from folders of them, and from other histories.
//!
//! An import first lists the files. It then takes them a batch at a time: the files of a batch are read on all cores,
//! and their games are stored in one commit. A large set of games takes several commits, and a history takes one of
//! its own.
//!
//! A history is imported only if the caller gives the path of its file. The search of a folder passes over any that
//! it holds.

mod candidate;
mod search;

pub use candidate::is_a_history;

use super::history::{Entry, History, Rescued};
use crate::catalogue::{Language, message};
use crate::formats::Set;
use anyhow::{Error, Result, anyhow};
use candidate::{Candidate, FileContents};
use rayon::prelude::*;
use search::FileSearch;
use serde::Serialize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// The most files in a batch, and the number of games at which a set is committed. It is enough that the wait for the
/// disk hardly counts, and few enough that a window which wants the history is not kept waiting.
const BATCH_GAMES: usize = 256;
/// The most bytes in one batch, unless a single file has more.
const BATCH_BYTES: u64 = 8 << 20;

/// What came of an import.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub added: usize,
    /// How many games were in the history already.
    pub duplicates: usize,
    /// How many files, folders or games of a set could not be imported. Games that an imported history has lost are
    /// counted in `histories` instead.
    pub failed: usize,
    /// How many files in the folders were not replays.
    pub passed_over: usize,
    #[serde(skip)]
    pub histories: Vec<ImportedHistory>,
}

/// What came of one imported file that was itself a history.
#[derive(Clone, Debug)]
pub struct ImportedHistory {
    pub path: PathBuf,
    pub rescued: Rescued,
}

/// Imports every game in `paths`, and marks them as the player's own if `are_own` is set.
///
/// `on_failure` is given the error of each file that cannot be read, and the import goes on. Before each batch,
/// `on_progress` is told how many files are done and how many there are, and may stop the import there.
pub fn import(
    history: &History,
    paths: &[PathBuf],
    are_own: bool,
    on_failure: impl FnMut(Error),
    on_progress: impl Fn(usize, usize) -> ControlFlow<()>,
) -> Result<Tally> {
    // With a damaged index, the history would not recognise the games that it already has.
    history.check()?;
    // Games that are still only in journals are stored first, or an export of one would be taken for a new game.
    history.recover()?;

    let search = find_files(history, paths);
    let mut importer = Importer {
        history,
        are_own,
        on_failure,
        tally: Tally::default(),
        uncommitted: Vec::new(),
    };
    importer.tally.passed_over = search.passed_over;
    for error in search.errors {
        importer.fail(error);
    }

    let files = search.files;
    let mut done = 0;
    while done < files.len() {
        if on_progress(done, files.len()).is_break() {
            break;
        }
        let batch = first_batch(&files[done..]);
        importer.import_batch(batch)?;
        done += batch.len();
    }
    Ok(importer.tally)
}

fn find_files(history: &History, paths: &[PathBuf]) -> FileSearch {
    let mut search = FileSearch::default();
    for path in paths {
        if history.is_at(path) {
            let error = anyhow!(message!("store-import-own-history"));
            search.errors.push(in_file(path, error));
        } else {
            search.add(path);
        }
    }
    search
}

/// Takes as many of the first files as fit in a batch, and at least one.
fn first_batch(files: &[Candidate]) -> &[Candidate] {
    let mut count = 0;
    let mut bytes = 0;
    for file in files.iter().take(BATCH_GAMES) {
        bytes += file.size;
        if count > 0 && bytes > BATCH_BYTES {
            break;
        }
        count += 1;
    }
    &files[..count]
}

/// Puts the path of the file before an error.
fn in_file(path: &Path, error: Error) -> Error {
    error.context(path.display().to_string())
}

/// An import that is under way. Its methods return an error only if the history itself fails.
struct Importer<'h, F> {
    history: &'h History<'h>,
    are_own: bool,
    on_failure: F,
    tally: Tally,
    /// The games that have been read and are not yet stored.
    uncommitted: Vec<Entry>,
}

impl<F: FnMut(Error)> Importer<'_, F> {
    fn import_batch(&mut self, batch: &[Candidate]) -> Result<()> {
        // An error is worded on the thread that reads the file, so that thread needs this one's language.
        let language = Language::of_this_thread();
        let read = |file: &Candidate| {
            language.use_on_this_thread();
            file.read()
        };
        let all_contents: Vec<Result<FileContents>> = batch.par_iter().map(read).collect();
        for (file, contents) in batch.iter().zip(all_contents) {
            match contents {
                Ok(FileContents::Game(entry)) => self.uncommitted.push(*entry),
                Ok(FileContents::Set(set)) => self.import_set(&file.path, &set)?,
                Ok(FileContents::History) => self.import_history(&file.path),
                Ok(FileContents::NotAReplay) => self.tally.passed_over += 1,
                Err(error) => self.fail(in_file(&file.path, error)),
            }
        }
        self.commit()
    }

    /// A set is one file with many games. It can hold more than a batch, so it is committed on the way.
    fn import_set(&mut self, path: &Path, set: &Set) -> Result<()> {
        for (index, game) in set.games().enumerate() {
            match game {
                Ok(replay) => self.uncommitted.push(Entry::of(&replay)),
                Err(error) => {
                    let place = message!("store-import-game-of-set", number = index + 1);
                    self.fail(in_file(path, Error::from(error).context(place)));
                }
            }
            if self.has_a_full_batch() {
                self.commit()?;
            }
        }
        Ok(())
    }

    fn import_history(&mut self, path: &Path) {
        match self.history.import_history(path, self.are_own) {
            Ok(rescued) if rescued.is_total_loss() => {
                let error = anyhow!(message!("store-import-nothing-readable"));
                self.fail(in_file(path, error));
            }
            Ok(rescued) => {
                self.tally.added += rescued.games;
                self.tally.duplicates += rescued.known;
                self.tally.histories.push(ImportedHistory {
                    path: path.into(),
                    rescued,
                });
            }
            Err(error) => self.fail(in_file(path, error)),
        }
    }

    fn has_a_full_batch(&self) -> bool {
        let bytes: usize = self.uncommitted.iter().map(Entry::memory_bytes).sum();
        self.uncommitted.len() >= BATCH_GAMES || bytes as u64 > BATCH_BYTES
    }

    fn commit(&mut self) -> Result<()> {
        let added = self.history.import(&self.uncommitted, self.are_own)?;
        self.tally.added += added;
        self.tally.duplicates += self.uncommitted.len() - added;
        self.uncommitted.clear();
        Ok(())
    }

    fn fail(&mut self, error: Error) {
        self.tally.failed += 1;
        (self.on_failure)(error);
    }
}
