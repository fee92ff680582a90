//! Carries the games over. A replay has a checksum and a row has none, so wherever there is a replay
//! the figures are worked out from it afresh.

use super::marks::{IndexedMarks, Marks};
use super::remains::Remains;
use super::table::{Row, Table, was_accepted};
use super::{Purpose, Rescued};
use crate::model::{Figures, Replay, Transcript};
use crate::store::history::entry::{self, Entry, Source};
use crate::store::history::fault::Fault;
use crate::store::history::listing;
use crate::store::native;
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// What a game's row says that neither its replay nor its marks do.
const ONLY_IN_THE_ROW: [&str; 2] = ["journal", "verdict"];

/// For each game's number in the other history, its number in the sound one.
pub type NewIds = BTreeMap<i64, i64>;

/// A replay that passed its checksum.
struct Recording {
    entry: Entry,
    bytes: Vec<u8>,
    date_ms: Option<i64>,
    time_ms: u32,
}

impl Recording {
    fn read(remains: &Remains, id: i64) -> Option<Self> {
        let Value::Blob(bytes) = remains.row(Table::Replays, id)?.0.remove("bytes")? else {
            return None;
        };
        let (replay, _): (Replay, _) = native::decode(&bytes).ok()?;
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

    /// Damage may have changed the row's date or its time. If both differ, it is another game's row.
    fn fits(&self, row: &Row) -> bool {
        let has_its_date = self.date_ms.is_some() && row.integer("date_ms") == self.date_ms;
        has_its_date || row.integer("time_ms") == Some(self.time_ms.into())
    }
}

struct Carrier<'c> {
    remains: &'c Remains,
    sound: &'c Connection,
    purpose: Purpose,
    marks: IndexedMarks,
    /// A higher number is damaged, and must not use up all the others.
    highest_id: i64,
    new_ids: NewIds,
    /// The games of the sound history that already stand for one of the other.
    taken: HashSet<i64>,
    /// Those of them that were added without a replay.
    without_replay: HashSet<i64>,
    rescued: &'c mut Rescued,
}

pub fn carry(
    remains: &Remains,
    sound: &Connection,
    purpose: Purpose,
    rescued: &mut Rescued,
) -> Result<NewIds, Fault> {
    let row_ids = remains.rowids(Table::Games);
    let ids: BTreeSet<i64> = row_ids
        .union(&remains.rowids(Table::Replays))
        .copied()
        .collect();
    let last_id = remains
        .rows(Table::Sequence)
        .iter()
        .find_map(|row| row.integer("seq"));
    let last_id = last_id.filter(|id| (0..=i64::from(u32::MAX)).contains(id));
    let mut carrier = Carrier {
        remains,
        sound,
        purpose,
        marks: IndexedMarks::read(remains),
        highest_id: last_id.unwrap_or(0).max(2 * ids.len() as i64),
        new_ids: NewIds::new(),
        taken: HashSet::new(),
        without_replay: HashSet::new(),
        rescued,
    };
    carrier.carry_all(&ids)?;
    carrier.count_losses(row_ids.len(), last_id);
    if purpose == Purpose::Replace {
        // The number of a game that was deleted or lost is not given to another.
        sound.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'",
            [last_id.unwrap_or(0)],
        )?;
    }
    Ok(carrier.new_ids)
}

impl Carrier<'_> {
    fn carry_all(&mut self, ids: &BTreeSet<i64>) -> Result<(), Fault> {
        // A flipped bit in a number parts a replay from its row. These come last, to meet again.
        let mut lone_rows = Vec::new();
        let mut lone_replays = Vec::new();
        for &id in ids {
            let row = self.remains.row(Table::Games, id);
            let Some(recording) = Recording::read(self.remains, id) else {
                lone_rows.push(id);
                continue;
            };
            let is_parted = row.as_ref().is_some_and(|row| !recording.fits(row));
            if is_parted && self.remains.is_damaged(Table::Replays) {
                lone_rows.push(id);
                lone_replays.push(id);
            } else if let Some(marks) = self.marks.of(id, row.as_ref()) {
                self.carry_replay(id, &recording, Some(&marks), row.as_ref())?;
            } else if self.remains.is_damaged(Table::Replays) {
                lone_replays.push(id);
            } else {
                self.carry_replay(id, &recording, None, row.as_ref())?;
            }
        }
        for id in lone_rows {
            if let Some(row) = self.remains.row(Table::Games, id) {
                self.carry_figures(id, row)?;
            }
        }
        for id in lone_replays {
            let Some(recording) = Recording::read(self.remains, id) else {
                continue;
            };
            match recording.entry.stored_as(self.sound)? {
                Some(stored) if self.without_replay.remove(&stored) => {
                    self.give_replay(stored, &recording)?
                }
                _ => self.carry_replay(id, &recording, self.marks.of(id, None).as_ref(), None)?,
            }
        }
        Ok(())
    }

    fn carry_replay(
        &mut self,
        old_id: i64,
        recording: &Recording,
        marks: Option<&Marks>,
        row: Option<&Row>,
    ) -> Result<(), Fault> {
        if let Some(stored) = self.already_stored(recording)? {
            self.rescued.known += 1;
            self.give_replay(stored, recording)?;
            return self.settle(old_id, stored, marks);
        }
        let is_imported = marks.map_or(recording.entry.is_foreign(), |marks| marks.is_imported);
        let source = if is_imported {
            Source::File
        } else {
            Source::Played(None)
        };
        let id = recording
            .entry
            .insert(self.sound, self.id_to_keep(old_id), source)?;
        if let Some(marks) = marks {
            self.sound.execute(
                "UPDATE games SET player = ? WHERE id = ?",
                (&marks.player, id),
            )?;
        } else if is_imported {
            self.rescued.without_owner += 1;
        }
        if let Some(row) = row {
            for column in ONLY_IN_THE_ROW {
                // A verdict that is refused is worked out again, and a journal has done its job.
                let update = format!("UPDATE games SET {column} = ? WHERE id = ?");
                was_accepted(self.sound.execute(&update, (row.get(column), id)))?;
            }
        }
        self.rescued.games += 1;
        self.settle(old_id, id, marks)
    }

    /// The game of the sound history that is this one. Two games can have the same moves and time, so
    /// each stands for one at most, and one with the same date comes first.
    fn already_stored(&self, recording: &Recording) -> Result<Option<i64>, Fault> {
        if self.purpose == Purpose::Replace {
            return Ok(None);
        }
        let Some(alike) = recording.entry.stored_as(self.sound)? else {
            return Ok(None);
        };
        let select = "SELECT other.id FROM games AS alike JOIN games AS other USING (fingerprint)
            WHERE alike.id = ? AND other.date_ms IS ? AND other.time_ms = ?";
        let mut select = self.sound.prepare(select)?;
        let identity = (alike, recording.date_ms, recording.time_ms);
        let same: Vec<i64> = select
            .query_map(identity, |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        Ok(same
            .into_iter()
            .chain([alike])
            .find(|id| !self.taken.contains(id)))
    }

    /// Gives a stored game this replay, if its own is lost or damaged.
    fn give_replay(&self, id: i64, recording: &Recording) -> Result<(), Fault> {
        let select = "SELECT bytes FROM replays WHERE id = ?";
        let own: Option<Vec<u8>> = self
            .sound
            .query_row(select, [id], |row| row.get(0))
            .optional()?;
        if own.is_none_or(|bytes| native::decode(&bytes).is_err()) {
            self.sound.execute(
                "INSERT OR REPLACE INTO replays VALUES (?, ?)",
                (id, &recording.bytes),
            )?;
            self.sound
                .execute("UPDATE games SET analysed = 0 WHERE id = ?", [id])?;
        }
        Ok(())
    }

    /// Keeps a game whose replay is lost.
    fn carry_figures(&mut self, old_id: i64, mut row: Row) -> Result<(), Fault> {
        let marks = self.marks.of(old_id, Some(&row));
        let select = "SELECT id FROM games WHERE fingerprint = ? AND span_ms = ? AND date_ms IS ?";
        let identity = (
            row.get("fingerprint"),
            row.get("span_ms"),
            row.get("date_ms"),
        );
        if let Some(stored) = self
            .sound
            .query_row(select, identity, |row| row.get(0))
            .optional()?
        {
            // If it is taken, this is a row that lost its number, and its game came with the replay.
            if !self.taken.contains(&stored) {
                self.rescued.known += 1;
                self.settle(old_id, stored, marks.as_ref())?;
            }
            return Ok(());
        }
        row.set("id", self.id_to_keep(old_id));
        row.set("journal", Value::Null);
        if !Table::Games.insert(self.sound, &row)? {
            return Ok(());
        }
        let id = self.sound.last_insert_rowid();
        if self
            .sound
            .query_row("SELECT * FROM games WHERE id = ?", [id], listing::read)
            .is_err()
        {
            self.sound.execute("DELETE FROM games WHERE id = ?", [id])?;
            return Ok(());
        }
        self.rescued.games += 1;
        self.without_replay.insert(id);
        self.settle(old_id, id, marks.as_ref())
    }

    /// Notes which game of the sound history stands for `old_id`, and marks it if it is the player's own.
    fn settle(&mut self, old_id: i64, id: i64, marks: Option<&Marks>) -> Result<(), Fault> {
        self.new_ids.entry(old_id).or_insert(id);
        self.taken.insert(id);
        let is_own = self.purpose == Purpose::ImportAsOwn || marks.is_some_and(Marks::is_own);
        let select = "SELECT imported AND NOT claimed FROM games WHERE id = ?";
        if is_own && self.sound.query_row(select, [id], |row| row.get(0))? {
            entry::claim(self.sound, id, true)?;
        }
        Ok(())
    }

    /// Games keep their numbers in a history that takes the damaged one's place.
    fn id_to_keep(&self, old_id: i64) -> Option<i64> {
        let is_free = (1..=self.highest_id).contains(&old_id) && !self.taken.contains(&old_id);
        (self.purpose == Purpose::Replace && is_free).then_some(old_id)
    }

    fn count_losses(&mut self, rows: usize, last_id: Option<i64>) {
        let found = self.rescued.games + self.rescued.known;
        let before = if !self.remains.is_damaged(Table::Games) {
            Some(rows)
        } else if self.marks.list_every_game() {
            Some(self.marks.ids().count())
        } else if !self.remains.is_damaged(Table::Replays) {
            Some(self.remains.rowids(Table::Replays).len().max(rows))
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
