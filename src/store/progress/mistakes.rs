//! Stores the mistakes that the analysis has found, and when each is due as a drill. They come from imported games
//! too, but a [`MistakeFilter`] leaves other people's out unless it is told otherwise.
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
use crate::formats::native::{checksum, encode_tiling};
use crate::model::{Layout, Turn};
use crate::solver::Pattern;
use crate::store::History;
use crate::training::{TryOutcome, is_due, next_interval_ms};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};

/// A checksum of where a board's mines are, and of its tiling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BoardChecksum(u64);

impl BoardChecksum {
    pub fn of(layout: &Layout) -> Self {
        let mut bytes: Vec<u8> = layout.mines().iter().copied().map(u8::from).collect();
        // Histories hold the checksums of classic boards without a tiling.
        let tiling = layout.spec().tiling();
        if !tiling.is_classic() {
            bytes.push(encode_tiling(tiling));
        }
        Self(checksum(&bytes))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The cell was sure to be a mine, or the chord was sure to hit one.
    AvoidableMine,
    /// The cell was a guess, while another was sure to be safe.
    NeedlessGuess,
}

impl MistakeKind {
    /// The name in the column `kind`, which is that of the verdict on a game that is lost in this way.
    fn name(self) -> &'static str {
        match self {
            Self::AvoidableMine => "blunder",
            Self::NeedlessGuess => "needless_guess",
        }
    }
}

/// Whose games to take mistakes from. An imported game is the player's own once they have claimed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    Own,
    Others,
    All,
}

/// Picks some of the mistakes. A field that is `None` lets every mistake pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MistakeFilter {
    /// The pattern that the player overlooked.
    pub pattern: Option<Pattern>,
    pub kind: Option<MistakeKind>,
    pub players: Players,
}

impl MistakeFilter {
    /// The condition for a `WHERE` clause. The names in it are the program's own, and need no escaping.
    fn condition(self) -> String {
        let owner = match self.players {
            Players::Own => "own = 1",
            Players::Others => "own = 0",
            Players::All => "own IN (0, 1)",
        };
        let mut conditions = vec![owner.to_string()];
        if let Some(kind) = self.kind {
            conditions.push(format!("kind = '{}'", kind.name()));
        }
        if let Some(pattern) = self.pattern {
            conditions.push(format!("pattern = '{}'", pattern.name()));
        }
        conditions.join(" AND ")
    }
}

/// A mistake that the analysis has found, ready to be stored. [`Mistake`] and [`MistakeFilter`] explain its fields.
pub struct FoundMistake {
    position: i64,
    event: u32,
    cell: u32,
    kind: MistakeKind,
    /// It is `None` where the solver's budget ran out.
    pattern: Option<Pattern>,
}

impl FoundMistake {
    /// Describes the mistake of opening the cell with this id, in this turn. A cell's *id* is its index on the board,
    /// row by row.
    pub fn new(
        board: BoardChecksum,
        turn: &Turn,
        cell_id: usize,
        kind: MistakeKind,
        pattern: Option<Pattern>,
    ) -> Self {
        // Histories hold this checksum, so the way that it is made must never change.
        let identity = [board.0, turn.safe_cells_left as u64, cell_id as u64];
        let bytes = identity.map(u64::to_le_bytes);
        Self {
            position: checksum(bytes.as_flattened()) as i64,
            event: turn.event as u32,
            cell: cell_id as u32,
            kind,
            pattern,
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
    /// Whether its game is the player's own.
    pub is_own: bool,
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
            is_own: row.get("own")?,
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
    // If the player has made the same mistake as someone else on the same board, it becomes theirs.
    let insert = "INSERT INTO mistakes (position, game, event, cell, due_ms, kind, pattern) VALUES (?, ?, ?, ?, 0, ?, ?)
        ON CONFLICT (position) DO UPDATE
        SET game = excluded.game, event = excluded.event, kind = excluded.kind, pattern = excluded.pattern
        WHERE game = excluded.game OR (NOT own AND (SELECT NOT imported OR claimed FROM games WHERE id = excluded.game))";
    for mistake in mistakes {
        let row = params![
            mistake.position,
            game_id,
            mistake.event,
            mistake.cell,
            mistake.kind.name(),
            mistake.pattern.map(Pattern::name),
        ];
        connection.execute(insert, row)?;
    }
    Ok(())
}

/// Reads the repeats that pass a filter, in the order of their due dates.
fn repeats(connection: &Connection, filter: MistakeFilter) -> rusqlite::Result<Vec<Repeat>> {
    let select = format!(
        "SELECT * FROM mistakes INDEXED BY due
        WHERE (streak IS NULL) = 0 AND due_ms IS NOT NULL AND {} ORDER BY due_ms, game DESC",
        filter.condition()
    );
    connection
        .prepare(&select)?
        .query_map([], Repeat::from_row)?
        .collect()
}

/// The mistake to drill next: a repeat that is due, or else a new one. New ones come first from the game that was
/// stored last, which may be an old game that has just been imported.
pub fn next(history: &History, filter: MistakeFilter, now_ms: i64) -> Result<Option<Mistake>> {
    let select_new = format!(
        "SELECT * FROM mistakes WHERE rowid = (SELECT rowid FROM mistakes INDEXED BY mistakes_by_filter
            WHERE {} AND due_ms = 0 ORDER BY game DESC, rowid LIMIT 1)",
        filter.condition()
    );
    history.read(|connection| {
        let repeats = repeats(connection, filter)?;
        if let Some(repeat) = repeats.iter().find(|repeat| repeat.is_due(now_ms)) {
            return Ok(Some(repeat.mistake));
        }
        connection
            .query_row(&select_new, [], Mistake::from_row)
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

/// Counts the mistakes that pass a filter.
pub fn counts(history: &History, filter: MistakeFilter, now_ms: i64) -> Result<Counts> {
    let select = format!(
        "SELECT count(*) AS stored, count(due_ms) AS unlearnt FROM mistakes INDEXED BY mistakes_by_filter WHERE {}",
        filter.condition()
    );
    history.read(|connection| {
        let (due, later): (Vec<Repeat>, Vec<Repeat>) = repeats(connection, filter)?
            .into_iter()
            .partition(|repeat| repeat.is_due(now_ms));
        connection.query_row(&select, [], |row| {
            let stored: u32 = row.get("stored")?;
            let unlearnt: u32 = row.get("unlearnt")?;
            Ok(Counts {
                new: (unlearnt as usize).saturating_sub(due.len() + later.len()),
                due: due.len(),
                later: later.len(),
                learnt: (stored - unlearnt) as usize,
                next_ms: later.first().map(|repeat| repeat.due_ms),
            })
        })
    })
}
