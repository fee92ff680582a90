//! Copies the games from the source to the target.
//!
//! A game is stored in two parts with the same id: a row of figures, and a replay. A replay has a checksum and a row
//! has none, so where a whole replay has the right id the figures are worked out from it afresh. A game whose replay
//! is lost keeps its row, if that can be read.
//!
//! A game's *fingerprint* is a hash of its layout and of the moves that opened cells. It is in the row and can be
//! worked out from the replay, so it can match the two when their ids do not.

use super::ownership::{IndexedOwnership, Ownership};
use super::report::Rescued;
use super::source::SourceHistory;
use super::table::{NamedRow, RescuedTable, was_accepted};
use crate::formats::native;
use crate::model::{Figures, Transcript};
use crate::store::history::entry::{Entry, GameOrigin};
use crate::store::history::error::HistoryError;
use crate::store::history::{edits, listing, replays};
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// These columns say what neither a game's replay nor its ownership does.
const ONLY_IN_THE_ROW: [&str; 2] = ["journal", "verdict"];

/// Why a rescue is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The target is new and will take the source's place, so the games keep their ids, unless those are damaged.
    Replace,
    Import,
    /// This is an import in which every game counts as the player's own.
    ImportAsOwn,
}

/// Maps each game's id in the source to its id in the target.
pub type NewIds = BTreeMap<i64, i64>;

/// A replay that passed its checksum.
struct WholeReplay {
    entry: Entry,
    bytes: Vec<u8>,
    date_ms: Option<i64>,
    time_ms: u32,
}

impl WholeReplay {
    fn read(source: &SourceHistory, id: i64) -> Option<Self> {
        let Value::Blob(bytes) = source.row(RescuedTable::Replays, id)?.0.remove("bytes")? else {
            return None;
        };
        let (replay, _) = native::decode(&bytes).ok()?;
        let transcript = Transcript::of(&replay);
        let figures = Figures::new(&replay, &transcript);
        let time_ms = figures.time_ms;
        Some(Self {
            entry: Entry::new(&replay, &transcript, figures),
            bytes,
            date_ms: replay.date_ms,
            time_ms,
        })
    }

    /// Whether a row is this game's. Damage may have changed its date or its time, but hardly both.
    fn fits(&self, row: &NamedRow) -> bool {
        let has_its_date = self.date_ms.is_some() && row.integer("date_ms") == self.date_ms;
        has_its_date || row.integer("time_ms") == Some(self.time_ms.into())
    }
}

struct GameCopier<'c> {
    source: &'c SourceHistory,
    target: &'c Connection,
    purpose: Purpose,
    ownership: IndexedOwnership,
    /// An id above this is taken to be damaged. Keeping it could use up every id that later games need.
    highest_id: i64,
    new_ids: NewIds,
    /// The ids of the games in the target that have been matched with a game of the source.
    taken: HashSet<i64>,
    /// The ids of the games that were added to the target without a replay.
    without_replay: HashSet<i64>,
    rescued: &'c mut Rescued,
}

/// Copies every game that can be read, and counts them in `rescued`.
pub fn copy(
    source: &SourceHistory,
    target: &Connection,
    purpose: Purpose,
    rescued: &mut Rescued,
) -> Result<NewIds, HistoryError> {
    let row_ids = source.rowids(RescuedTable::Games);
    let ids: BTreeSet<i64> = row_ids
        .union(&source.rowids(RescuedTable::Replays))
        .copied()
        .collect();
    // SQLite notes the highest id that it has ever given out. Damage may have made that absurd.
    let last_id = source
        .rows(RescuedTable::Sequence)
        .iter()
        .find_map(|row| row.integer("seq"));
    let last_id = last_id.filter(|id| (0..=i64::from(u32::MAX)).contains(id));
    let mut copier = GameCopier {
        source,
        target,
        purpose,
        ownership: IndexedOwnership::read(source),
        highest_id: last_id.unwrap_or(0).max(2 * ids.len() as i64),
        new_ids: NewIds::new(),
        taken: HashSet::new(),
        without_replay: HashSet::new(),
        rescued,
    };
    copier.copy_all(&ids)?;
    copier.count_losses(row_ids.len(), last_id);
    if purpose == Purpose::Replace {
        // The id of a game that was deleted or lost is not given to another.
        target.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'",
            [last_id.unwrap_or(0)],
        )?;
    }
    Ok(copier.new_ids)
}

impl GameCopier<'_> {
    fn copy_all(&mut self, ids: &BTreeSet<i64>) -> Result<(), HistoryError> {
        // A flipped bit in an id parts a replay from its row. So rows without a replay, and replays without a row,
        // are put off until the end. There the rows are stored first, and each replay finds its row by fingerprint.
        let mut lone_rows = Vec::new();
        let mut lone_replays = Vec::new();
        for &id in ids {
            let row = self.source.row(RescuedTable::Games, id);
            let Some(replay) = WholeReplay::read(self.source, id) else {
                lone_rows.push(id);
                continue;
            };
            let is_parted = row.as_ref().is_some_and(|row| !replay.fits(row));
            if is_parted && self.source.is_damaged(RescuedTable::Replays) {
                lone_rows.push(id);
                lone_replays.push(id);
            } else if let Some(ownership) = self.ownership.of(id, row.as_ref()) {
                self.copy_replay(id, &replay, Some(&ownership), row.as_ref())?;
            } else if self.source.is_damaged(RescuedTable::Replays) {
                // No row or index says whose game has this id, so the replay's id may be the damaged part.
                lone_replays.push(id);
            } else {
                self.copy_replay(id, &replay, None, row.as_ref())?;
            }
        }
        for id in lone_rows {
            if let Some(row) = self.source.row(RescuedTable::Games, id) {
                self.copy_figures(id, row)?;
            }
        }
        for id in lone_replays {
            let Some(replay) = WholeReplay::read(self.source, id) else {
                continue;
            };
            if let Some(stored) = replay.entry.find_stored(self.target)?
                && self.without_replay.contains(&stored)
            {
                self.without_replay.remove(&stored);
                self.give_replay(stored, &replay)?;
            } else {
                let ownership = self.ownership.of(id, None);
                self.copy_replay(id, &replay, ownership.as_ref(), None)?;
            }
        }
        Ok(())
    }

    /// Copies a game that has a whole replay, unless the target has it already.
    fn copy_replay(
        &mut self,
        old_id: i64,
        replay: &WholeReplay,
        ownership: Option<&Ownership>,
        row: Option<&NamedRow>,
    ) -> Result<(), HistoryError> {
        if let Some(stored) = self.already_stored(replay)? {
            self.rescued.known += 1;
            self.give_replay(stored, replay)?;
            return self.link(old_id, stored, ownership);
        }
        let is_imported = match ownership {
            Some(ownership) => ownership.is_imported,
            None => replay.entry.is_from_a_file(),
        };
        let origin = if is_imported {
            GameOrigin::Imported
        } else {
            GameOrigin::Played { journal_id: None }
        };
        let id = replay
            .entry
            .insert(self.target, self.id_to_keep(old_id), origin)?;
        if let Some(ownership) = ownership {
            self.target.execute(
                "UPDATE games SET player = ? WHERE id = ?",
                (&ownership.player, id),
            )?;
        } else if is_imported {
            self.rescued.without_owner += 1;
        }
        if let Some(row) = row {
            for column in ONLY_IN_THE_ROW {
                // It does no harm if the schema refuses a value. A verdict is then worked out again, and the
                // journal's id only guarded against storing the game twice.
                let update = format!("UPDATE games SET {column} = ? WHERE id = ?");
                was_accepted(self.target.execute(&update, (row.get(column), id)))?;
            }
        }
        self.rescued.games += 1;
        self.link(old_id, id, ownership)
    }

    /// Finds the id of this game in the target. Two games can have the same moves and time, so each game of the
    /// target is matched at most once, and one with the very same date is preferred.
    fn already_stored(&self, replay: &WholeReplay) -> Result<Option<i64>, HistoryError> {
        if self.purpose == Purpose::Replace {
            return Ok(None);
        }
        let Some(alike) = replay.entry.find_stored(self.target)? else {
            return Ok(None);
        };
        let select = "SELECT other.id FROM games AS alike JOIN games AS other USING (fingerprint)
            WHERE alike.id = ? AND other.date_ms IS ? AND other.time_ms = ?";
        let mut select = self.target.prepare(select)?;
        let identity = (alike, replay.date_ms, replay.time_ms);
        let same: Vec<i64> = select
            .query_map(identity, |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        Ok(same
            .into_iter()
            .chain([alike])
            .find(|id| !self.taken.contains(id)))
    }

    /// Gives a stored game this replay, if its own is lost or damaged.
    fn give_replay(&self, id: i64, replay: &WholeReplay) -> Result<(), HistoryError> {
        if replays::load_if_whole(self.target, id)?.is_none() {
            self.target.execute(
                "INSERT OR REPLACE INTO replays VALUES (?, ?)",
                (id, &replay.bytes),
            )?;
            self.target
                .execute("UPDATE games SET analysed = 0 WHERE id = ?", [id])?;
        }
        Ok(())
    }

    /// Copies the row of a game whose replay is lost. A row that damage has made unreadable is dropped.
    fn copy_figures(&mut self, old_id: i64, mut row: NamedRow) -> Result<(), HistoryError> {
        let ownership = self.ownership.of(old_id, Some(&row));
        let select = "SELECT id FROM games WHERE fingerprint = ? AND span_ms = ? AND date_ms IS ?";
        let identity = (
            row.get("fingerprint"),
            row.get("span_ms"),
            row.get("date_ms"),
        );
        if let Some(stored) = self
            .target
            .query_row(select, identity, |row| row.get(0))
            .optional()?
        {
            // If that game is matched already, this row only lost its id, and the game came with its replay.
            if !self.taken.contains(&stored) {
                self.rescued.known += 1;
                self.link(old_id, stored, ownership.as_ref())?;
            }
            return Ok(());
        }
        row.set("id", self.id_to_keep(old_id));
        row.set("journal", Value::Null);
        if !RescuedTable::Games.insert(self.target, &row)? {
            return Ok(());
        }
        let id = self.target.last_insert_rowid();
        if self
            .target
            .query_row("SELECT * FROM games WHERE id = ?", [id], listing::read)
            .is_err()
        {
            self.target
                .execute("DELETE FROM games WHERE id = ?", [id])?;
            return Ok(());
        }
        self.rescued.games += 1;
        self.without_replay.insert(id);
        self.link(old_id, id, ownership.as_ref())
    }

    /// Notes which game of the target stands for `old_id`, and claims it if it is imported and the player's own.
    fn link(
        &mut self,
        old_id: i64,
        id: i64,
        ownership: Option<&Ownership>,
    ) -> Result<(), HistoryError> {
        self.new_ids.entry(old_id).or_insert(id);
        self.taken.insert(id);
        let is_own =
            self.purpose == Purpose::ImportAsOwn || ownership.is_some_and(Ownership::is_own);
        let select = "SELECT imported AND NOT claimed FROM games WHERE id = ?";
        if is_own && self.target.query_row(select, [id], |row| row.get(0))? {
            edits::claim(self.target, id, true)?;
        }
        Ok(())
    }

    /// Gives the id to store a game under, or `None` if it should get the next one. Games keep their ids only in a
    /// history that takes the damaged one's place.
    fn id_to_keep(&self, old_id: i64) -> Option<i64> {
        let is_usable = (1..=self.highest_id).contains(&old_id) && !self.taken.contains(&old_id);
        if self.purpose == Purpose::Replace && is_usable {
            Some(old_id)
        } else {
            None
        }
    }

    /// Works out how many games are missing, from the most trustworthy count of those that the source once had.
    /// `rows` is how many rows of games were found, and `last_id` is the highest id that the source gave out.
    fn count_losses(&mut self, rows: usize, last_id: Option<i64>) {
        let found = self.rescued.games + self.rescued.known;
        let before = if !self.source.is_damaged(RescuedTable::Games) {
            Some(rows)
        } else if self.ownership.list_every_game() {
            Some(self.ownership.ids().count())
        } else if !self.source.is_damaged(RescuedTable::Replays) {
            Some(self.source.rowids(RescuedTable::Replays).len().max(rows))
        } else {
            // This counts the games that the player deleted too.
            last_id.map(|id| id as usize)
        };
        self.rescued.missing = before.map(|before| before.saturating_sub(found));
        self.rescued.without_replay = self.without_replay.len();
        if self.purpose == Purpose::ImportAsOwn {
            self.rescued.without_owner = 0;
        }
    }
}
