//! The player's own mistakes, and when each is due.
//!
//! In the table, `due_ms` is 0 for a mistake that has not been drilled, and null for one that is learnt.

use super::drills::{self, Try};
use crate::store::History;
use crate::training::{Standing, is_due, next_interval_ms};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The checksum that it is known by.
    pub position: i64,
    pub game: i64,
    pub event: usize,
    /// The id of the cell that was opened.
    pub cell: usize,
    /// Successes since the last failure, if there has been one.
    pub streak: Option<usize>,
}

impl Mistake {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            position: row.get("position")?,
            game: row.get("game")?,
            event: row.get::<_, u32>("event")? as usize,
            cell: row.get::<_, u32>("cell")? as usize,
            streak: row
                .get::<_, Option<u32>>("streak")?
                .map(|streak| streak as usize),
        })
    }
}

/// A mistake that the player has failed, and has not learnt yet.
struct Repeat {
    mistake: Mistake,
    due_ms: i64,
}

impl Repeat {
    fn is_due(&self, now_ms: i64) -> bool {
        is_due(self.due_ms, self.mistake.streak, now_ms)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub new: usize,
    pub due: usize,
    pub later: usize,
    pub learnt: usize,
    /// When the first of the later ones is due.
    pub next_ms: Option<i64>,
}

/// In the order of their due dates.
fn repeats(connection: &Connection) -> rusqlite::Result<Vec<Repeat>> {
    let select = "SELECT * FROM mistakes INDEXED BY due
        WHERE (streak IS NULL) = 0 AND due_ms IS NOT NULL ORDER BY due_ms, game DESC";
    let read = |row: &Row| {
        Ok(Repeat {
            mistake: Mistake::read(row)?,
            due_ms: row.get("due_ms")?,
        })
    };
    connection.prepare(select)?.query_map([], read)?.collect()
}

/// Repeats come first, and then the newest game.
pub fn next(history: &History, now_ms: i64) -> Result<Option<Mistake>> {
    let newest = "SELECT * FROM mistakes INDEXED BY due
        WHERE (streak IS NULL) = 1 AND due_ms = 0 ORDER BY game DESC LIMIT 1";
    history.read(|connection| {
        match repeats(connection)?
            .iter()
            .find(|repeat| repeat.is_due(now_ms))
        {
            Some(repeat) => Ok(Some(repeat.mistake)),
            None => connection.query_row(newest, [], Mistake::read).optional(),
        }
    })
}

/// For one that no drill can be made of.
pub fn forget(history: &History, mistake: Mistake) -> Result<()> {
    history.write(|connection| {
        connection
            .execute(
                "DELETE FROM mistakes WHERE position = ?",
                [mistake.position],
            )
            .map(drop)
    })
}

pub fn schedule(history: &History, mistake: Mistake, first: Try) -> Result<Standing> {
    let streak = if first.is_solved {
        mistake.streak.map(|streak| streak + 1)
    } else {
        Some(0)
    };
    let interval_ms = next_interval_ms(streak);
    let due_ms = interval_ms.map(|interval_ms| first.date_ms + interval_ms);
    history.write(|connection| {
        let row = (due_ms, streak.map(|streak| streak as u32), mistake.position);
        connection.execute(
            "UPDATE mistakes SET due_ms = ?, streak = ? WHERE position = ?",
            row,
        )?;
        drills::insert(connection, first, "own", None)
    })?;
    Ok(interval_ms.map_or(Standing::Learnt, |in_ms| Standing::ComesBack { in_ms }))
}

pub fn counts(history: &History, now_ms: i64) -> Result<Counts> {
    history.read(|connection| {
        let count = |select| connection.query_row(select, [], |row| row.get::<_, u32>(0));
        let all = count("SELECT count(*) FROM mistakes")? as usize;
        let unlearnt =
            count("SELECT count(*) FROM mistakes INDEXED BY due WHERE due_ms IS NOT NULL")?
                as usize;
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
