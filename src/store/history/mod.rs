//! Every game that was played or imported, in SQLite. Several processes can use it at once.

mod check;
mod columns;
#[cfg(test)]
mod damage_tests;
mod days;
mod entry;
mod fault;
mod file;
mod filter;
mod fingerprint;
mod integrity;
mod listing;
mod migrations;
mod owner;
mod page;
mod played;
mod records;
mod rescue;
mod statistics;
#[cfg(test)]
mod tests;

pub use days::WonDay;
pub use entry::{Added, Entry};
pub use file::Mended;
pub use filter::{Filter, OWN};
pub use listing::Listing;
pub use page::{Page, Query, Sort, Summary};
pub use played::Played;
pub use records::{CONTESTED, Feat, Records, is_better};
pub use rescue::{Progress, Rescued};
pub use statistics::Statistics;

use super::native::{self, DecodeError};
use super::{Folders, Journal};
use crate::model::{BoardFigures, Layout, Replay, Rules, Spec, Verdict};
use anyhow::{Context, Result};
use fault::Fault;
use file::DatabaseFile;
use rescue::Purpose;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

/// It is made when it is first used. A call that finds it damaged mends it, says so, and goes on.
pub struct History<'t> {
    file: DatabaseFile,
    folders: Folders,
    told: &'t dyn Fn(Mended),
    /// The next call is to check the whole file first.
    is_check_due: Cell<bool>,
}

impl<'t> History<'t> {
    pub fn exists(folders: &Folders) -> bool {
        DatabaseFile::new(folders).path.exists()
    }

    pub fn new(folders: &Folders, told: &'t dyn Fn(Mended)) -> Self {
        Self {
            file: DatabaseFile::new(folders),
            folders: folders.clone(),
            told,
            is_check_due: Cell::new(false),
        }
    }

    /// For a caller that would rather try again later than wait for another program.
    pub fn impatient(mut self) -> Self {
        self.file.patience = Duration::from_millis(200);
        self
    }

    /// For a subcommand that prints figures. Its first call checks the whole file. Where the file is
    /// read-only, what the subcommand works out on the way goes to a private copy and is not kept. So
    /// no game may be added through it.
    pub fn for_reading(mut self) -> Self {
        self.is_check_due.set(true);
        self.file.may_write_to_copy = true;
        self
    }

    /// Has SQLite check the whole file, unless it is unchanged since it last passed, and mends any
    /// damage. That takes seconds for a large history, but others can read and write meanwhile.
    pub fn check(&self) -> Result<()> {
        if !self.file.path.exists() {
            return Ok(());
        }
        self.file
            .check(self.told)
            .with_context(|| self.file.path.display().to_string())
    }

    /// Whether `path` leads to this history's own file.
    pub fn is_at(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|path| self.file.path.canonicalize().is_ok_and(|own| own == path))
    }

    pub fn is_busy(error: &anyhow::Error) -> bool {
        matches!(error.downcast_ref(), Some(Fault::Busy))
    }

    /// Stores the games that no window has, so that none stays out of sight. The newest unfinished
    /// one waits for the next start.
    pub fn recover(&self) -> Result<()> {
        let (waiting, others) = Journal::survey(&self.folders);
        for (replay, journal) in others {
            self.add_played(&Entry::of(&replay), &mut Some(journal))?;
        }
        // A start with the same seed or file would not take it up, so it is listed meanwhile.
        if let Some((replay, id)) = waiting.filter(|(replay, _)| replay.tags.known) {
            let entry = Entry::of(&replay);
            if self
                .read(|connection| entry.stored_as(connection))?
                .is_none()
            {
                self.write(|connection| entry.add_played(connection, Some(&id)))?;
            }
        }
        Ok(())
    }

    /// Stores a game once, however often it is offered. Its journal goes only when that is done.
    pub fn add_played(&self, entry: &Entry, journal: &mut Option<Journal>) -> Result<Added> {
        let id = journal.as_ref().map(Journal::id);
        let added = self.write(|connection| entry.add_played(connection, id.as_deref()))?;
        journal.take().into_iter().for_each(Journal::delete);
        Ok(added)
    }

    /// Adds the games and the progress of another history, as far as they can be read.
    pub fn import_history(&self, other: &Path, are_own: bool) -> Result<Rescued> {
        let purpose = if are_own {
            Purpose::ImportAsOwn
        } else {
            Purpose::Import
        };
        let rescued = self.run(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            match rescue::rescue(other, &transaction, purpose) {
                // These are faults of the other file, and must not be given under this one's name.
                Err(
                    fault @ (Fault::NoHistory | Fault::CannotOpen | Fault::Busy | Fault::Io(_)),
                ) => Ok(Err(fault)),
                Err(fault) => Err(fault),
                Ok(rescued) => {
                    transaction.commit()?;
                    Ok(Ok(rescued))
                }
            }
        })?;
        Ok(rescued?)
    }

    /// Stores games from files in one commit. Returns how many were not there already.
    pub fn import(&self, entries: &[Entry], are_own: bool) -> Result<usize> {
        self.write(|connection| {
            entries
                .iter()
                .map(|entry| entry.import(connection, are_own).map(usize::from))
                .sum()
        })
    }

    pub fn claim(&self, ids: &[i64], are_own: bool) -> Result<()> {
        self.write(|connection| {
            ids.iter()
                .try_for_each(|&id| entry::claim(connection, id, are_own))
        })
    }

    /// An unfinished game may still have a journal, which goes too, or it would bring the game back.
    pub fn delete(&self, ids: &[i64]) -> Result<()> {
        let journals = self.write(|connection| {
            let mut delete =
                connection.prepare("DELETE FROM games WHERE id = ? RETURNING journal")?;
            let mut journals = Vec::new();
            for id in ids {
                let journal: Option<Option<String>> =
                    delete.query_row([id], |row| row.get(0)).optional()?;
                journals.extend(journal.flatten());
            }
            Ok(journals)
        })?;
        Journal::delete_waiting(&self.folders, &journals);
        Ok(())
    }

    pub fn rename(&self, id: i64, player: &str) -> Result<()> {
        let update = "UPDATE games SET player = ? WHERE id = ?";
        self.write(|connection| connection.execute(update, params![player, id]).map(drop))
    }

    /// The newest few games lost here that have no verdict yet.
    pub fn unjudged(&self) -> Result<Vec<i64>> {
        let select = format!(
            "SELECT id FROM games INDEXED BY unjudged
            WHERE outcome = 'lost' AND verdict IS NULL AND {} ORDER BY id DESC LIMIT 4",
            filter::PLAYED_HERE
        );
        self.read(|connection| {
            connection
                .prepare(&select)?
                .query_map([], |row| row.get(0))?
                .collect()
        })
    }

    pub fn set_verdict(&self, id: i64, verdict: Verdict) -> Result<()> {
        let update = "UPDATE games SET verdict = ? WHERE id = ?";
        self.write(|connection| {
            connection
                .execute(update, params![verdict.name(), id])
                .map(drop)
        })
    }

    /// The games so far stay, but no longer count as best times.
    pub fn reset_best_times(&self) -> Result<()> {
        let reset = "INSERT INTO resets SELECT coalesce(max(id), 0) FROM games";
        self.write(|connection| connection.execute_batch(reset))
    }

    pub fn best_time(&self, spec: Spec, rules: Rules) -> Result<Option<Summary>> {
        self.read(|connection| played::best_time(connection, spec, rules))
    }

    pub fn page(&self, query: &Query) -> Result<Page> {
        self.read(|connection| page::page(connection, query))
    }

    /// The next games by id, a batch at a time so that a slow reader holds no lock. Ids start at 1.
    pub fn games_after(&self, id: i64, filter: &Filter) -> Result<Vec<Listing>> {
        self.read(|connection| listing::games_after(connection, id, filter))
    }

    pub fn categories(&self) -> Result<Vec<(Spec, Rules)>> {
        self.read(played::categories)
    }

    pub fn statistics(&self, spec: Spec, rules: Rules, filter: &Filter) -> Result<Statistics> {
        Ok(Statistics::of(
            self.read(|connection| played::played(connection, spec, rules, filter))?,
            spec.level(),
        ))
    }

    pub fn players(&self) -> Result<Vec<String>> {
        self.read(page::players)
    }

    /// The times of the player's latest few wins on this very board, from the oldest.
    pub fn times_on(&self, layout: &Layout) -> Result<Vec<u32>> {
        let BoardFigures {
            bbbv,
            zini,
            islands,
            ..
        } = BoardFigures::of(layout);
        let select = format!(
            "SELECT id, time_ms FROM games INDEXED BY by_bbbv
            WHERE bbbv = {bbbv} AND outcome = 'won' AND {OWN} AND zini = {zini} AND islands = {islands} ORDER BY id DESC LIMIT 100"
        );
        let alike: Vec<(i64, u32)> = self.read(|connection| {
            connection
                .prepare(&select)?
                .query_map([], |row| row.try_into())?
                .collect()
        })?;
        let is_it = |&(id, _): &(i64, u32)| {
            self.replay(id)
                .is_ok_and(|replay| replay.layout == *layout && !replay.tags.watch)
        };
        Ok(alike
            .into_iter()
            .rev()
            .filter(is_it)
            .map(|(_, time_ms)| time_ms)
            .collect())
    }

    pub fn replay(&self, id: i64) -> Result<Replay> {
        self.run(|connection| {
            let select =
                "SELECT player, bytes FROM games LEFT JOIN replays USING (id) WHERE id = ?";
            let row = connection
                .query_row(select, [id], |row| row.try_into())
                .optional()?;
            let (player, bytes): (String, Option<Vec<u8>>) = row.ok_or(Fault::NoGame(id))?;
            match bytes.as_deref().map(native::decode) {
                Some(Ok((replay, _))) => Ok(Replay { player, ..replay }),
                Some(Err(DecodeError::Newer)) => Err(Fault::NewerReplay(id)),
                None | Some(Err(DecodeError::Damaged | DecodeError::Unwritten)) => {
                    // A damaged page may only have put it out of reach.
                    integrity::check_table(connection, "replays")?;
                    Err(Fault::NoReplay(id))
                }
            }
        })
    }

    /// `None` for a game that is gone, or has lost its replay.
    pub fn replay_if_any(&self, id: i64) -> Result<Option<Replay>> {
        match self.replay(id) {
            Err(error)
                if matches!(
                    error.downcast_ref(),
                    Some(Fault::NoGame(_) | Fault::NoReplay(_))
                ) =>
            {
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    pub fn won_days(&self) -> Result<Vec<WonDay>> {
        if self.read(days::has_unread)? {
            self.write(days::read_replays)?;
        }
        self.read(days::won_days)
    }

    pub(super) fn read<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| Ok(job(&*connection.transaction()?)?))
    }

    /// Takes the lock at the start, since SQLite will not wait for it halfway through.
    pub(super) fn write<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = job(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    fn run<T>(&self, job: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T> {
        if self.is_check_due.get() {
            self.check()?;
            self.is_check_due.set(false);
        }
        self.file
            .run(job, self.told)
            .with_context(|| self.file.path.display().to_string())
    }
}
