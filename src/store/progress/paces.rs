//! Stores a game's *paces*, which say how long each move that the analysis timed took. A move here is a click, a flag
//! or a chord. `crate::coach` chooses the moves.
//!
//! A game's moves are one blob, with four bytes for each:
//!
//! | byte | content |
//! | --- | --- |
//! | 0 | the pattern's index in [`Pattern::ALL`], plus 128 if it was reduced |
//! | 1 | the travel, in cells |
//! | 2 and 3 | the time in milliseconds, with the low byte first, and at most 65,535 |
//!
//! A pattern is *reduced* if known mines had to be subtracted from its numbers before it showed. The *travel* is the
//! distance from the move before.

use crate::review::Pace;
use crate::solver::Pattern;
use crate::store::history::OWN;
use crate::store::{Filter, History};
use crate::training::PacedGame;
use anyhow::Result;
use rusqlite::{Connection, Row, params_from_iter};

/// The window's reports and drills on habits look back over only this many games, because habits change, and a dialog
/// has to open at once.
pub const RECENT: usize = 1000;
const REDUCED_BIT: u8 = 128;

fn encode_move(pace: &Pace) -> [u8; 4] {
    let mut pattern_byte = pace.pattern as u8;
    if pace.is_reduced {
        pattern_byte |= REDUCED_BIT;
    }
    let gap_ms = u16::try_from(pace.gap_ms).unwrap_or(u16::MAX);
    let [gap_low, gap_high] = gap_ms.to_le_bytes();
    [pattern_byte, pace.travel, gap_low, gap_high]
}

/// Returns `None` if the pattern is unknown.
fn decode_move(bytes: &[u8; 4]) -> Option<Pace> {
    let [pattern_byte, travel, gap_low, gap_high] = *bytes;
    let pattern_index = usize::from(pattern_byte & !REDUCED_BIT);
    Some(Pace {
        pattern: *Pattern::ALL.get(pattern_index)?,
        is_reduced: pattern_byte & REDUCED_BIT != 0,
        travel,
        gap_ms: u16::from_le_bytes([gap_low, gap_high]).into(),
    })
}

/// Stores a game's paces, with the pattern that would have spared its loss.
pub(super) fn insert(
    connection: &Connection,
    game_id: i64,
    missed: Option<Pattern>,
    moves: &[Pace],
) -> rusqlite::Result<()> {
    let blob: Vec<u8> = moves.iter().flat_map(encode_move).collect();
    let row = (game_id, missed.map(Pattern::name), blob);
    connection.execute("INSERT OR REPLACE INTO paces VALUES (?, ?, ?)", row)?;
    Ok(())
}

fn game_from_row(row: &Row) -> rusqlite::Result<PacedGame> {
    let (encoded_moves, _) = row.get_ref("moves")?.as_blob()?.as_chunks();
    let moves = encoded_moves.iter().filter_map(decode_move).collect();
    let missed_name = row.get_ref("missed")?.as_str().ok();
    let missed = missed_name.and_then(Pattern::named);
    Ok(PacedGame::new(
        row.get("id")?,
        row.get("date_ms")?,
        missed,
        moves,
    ))
}

/// Reads at most `limit` of the player's own games that pass the filter and have paces, with the latest date first. A
/// game that was played with help, or was lost or given up almost at once, has no paces and takes no place.
pub fn games(history: &History, filter: &Filter, limit: usize) -> Result<Vec<PacedGame>> {
    let condition = filter.condition();
    // SQLite's integers are signed.
    let limit = i64::try_from(limit).unwrap_or(i64::MAX);
    let select = format!(
        "SELECT id, date_ms, missed, moves FROM games INDEXED BY by_date CROSS JOIN paces USING (id)
        WHERE {OWN} AND {} ORDER BY date_ms DESC, id DESC LIMIT {limit}",
        condition.sql
    );
    history.read(|connection| {
        connection
            .prepare(&select)?
            .query_map(params_from_iter(&condition.values), game_from_row)?
            .collect()
    })
}
