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
const REDUCED: u8 = 128;

pub fn encode(&Pace { pattern, is_reduced, travel, gap_ms }: &Pace) -> [u8; 4] {
    let [low, high] = u16::try_from(gap_ms).unwrap_or(u16::MAX).to_le_bytes();
    [pattern as u8 | if is_reduced { REDUCED } else { 0 }, travel, low, high]
}

fn decode(&[logic, travel, low, high]: &[u8; 4]) -> Option<Pace> {
    let pattern = *Pattern::ALL.get(usize::from(logic & !REDUCED))?;
    Some(Pace {
        pattern,
        is_reduced: logic & REDUCED != 0,
        travel,
        gap_ms: u16::from_le_bytes([low, high]).into(),
    })
}

/// The latest `limit` of the player's own games that have been analysed, from the oldest.
pub fn games(history: &History, filter: &Filter, limit: usize) -> Result<Vec<PacedGame>> {
    let (filter, values) = filter.sql();
    let select = format!(
        "SELECT id, missed, moves FROM games INDEXED BY by_date CROSS JOIN paces USING (id)
        WHERE {OWN} AND {filter} ORDER BY date_ms DESC, id DESC LIMIT {}",
        limit.min(i64::MAX as usize)
    );
    let read = |row: &Row| {
        let moves = row.get_ref(2)?.as_blob()?.as_chunks().0.iter().filter_map(decode).collect();
        Ok(PacedGame {
            id: row.get(0)?,
            missed: row.get_ref(1)?.as_str().ok().and_then(Pattern::named),
            moves,
        })
    };
    let mut games: Vec<PacedGame> = history.read(|connection| {
        connection.prepare(&select)?.query_map(params_from_iter(&values), read)?.collect()
    })?;
    games.reverse();
    Ok(games)
}
