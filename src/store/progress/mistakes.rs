//! Stores the mistakes that the analysis has found, and when each is due as a drill. They come from imported games
//! too, even from those that the player has not claimed as their own.
//!
//! A row of the table is in one of three states:
//!
//! | state | `due_ms` | `streak` |
//! | --- | --- | --- |
//! | new: it has not been drilled | 0 | null |
//! | a repeat: it was failed, and is not learnt yet | the date when it comes back | the successes since the failure |
//! | learnt | null | anything |
//!
//! The index `due` starts with the expression `streak IS NULL`. SQLite uses it only for a query that spells that
//! expression out, which is why the queries here compare it with 0 or 1.

use super::drills::{self, Try};
use crate::model::{Layout, Turn};
use crate::store::History;
use crate::store::checksum::checksum;
use crate::training::{TryOutcome, is_due, next_interval_ms};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row};

/// A checksum of where a board's mines are.
#[derive(Clone, Copy)]
pub struct BoardChecksum(u64);

impl BoardChecksum {
    pub fn of(layout: &Layout) -> Self {
        let byte_per_cell: Vec<u8> = layout.mines().iter().copied().map(u8::from).collect();
        Self(checksum(&byte_per_cell))
    }
}

/// A mistake that the analysis has found, ready to be stored. Its fields are those of a [`Mistake`].
pub struct FoundMistake {
    position: i64,
    event: u32,
    cell: u32,
}

impl FoundMistake {
    /// Describes the mistake of opening the cell with this id, in this turn. A cell's *id* is its index on the board,
    /// row by row.
    pub fn new(board: BoardChecksum, turn: &Turn, cell_id: usize) -> Self {
        // Histories hold this checksum, so the way that it is made must never change.
        let identity = [board.0, turn.safe_cells_left as u64, cell_id as u64];
        let bytes = identity.map(u64::to_le_bytes);
        Self {
            position: checksum(bytes.as_flattened()) as i64,
            event: turn.event as u32,
            cell: cell_id as u32,
        }
    }
}

/// A stored mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The mistake's key: a checksum of the board, of how much of it was open, and of the cell. Taking a move back
    /// makes a second game, which repeats the earlier mistakes of the first. With this key, each is stored once.
    pub position: i64,
    /// The id of the game that it was made in.
    pub game: i64,
    /// The index of the event of that game's replay.
    pub event: usize,
    /// The id of the cell that was opened.
    pub cell: usize,
    /// The successes since it was last failed as a drill. It is `None` if it never was.
    pub streak: Option<usize>,
}

impl Mistake {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let event: u32 = row.get("event")?;
        let cell: u32 = row.get("cell")?;
        let streak: Option<u32> = row.get("streak")?;
        Ok(Self {
            position: row.get("position")?,
            game: row.get("game")?,
            event: event as usize,
            cell: cell as usize,
            streak: streak.map(|streak| streak as usize),
        })
    }
}

/// A mistake that the player has failed, and has not learnt yet.
struct Repeat {
    mistake: Mistake,
    due_ms: i64,
}

impl Repeat {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            mistake: Mistake::from_row(row)?,
            due_ms: row.get("due_ms")?,
        })
    }

    fn is_due(&self, now_ms: i64) -> bool {
        is_due(self.due_ms, self.mistake.streak, now_ms)
    }
}

/// How many mistakes are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// These have not been drilled.
    pub new: usize,
    /// These are repeats whose time has come.
    pub due: usize,
    /// These are repeats that are still waiting.
    pub later: usize,
    pub learnt: usize,
    /// The date when the first of the waiting repeats falls due.
    pub next_ms: Option<i64>,
}

/// Stores a game's mistakes.
///
/// A game can be analysed more than once, as when an import restores its damaged replay. The mistakes that were found
/// before are then replaced, unless the player has drilled them.
pub(super) fn replace_undrilled(
    connection: &Connection,
    game_id: i64,
    mistakes: &[FoundMistake],
) -> rusqlite::Result<()> {
    let delete = "DELETE FROM mistakes INDEXED BY mistakes_of WHERE game = ? AND due_ms = 0";
    connection.execute(delete, [game_id])?;
    // A drilled mistake keeps its schedule. Its event is found anew, as a fuller replay numbers its events otherwise.
    let insert = "INSERT INTO mistakes VALUES (?, ?, ?, ?, 0, NULL)
        ON CONFLICT (position) DO UPDATE SET event = excluded.event WHERE game = excluded.game";
    for mistake in mistakes {
        connection.execute(
            insert,
            (mistake.position, game_id, mistake.event, mistake.cell),
        )?;
    }
    Ok(())
}

/// Reads all the repeats, in the order of their due dates.
fn repeats(connection: &Connection) -> rusqlite::Result<Vec<Repeat>> {
    let select = "SELECT * FROM mistakes INDEXED BY due
        WHERE (streak IS NULL) = 0 AND due_ms IS NOT NULL ORDER BY due_ms, game DESC";
    connection
        .prepare(select)?
        .query_map([], Repeat::from_row)?
        .collect()
}

/// The mistake to drill next: a repeat that is due, or else a new one. New ones come first from the game that was
/// stored last, which may be an old game that has just been imported.
pub fn next(history: &History, now_ms: i64) -> Result<Option<Mistake>> {
    let select_new = "SELECT * FROM mistakes INDEXED BY due
        WHERE (streak IS NULL) = 1 AND due_ms = 0 ORDER BY game DESC LIMIT 1";
    history.read(|connection| {
        let repeats = repeats(connection)?;
        if let Some(repeat) = repeats.iter().find(|repeat| repeat.is_due(now_ms)) {
            return Ok(Some(repeat.mistake));
        }
        connection
            .query_row(select_new, [], Mistake::from_row)
            .optional()
    })
}

/// Deletes a mistake.
pub fn forget(history: &History, mistake: Mistake) -> Result<()> {
    history.write(|connection| {
        let delete = "DELETE FROM mistakes WHERE position = ?";
        connection.execute(delete, [mistake.position])?;
        Ok(())
    })
}

/// Stores a try at a mistake's drill, and sets when the mistake comes back, if it does. `first_try` is the first
/// since the drill was last shown. A new mistake that is solved at once is learnt.
pub fn schedule(history: &History, mistake: Mistake, first_try: Try) -> Result<TryOutcome> {
    let streak = if first_try.is_solved {
        mistake.streak.map(|streak| streak + 1)
    } else {
        Some(0)
    };
    let interval_ms = next_interval_ms(streak);
    let due_ms = interval_ms.map(|interval_ms| first_try.date_ms + interval_ms);
    history.write(|connection| {
        let update = "UPDATE mistakes SET due_ms = ?, streak = ? WHERE position = ?";
        let streak = streak.map(|streak| streak as u32);
        connection.execute(update, (due_ms, streak, mistake.position))?;
        drills::insert_unrated(connection, first_try)
    })?;
    Ok(match interval_ms {
        Some(in_ms) => TryOutcome::ComesBack { in_ms },
        None => TryOutcome::Learnt,
    })
}

pub fn counts(history: &History, now_ms: i64) -> Result<Counts> {
    history.read(|connection| {
        let all = count(connection, "SELECT count(*) FROM mistakes")?;
        let unlearnt = count(
            connection,
            "SELECT count(*) FROM mistakes INDEXED BY due WHERE due_ms IS NOT NULL",
        )?;
        let (due, later): (Vec<Repeat>, Vec<Repeat>) = repeats(connection)?
            .into_iter()
            .partition(|repeat| repeat.is_due(now_ms));
        Ok(Counts {
            new: unlearnt.saturating_sub(due.len() + later.len()),
            due: due.len(),
            later: later.len(),
            learnt: all.saturating_sub(unlearnt),
            next_ms: later.first().map(|repeat| repeat.due_ms),
        })
    })
}

fn count(connection: &Connection, select: &str) -> rusqlite::Result<usize> {
    let count: u32 = connection.query_row(select, [], |row| row.get(0))?;
    Ok(count as usize)
}
