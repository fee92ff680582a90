//! Every game that was played or imported, in SQLite. Several processes can use it at once.

mod columns;
mod entry;
mod file;
mod fingerprint;
mod listing;
mod page;
mod statistics;
#[cfg(test)]
mod tests;

pub use entry::{Added, Entry};
pub use listing::Listing;
pub use page::{Page, Query, Sort, Summary};
pub use statistics::Statistics;

use super::{Folders, Journal, native};
use crate::model::{Replay, Rules, Spec, Verdict};
use anyhow::{Context, Result};
use file::{DatabaseFile, Fault};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

/// A call that finds the database damaged sets it aside and fails, saying so. The next starts afresh.
pub struct History {
    file: DatabaseFile,
    folders: Folders,
}

impl History {
    pub fn exists(folders: &Folders) -> bool {
        DatabaseFile::new(folders).path.exists()
    }

    /// The history, which is made if there is none, and what the player should be told about it.
    pub fn open(folders: &Folders) -> Result<(Self, Option<String>)> {
        let history = Self { file: DatabaseFile::new(folders), folders: folders.clone() };
        let check = || history.run(|_| Ok(()));
        let notice = match check() {
            Err(error) if matches!(error.downcast_ref(), Some(Fault::SetAside(_))) => {
                check().map(|()| Some(format!("{error:#}.")))
            }
            checked => checked.map(|()| None),
        }?;
        Ok((history, notice))
    }

    /// Stores the games that a crash left finished in their journals.
    pub fn recover(&self) -> Result<()> {
        let mut finished = Journal::take_finished(&self.folders);
        finished
            .try_for_each(|(replay, journal)| self.add_played(&Entry::of(&replay), Some(journal)).map(drop))
    }

    /// Stores a game once, however often it is offered. Its journal goes only when that is done.
    pub fn add_played(&self, entry: &Entry, journal: Option<Journal>) -> Result<Added> {
        let id = journal.as_ref().map(Journal::id);
        let added = self.write(|connection| entry.add_played(connection, id.as_deref()))?;
        if let Some(journal) = journal {
            journal.delete();
        }
        Ok(added)
    }

    /// Stores games from files in one commit. Returns how many were not there already.
    pub fn import(&self, entries: &[Entry]) -> Result<usize> {
        self.write(|connection| entries.iter().map(|entry| entry.import(connection).map(usize::from)).sum())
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
        self.read(|connection| Ok(statistics::best_times(connection, spec, rules, 1)?.pop()))
    }

    pub fn page(&self, query: &Query) -> Result<Page> {
        self.read(|connection| page::page(connection, query))
    }

    /// The next games by id, a batch at a time so that a slow reader holds no lock. Ids start at 1.
    pub fn games_after(&self, id: i64) -> Result<Vec<Listing>> {
        self.read(|connection| listing::games_after(connection, id))
    }

    pub fn categories(&self) -> Result<Vec<(Spec, Rules)>> {
        self.read(statistics::categories)
    }

    pub fn statistics(&self, spec: Spec, rules: Rules) -> Result<Statistics> {
        self.read(|connection| statistics::statistics(connection, spec, rules))
    }

    pub fn replay(&self, id: i64) -> Result<Replay> {
        self.run(|connection| {
            let select = "SELECT player, bytes FROM games JOIN replays USING (id) WHERE id = ?";
            let row = connection.query_row(select, [id], |row| row.try_into()).optional()?;
            let (player, bytes): (String, Vec<u8>) = row.ok_or(Fault::NoGame(id))?;
            let (replay, _) = native::decode(&bytes).map_err(|error| Fault::Replay(id, error))?;
            Ok(Replay { player, ..replay })
        })
    }

    fn read<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| Ok(job(&*connection.transaction()?)?))
    }

    /// Takes the lock at the start, since SQLite will not wait for it halfway through.
    fn write<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.run(|connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = job(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    fn run<T>(&self, job: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T> {
        self.file.run(job).with_context(|| self.file.path.display().to_string())
    }
}
