//! Every game that was played or imported, in SQLite. Several processes can use it at once.

mod columns;
#[cfg(test)]
mod damage_tests;
mod days;
mod entry;
mod fault;
mod file;
mod filter;
mod fingerprint;
mod listing;
mod migrations;
mod page;
mod pages;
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
pub use rescue::Rescued;
pub use statistics::Statistics;

use super::native::{self, DecodeError};
use super::{Folders, Journal};
use crate::model::{BoardFigures, Layout, Replay, Rules, Spec, Verdict};
use anyhow::{Context, Result};
use fault::Fault;
use file::DatabaseFile;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use std::path::Path;
use std::time::Duration;

/// It is made when it is first used. A call that finds it damaged mends it, says so, and goes on.
pub struct History<'t> {
    file: DatabaseFile,
    folders: Folders,
    told: &'t dyn Fn(Mended),
}

impl<'t> History<'t> {
    pub fn exists(folders: &Folders) -> bool {
        DatabaseFile::new(folders).path.exists()
    }

    pub fn new(folders: &Folders, told: &'t dyn Fn(Mended)) -> Self {
        Self { file: DatabaseFile::new(folders), folders: folders.clone(), told }
    }

    /// For a caller that would rather try again later than wait for another program.
    pub fn impatient(mut self) -> Self {
        self.file.patience = Duration::from_millis(200);
        self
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
            if self.read(|connection| entry.stored_as(connection))?.is_none() {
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

    /// Adds what can be read of another history, sound or damaged.
    pub fn import_history(&self, other: &Path, are_own: bool) -> Result<Rescued> {
        anyhow::ensure!(
            other.canonicalize()? != self.file.path.canonicalize().unwrap_or_default(),
            "it is the history itself"
        );
        self.run(|connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (rescued, ids) = rescue::rescue(other, &transaction, false)?;
            ids.into_iter().filter(|_| are_own).try_for_each(|id| entry::claim(&transaction, id, true))?;
            transaction.commit().map(|()| rescued).map_err(Fault::from)
        })
    }

    /// Stores games from files in one commit. Returns how many were not there already.
    pub fn import(&self, entries: &[Entry], are_own: bool) -> Result<usize> {
        self.write(|connection| {
            entries.iter().map(|entry| entry.import(connection, are_own).map(usize::from)).sum()
        })
    }

    pub fn claim(&self, ids: &[i64], are_own: bool) -> Result<()> {
        self.write(|connection| ids.iter().try_for_each(|&id| entry::claim(connection, id, are_own)))
    }

    /// An unfinished game may still have a journal, which goes too, or it would bring the game back.
    pub fn delete(&self, ids: &[i64]) -> Result<()> {
        let journals = self.write(|connection| {
            let mut delete = connection.prepare("DELETE FROM games WHERE id = ? RETURNING journal")?;
            let mut journals = Vec::new();
            for id in ids {
                let journal: Option<Option<String>> = delete.query_row([id], |row| row.get(0)).optional()?;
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
        let select = "SELECT id FROM games INDEXED BY unjudged
            WHERE outcome = 'lost' AND verdict IS NULL AND NOT imported ORDER BY id DESC LIMIT 4";
        self.read(|connection| connection.prepare(select)?.query_map([], |row| row.get(0))?.collect())
    }

    pub fn set_verdict(&self, id: i64, verdict: Verdict) -> Result<()> {
        let update = "UPDATE games SET verdict = ? WHERE id = ?";
        self.write(|connection| connection.execute(update, params![verdict.name(), id]).map(drop))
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
        let BoardFigures { bbbv, zini, islands, .. } = BoardFigures::of(layout);
        let select = format!(
            "SELECT id, time_ms FROM games INDEXED BY by_bbbv
            WHERE bbbv = {bbbv} AND outcome = 'won' AND {OWN} AND zini = {zini} AND islands = {islands} ORDER BY id DESC LIMIT 100"
        );
        let alike: Vec<(i64, u32)> = self
            .read(|connection| connection.prepare(&select)?.query_map([], |row| row.try_into())?.collect())?;
        let is_it = |&(id, _): &(i64, u32)| {
            self.replay(id).is_ok_and(|replay| replay.layout == *layout && !replay.tags.watch)
        };
        Ok(alike.into_iter().rev().filter(is_it).map(|(_, time_ms)| time_ms).collect())
    }

    pub fn replay(&self, id: i64) -> Result<Replay> {
        self.run(|connection| {
            let select = "SELECT player, bytes FROM games LEFT JOIN replays USING (id) WHERE id = ?";
            let row = connection.query_row(select, [id], |row| row.try_into()).optional()?;
            let (player, bytes): (String, Option<Vec<u8>>) = row.ok_or(Fault::NoGame(id))?;
            // A damaged page may only have put it out of reach.
            if bytes.is_none()
                && connection.query_row("PRAGMA quick_check(replays)", [], |row| row.get::<_, String>(0))?
                    != "ok"
            {
                return Err(Fault::Damaged);
            }
            let (replay, _) = native::decode(&bytes.ok_or(Fault::NoReplay(id))?).map_err(|error| {
                if error == DecodeError::Newer { Fault::NewerReplay(id) } else { Fault::Damaged }
            })?;
            Ok(Replay { player, ..replay })
        })
    }

    /// `None` for a game that is gone, or has lost its replay.
    pub fn replay_if_any(&self, id: i64) -> Result<Option<Replay>> {
        match self.replay(id) {
            Err(error) if matches!(error.downcast_ref(), Some(Fault::NoGame(_) | Fault::NoReplay(_))) => {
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
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = job(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    fn run<T>(&self, job: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T> {
        self.file.run(job, self.told).with_context(|| self.file.path.display().to_string())
    }
}
