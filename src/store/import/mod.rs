//! Adds replays to the history, from files, folders and other histories.

mod search;

pub use search::is_a_history;

use super::history::{Entry, History, Rescued};
use anyhow::{Context, Error, Result, anyhow};
use rayon::prelude::*;
use search::{Candidate, Found, Search};
use serde::Serialize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// To a commit: enough to hide its wait for the disk, too few to keep a window waiting.
const BATCH_GAMES: usize = 256;
/// The files that are read at once have at most this size together, unless one alone has more.
const BATCH_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub added: usize,
    pub duplicates: usize,
    pub failed: usize,
    /// Files in a folder that are no replays.
    pub passed_over: usize,
    #[serde(skip)]
    pub histories: Vec<ImportedHistory>,
}

/// What came of a history among the files.
#[derive(Clone, Debug)]
pub struct ImportedHistory {
    pub path: PathBuf,
    pub rescued: Rescued,
}

struct Importer<'h, F> {
    history: &'h History<'h>,
    are_own: bool,
    fault: F,
    tally: Tally,
    entries: Vec<Entry>,
}

/// `progress` is told how many files are done of how many, and may stop the work there.
pub fn import(
    history: &History,
    paths: &[PathBuf],
    are_own: bool,
    fault: impl FnMut(Error),
    progress: impl Fn(usize, usize) -> ControlFlow<()>,
) -> Result<Tally> {
    // A damaged index would not know the games that are there already.
    history.check()?;
    // First, or an export of such a game would be taken for a new one.
    history.recover()?;
    let mut search = Search::default();
    for path in paths {
        if history.is_at(path) {
            search
                .faults
                .push(anyhow!("{}: it is the history itself", path.display()));
        } else {
            search.add(path);
        }
    }
    let mut importer = Importer {
        history,
        are_own,
        fault,
        tally: Tally {
            passed_over: search.passed_over,
            ..Tally::default()
        },
        entries: Vec::new(),
    };
    for fault in search.faults {
        importer.fail(fault);
    }
    let mut rest = &search.files[..];
    while !rest.is_empty()
        && progress(search.files.len() - rest.len(), search.files.len()).is_continue()
    {
        let sizes = rest.iter().take(BATCH_GAMES).scan(0, |sum, file| {
            *sum += file.size;
            Some(*sum)
        });
        let batch = rest
            .split_off(..sizes.take_while(|&sum| sum <= BATCH_BYTES).count().max(1))
            .expect("it has that many");
        for (file, found) in batch
            .iter()
            .zip(batch.par_iter().map(Candidate::read).collect::<Vec<_>>())
        {
            importer.take(&file.path, found)?;
        }
        importer.commit()?;
    }
    Ok(importer.tally)
}

impl<F: FnMut(Error)> Importer<'_, F> {
    fn fail(&mut self, fault: Error) {
        self.tally.failed += 1;
        (self.fault)(fault);
    }

    fn take(&mut self, path: &Path, found: Result<Found>) -> Result<()> {
        let name = path.display();
        match found {
            Err(error) => self.fail(error.context(name.to_string())),
            Ok(Found::Nothing) => self.tally.passed_over += 1,
            Ok(Found::Game(entry)) => self.entries.push(*entry),
            Ok(Found::Set(set)) => {
                for (number, game) in (1..).zip(set.games()) {
                    self.take(
                        path,
                        game.map(|game| Found::Game(Entry::of(&game).into()))
                            .with_context(|| format!("game {number} of the set")),
                    )?;
                    if self.entries.len() >= BATCH_GAMES
                        || self.entries.iter().map(Entry::weight).sum::<usize>() as u64
                            > BATCH_BYTES
                    {
                        self.commit()?;
                    }
                }
            }
            Ok(Found::History) => match self.history.import_history(path, self.are_own) {
                Ok(rescued) if rescued.is_total_loss() => {
                    self.fail(anyhow!("{name}: no game can be read from it"))
                }
                Ok(rescued) => {
                    self.tally.added += rescued.games;
                    self.tally.duplicates += rescued.known;
                    self.tally.histories.push(ImportedHistory {
                        path: path.into(),
                        rescued,
                    });
                }
                Err(error) => self.fail(error.context(name.to_string())),
            },
        }
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        let added = self.history.import(&self.entries, self.are_own)?;
        self.tally.added += added;
        self.tally.duplicates += std::mem::take(&mut self.entries).len() - added;
        Ok(())
    }
}
