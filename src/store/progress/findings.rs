//! Stores what the analysis found in a game, and lists the games that it has not seen yet. The *analysis* is the
//! review of stored games that `crate::coach` makes.

use super::mistakes::{self, FoundMistake};
use super::{accounts, paces};
use crate::formats::native;
use crate::model::{Replay, Verdict};
use crate::review::Pace;
use crate::solver::Pattern;
use crate::store::History;
use crate::store::history::was_played_before;
use crate::training::Account;
use anyhow::Result;
use rusqlite::{Connection, Row};

/// What one game says of its player.
#[derive(Default)]
pub struct Findings {
    /// Why the game was lost. It is `None` for any other game.
    pub verdict: Option<Verdict>,
    /// The pattern that would have spared the loss. It is `Pattern::Guess` if logic offered nothing better, and `None`
    /// if the game was not lost, was a false start, was lost by a slip or on the first click, or if the budget ran out.
    /// It is stored only with the paces.
    pub missed: Option<Pattern>,
    pub mistakes: Vec<FoundMistake>,
    /// The pace of each move that was timed. It is `None` for a game that says nothing of the player's habits.
    pub paces: Option<Vec<Pace>>,
    /// Where the game's time and clicks went. It is stored only with the paces.
    pub account: Account,
    /// Whether the board was not dealt at random. If so, and the history has an earlier game on it, the paces are not
    /// stored, as the player may have remembered the mines.
    pub is_board_known: bool,
}

/// A stored game that has no findings yet.
pub struct UnanalysedGame {
    pub id: i64,
    /// Whether it was lost or given up almost at once.
    pub is_false_start: bool,
    /// This stays encoded until it is wanted, as a batch of decoded replays can be very large.
    encoded_replay: Option<Vec<u8>>,
}

impl UnanalysedGame {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            is_false_start: row.get("false_start")?,
            encoded_replay: row.get("bytes")?,
        })
    }

    /// Decodes the game's replay. Returns `None` if it was lost to damage, or cannot be read.
    pub fn replay(&self) -> Option<Replay> {
        let (replay, _) = native::decode(self.encoded_replay.as_ref()?).ok()?;
        Some(replay)
    }
}

pub fn count_unanalysed(history: &History) -> Result<usize> {
    let select = "SELECT count(*) FROM games INDEXED BY unanalysed WHERE NOT analysed";
    let count: u32 =
        history.read(|connection| connection.query_row(select, [], |row| row.get(0)))?;
    Ok(count as usize)
}

/// Reads at most `limit` of the games that have no findings, with the last one stored first.
pub fn newest_unanalysed(history: &History, limit: usize) -> Result<Vec<UnanalysedGame>> {
    let select = format!(
        "SELECT id, false_start, bytes FROM games INDEXED BY unanalysed LEFT JOIN replays USING (id)
        WHERE NOT analysed ORDER BY id DESC LIMIT {limit}"
    );
    history.read(|connection| {
        connection
            .prepare(&select)?
            .query_map([], UnanalysedGame::from_row)?
            .collect()
    })
}

/// Stores the findings of some games in one commit. Each comes with the id of its game.
pub fn store(history: &History, games: &[(i64, Findings)]) -> Result<()> {
    history.write(|connection| {
        for (id, findings) in games {
            store_one(connection, *id, findings)?;
        }
        Ok(())
    })
}

fn store_one(connection: &Connection, id: i64, findings: &Findings) -> rusqlite::Result<()> {
    let updated_rows = connection.execute("UPDATE games SET analysed = 1 WHERE id = ?", [id])?;
    if updated_rows == 0 {
        // The game was deleted while it was being analysed.
        return Ok(());
    }
    if let Some(verdict) = findings.verdict {
        let update = "UPDATE games SET verdict = ?1 WHERE id = ?2 AND verdict IS NOT ?1";
        connection.execute(update, (verdict.name(), id))?;
    }
    if let Some(moves) = &findings.paces {
        // A board that is played from memory says nothing of how fast the player reads.
        let is_from_memory = findings.is_board_known && was_played_before(connection, id)?;
        if !is_from_memory {
            paces::insert(connection, id, findings.missed, moves)?;
            accounts::insert(connection, id, &findings.account)?;
        }
    }
    mistakes::replace_undrilled(connection, id, &findings.mistakes)
}
