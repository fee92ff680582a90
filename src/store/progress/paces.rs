//! How long each move of the stored games took.

use crate::review::Pace;
use crate::solver::Pattern;
use crate::store::history::OWN;
use crate::store::{Filter, History};
use crate::training::PacedGame;
use anyhow::Result;
use rusqlite::{Row, params_from_iter};

/// The window looks no further back: habits change, and it has to open at once.
pub const RECENT: usize = 1000;
/// The bit that marks a pattern as reduced.
const REDUCED: u8 = 128;

/// Each move takes four bytes: its pattern, its travel, and its time with the lowest byte first.
pub fn encode(moves: &[Pace]) -> Vec<u8> {
    let encode_move = |pace: &Pace| {
        let reduced = if pace.is_reduced { REDUCED } else { 0 };
        let [low, high] = u16::try_from(pace.gap_ms).unwrap_or(u16::MAX).to_le_bytes();
        [pace.pattern as u8 | reduced, pace.travel, low, high]
    };
    moves.iter().flat_map(encode_move).collect()
}

fn decode_move(&[logic, travel, low, high]: &[u8; 4]) -> Option<Pace> {
    let pattern = *Pattern::ALL.get(usize::from(logic & !REDUCED))?;
    Some(Pace {
        pattern,
        is_reduced: logic & REDUCED != 0,
        travel,
        gap_ms: u16::from_le_bytes([low, high]).into(),
    })
}

fn read(row: &Row) -> rusqlite::Result<PacedGame> {
    let (encoded_moves, _) = row.get_ref("moves")?.as_blob()?.as_chunks();
    let moves = encoded_moves.iter().filter_map(decode_move).collect();
    let missed = row
        .get_ref("missed")?
        .as_str()
        .ok()
        .and_then(Pattern::named);
    Ok(PacedGame::new(
        row.get("id")?,
        row.get("date_ms")?,
        missed,
        moves,
    ))
}

/// The latest `limit` of the player's own games that have paces, the newest first. False starts have none,
/// so they never push a real game out.
pub fn games(history: &History, filter: &Filter, limit: usize) -> Result<Vec<PacedGame>> {
    let (filter, values) = filter.sql();
    let select = format!(
        "SELECT id, date_ms, missed, moves FROM games INDEXED BY by_date CROSS JOIN paces USING (id)
        WHERE {OWN} AND {filter} ORDER BY date_ms DESC, id DESC LIMIT {}",
        limit.min(i64::MAX as usize)
    );
    history.read(|connection| {
        connection
            .prepare(&select)?
            .query_map(params_from_iter(&values), read)?
            .collect()
    })
}
