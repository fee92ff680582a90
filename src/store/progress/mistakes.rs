//! The player's own mistakes, and when each is due.

use super::drills::{self, Try};
use crate::store::History;
use crate::training::{Standing, next_interval_ms};
use anyhow::Result;
use rusqlite::OptionalExtension;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub new: usize,
    pub due: usize,
    pub later: usize,
    pub learnt: usize,
    /// When the first of the later ones is due.
    pub next_ms: Option<i64>,
}

/// Repeats come first, and then the newest game.
pub fn next(history: &History, now_ms: i64) -> Result<Option<Mistake>> {
    let select = "SELECT position, game, event, cell, streak FROM mistakes INDEXED BY due
        WHERE due_ms IS NOT NULL AND due_ms <= ? ORDER BY streak IS NULL, due_ms, game DESC LIMIT 1";
    let read = |(position, game, event, cell, streak): (i64, i64, u32, u32, Option<u32>)| Mistake {
        position,
        game,
        event: event as usize,
        cell: cell as usize,
        streak: streak.map(|streak| streak as usize),
    };
    history
        .read(|connection| connection.query_row(select, [now_ms], |row| row.try_into().map(read)).optional())
}

/// For one that no drill can be made of.
pub fn forget(history: &History, mistake: Mistake) -> Result<()> {
    history.write(|connection| {
        connection.execute("DELETE FROM mistakes WHERE position = ?", [mistake.position]).map(drop)
    })
}

pub fn schedule(history: &History, mistake: Mistake, first: Try) -> Result<Standing> {
    let streak = if first.is_solved { mistake.streak.map(|streak| streak + 1) } else { Some(0) };
    let interval_ms = next_interval_ms(streak);
    history.write(|connection| {
        let row =
            (interval_ms.map(|ms| first.date_ms + ms), streak.map(|streak| streak as u32), mistake.position);
        connection.execute("UPDATE mistakes SET due_ms = ?, streak = ? WHERE position = ?", row)?;
        drills::insert(connection, first, "own", None)
    })?;
    Ok(interval_ms.map_or(Standing::Learnt, |in_ms| Standing::ComesBack { in_ms }))
}

pub fn counts(history: &History, now_ms: i64) -> Result<Counts> {
    let select = "SELECT count(*) FILTER (WHERE due_ms = 0), count(*) FILTER (WHERE due_ms BETWEEN 1 AND ?1),
        count(*) FILTER (WHERE due_ms > ?1), count(*) - count(due_ms), min(due_ms) FILTER (WHERE due_ms > ?1)
        FROM mistakes";
    let (new, due, later, learnt, next_ms): (u32, u32, u32, u32, _) =
        history.read(|connection| connection.query_row(select, [now_ms], |row| row.try_into()))?;
    let [new, due, later, learnt] = [new, due, later, learnt].map(|count| count as usize);
    Ok(Counts { new, due, later, learnt, next_ms })
}
