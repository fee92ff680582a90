//! The history: every game that was played or imported, in an SQLite database that several processes can share.
//!
//! The table `games` has a row of figures for each game, and `replays` has its encoded replay, so lists and
//! statistics never read a replay. The files in `migrations` give the whole schema.
//!
//! [`History`] is the way in. Its methods run *jobs*, each of which opens the file afresh and writes all or nothing.
//! Some methods run several. The modules beside this one hold the SQL. They use these terms:
//!
//! - A game is the player's *own* if it was played here, or if it was imported and the player has *claimed* it.
//! - A *ranked* win is one that can hold a record: it is the player's own, and has no tag. So it had no help,
//!   was neither paused nor resumed, and was not on a board that may have been known. It stops counting for the
//!   records when the player chooses Reset Scores.
//! - A *category* is a tiling and a size of board, together with a set of rules. Statistics and records are kept by
//!   category.

mod adding;
mod check;
mod columns;
#[cfg(test)]
mod damage_tests;
mod database;
mod days;
mod edits;
mod entry;
mod error;
mod filter;
mod fingerprint;
mod integrity;
mod list;
mod listing;
mod lookups;
mod migrations;
mod played;
mod rank;
mod records;
mod replays;
mod rescue;
mod statistics;
mod summary;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tiling_tests;

pub use adding::Added;
pub use database::Mended;
pub use days::WonDay;
pub use entry::Entry;
pub use filter::{Filter, OWN};
pub use list::{Page, Query, Sort};
pub use listing::Listing;
pub(super) use lookups::was_played_before;
pub use played::Played;
pub use rank::Ranks;
pub use records::{ANNOUNCED_FIGURES, NewRecord, Records, is_better};
pub use rescue::{Progress, Rescued};
pub use statistics::{Statistics, WinsOfBbbv};
pub use summary::Summary;

use super::folders::Folders;
use super::journal::Journal;
use crate::model::{Layout, Replay, Rules, Spec, Tiling, Transcript};
use anyhow::{Context, Result};
use database::DatabaseFile;
use error::HistoryError;
use rescue::Purpose;
use rusqlite::{Connection, TransactionBehavior};
use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

/// How long an [impatient](History::impatient) history waits for another program to let go of the file.
const SHORT_BUSY_TIMEOUT: Duration = Duration::from_millis(200);

/// A handle on the history. The file is made when it is first used.
///
/// A method that finds the file damaged mends it, calls `on_mended`, and then does its job on the mended file.
pub struct History<'t> {
    file: DatabaseFile,
    folders: Folders,
    on_mended: &'t dyn Fn(Mended),
    /// Whether the next job must first check the whole file.
    is_check_due: Cell<bool>,
}

impl<'t> History<'t> {
    pub fn exists(folders: &Folders) -> bool {
        DatabaseFile::new(folders).path.exists()
    }

    pub fn new(folders: &Folders, on_mended: &'t dyn Fn(Mended)) -> Self {
        Self {
            file: DatabaseFile::new(folders),
            folders: folders.clone(),
            on_mended,
            is_check_due: Cell::new(false),
        }
    }

    /// Makes jobs fail quickly while another program has the file, for a caller that can try again later.
    pub fn impatient(mut self) -> Self {
        self.file.busy_timeout = SHORT_BUSY_TIMEOUT;
        self
    }

    /// Suits the handle to a subcommand that only reads games. Its first job checks the whole file.
    ///
    /// If the file is read-only, whatever the subcommand works out on the way is written to a private copy, and
    /// is not kept. So no game may be added through this handle.
    pub fn for_reading(mut self) -> Self {
        self.is_check_due.set(true);
        self.file.may_write_to_copy = true;
        self
    }

    /// Has SQLite check the whole file, unless it is unchanged since it last passed, and mends any damage.
    /// That takes seconds for a large history, but others can read and write meanwhile.
    pub fn check(&self) -> Result<()> {
        if !self.file.path.exists() {
            return Ok(());
        }
        check::check_and_mend(&self.file, self.on_mended)
            .with_context(|| self.file.path.display().to_string())
    }

    /// Whether `path` leads to this history's own file.
    pub fn is_at(&self, path: &Path) -> bool {
        match (path.canonicalize(), self.file.path.canonicalize()) {
            (Ok(path), Ok(own_path)) => path == own_path,
            _ => false,
        }
    }

    /// Whether a job failed only because another program was using the file.
    pub fn is_busy(error: &anyhow::Error) -> bool {
        matches!(error.downcast_ref(), Some(HistoryError::Busy))
    }

    /// Stores the games whose journals no window has, such as those that a crash left behind. The unfinished game
    /// that was saved last keeps its journal, for the next start to resume. That game is not stored, unless its board
    /// may have been known.
    pub fn recover(&self) -> Result<()> {
        let leftovers = Journal::leftovers(&self.folders);
        for path in leftovers.others {
            if let Some((replay, journal)) = Journal::take(path) {
                self.add_played(&Entry::of(&replay), &mut Some(journal))?;
            }
        }
        // A game on a known board comes from a seed or a file. Another start with that seed or file would not
        // resume it, so it is listed in the meantime.
        if let Some(game) = leftovers.resumable
            && game.replay.tags.known
        {
            let entry = Entry::of(&game.replay);
            let stored_id = self.read(|connection| entry.find_stored(connection))?;
            if stored_id.is_none() {
                self.write(|connection| {
                    adding::add_played(connection, &entry, Some(&game.journal_id))
                })?;
            }
        }
        Ok(())
    }

    /// Stores a game that was played here. It is stored once, however often it is offered.
    ///
    /// The game's journal is taken and deleted only on success, so after an error the caller can try again.
    pub fn add_played(&self, entry: &Entry, journal: &mut Option<Journal>) -> Result<Added> {
        let journal_id = journal.as_ref().map(Journal::id);
        let added =
            self.write(|connection| adding::add_played(connection, entry, journal_id.as_deref()))?;
        if let Some(journal) = journal.take() {
            journal.delete();
        }
        Ok(added)
    }

    /// Stores games from files, and returns how many of them were new. If `are_own` is set, the games are claimed,
    /// even those that had been imported before.
    pub fn import(&self, entries: &[Entry], are_own: bool) -> Result<usize> {
        self.write(|connection| {
            let mut added = 0;
            for entry in entries {
                let was_new = adding::add_imported(connection, entry, are_own)?;
                if was_new {
                    added += 1;
                }
            }
            Ok(added)
        })
    }

    /// Adds the games and the progress of another history, as far as they can be read. Games that were the player's
    /// own there are their own here too. If `are_own` is set, all the others are claimed as well.
    pub fn import_history(&self, other: &Path, are_own: bool) -> Result<Rescued> {
        let purpose = if are_own {
            Purpose::ImportAsOwn
        } else {
            Purpose::Import
        };
        // `run` puts this history's path before any error of its job. So an error of the other file is returned
        // inside an `Ok`, where `run` does not see it.
        let outcome = self.run(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            match rescue::rescue(other, &transaction, purpose) {
                Ok(rescued) => {
                    transaction.commit()?;
                    Ok(Ok(rescued))
                }
                Err(error) if is_about_the_imported_file(&error) => Ok(Err(error)),
                Err(error) => Err(error),
            }
        })?;
        Ok(outcome?)
    }

    /// Marks imported games as the player's own, or as not. Games that were played here are not affected.
    pub fn claim(&self, ids: &[i64], are_own: bool) -> Result<()> {
        self.write(|connection| {
            for &id in ids {
                edits::claim(connection, id, are_own)?;
            }
            Ok(())
        })
    }

    /// Deletes games. An unfinished one may still have a journal, which goes too, or it would bring the game back.
    pub fn delete(&self, ids: &[i64]) -> Result<()> {
        let journal_ids = self.write(|connection| edits::delete(connection, ids))?;
        Journal::delete_by_id(&self.folders, &journal_ids);
        Ok(())
    }

    /// Changes the name of a game's player.
    pub fn rename(&self, id: i64, player: &str) -> Result<()> {
        self.write(|connection| edits::rename(connection, id, player))
    }

    /// Starts the records afresh. The games so far stay in the history, but can no longer hold one.
    pub fn reset_best_times(&self) -> Result<()> {
        self.write(edits::reset_records)
    }

    /// Gives the ids of a few losses that have no verdict yet, with the last one stored first. They are the player's
    /// own games that this program recorded.
    pub fn unjudged(&self) -> Result<Vec<i64>> {
        self.read(lookups::unjudged_losses)
    }

    /// Whether every stored game with this layout and these moves is the player's own. Returns `None` if there is
    /// none.
    pub fn is_own(&self, game: &Transcript) -> Result<Option<bool>> {
        self.read(|connection| lookups::is_own(connection, game))
    }

    /// Finds the game that holds the record for time in a category.
    pub fn best_time(&self, spec: Spec, rules: Rules) -> Result<Option<Summary>> {
        self.read(|connection| lookups::best_time(connection, spec, rules))
    }

    /// Lists every category that has one of the player's own games. The standard levels come before the custom
    /// boards, and among either the classic tiling comes first.
    pub fn categories(&self) -> Result<Vec<(Spec, Rules)>> {
        self.read(lookups::categories)
    }

    /// Lists each tiling of which there is any game, the player's own or not.
    pub fn tilings(&self) -> Result<Vec<Tiling>> {
        self.read(lookups::tilings)
    }

    /// Lists the names of the players in alphabetical order, up to a limit. The empty name is left out.
    pub fn players(&self) -> Result<Vec<String>> {
        self.read(lookups::players)
    }

    pub fn page(&self, query: &Query) -> Result<Page> {
        self.read(|connection| list::page(connection, query))
    }

    /// Gives the next batch of games after the one with this id. Ids start at 1, so 0 gives the first batch.
    pub fn games_after(&self, id: i64, filter: &Filter) -> Result<Vec<Listing>> {
        self.read(|connection| listing::games_after(connection, id, filter))
    }

    pub fn statistics(&self, spec: Spec, rules: Rules, filter: &Filter) -> Result<Statistics> {
        let games = self.read(|connection| played::own_games(connection, spec, rules, filter))?;
        Ok(Statistics::of(games, spec.classic_level()))
    }

    /// Gives the times in milliseconds of the player's own wins on this very layout, in the order in which they were
    /// stored. It leaves out any in which the solver played.
    pub fn times_on(&self, layout: &Layout) -> Result<Vec<u32>> {
        self.read(|connection| lookups::times_on(connection, layout))
    }

    pub fn replay(&self, id: i64) -> Result<Replay> {
        self.run(|connection| replays::load(connection, id))
    }

    /// Is like [`Self::replay`], but gives `None` for a game that has been deleted or has lost its replay.
    pub fn replay_if_any(&self, id: i64) -> Result<Option<Replay>> {
        match self.replay(id) {
            Ok(replay) => Ok(Some(replay)),
            Err(error) => match error.downcast_ref() {
                Some(HistoryError::NoGame(_) | HistoryError::NoReplay(_)) => Ok(None),
                _ => Err(error),
            },
        }
    }

    /// Lists the player's wins on boards of the day.
    pub fn won_days(&self) -> Result<Vec<WonDay>> {
        if self.read(days::has_unknown_days)? {
            self.write(days::fill_in_unknown_days)?;
        }
        self.read(days::won_days)
    }

    /// Runs a job that only reads. It sees the file as it was at one moment.
    pub(super) fn read<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| {
            let transaction = connection.transaction()?;
            Ok(job(&transaction)?)
        })
    }

    /// Runs a job that writes. Either all of its changes are stored or none is.
    pub(super) fn write<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| {
            // The write lock is taken at the start, since SQLite will not wait for it halfway through.
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = job(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    /// Runs a job, and puts the file's path before any error. The job runs again if the file has to be mended.
    fn run<T>(&self, job: impl Fn(&mut Connection) -> Result<T, HistoryError>) -> Result<T> {
        if self.is_check_due.get() {
            self.check()?;
            self.is_check_due.set(false);
        }
        self.file
            .run(job, self.on_mended)
            .with_context(|| self.file.path.display().to_string())
    }
}

/// This history is open and locked while another is imported, so these errors can only be the other's.
fn is_about_the_imported_file(error: &HistoryError) -> bool {
    matches!(
        error,
        HistoryError::NotAHistory
            | HistoryError::CannotOpen
            | HistoryError::Busy
            | HistoryError::Io(_)
    )
}
