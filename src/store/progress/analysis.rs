//! Goes through each stored game once, for its mistakes and its pace.

use super::paces;
use crate::model::{Replay, Transcript};
use crate::review::{Depth, Reveal, Review};
use crate::solver::{Budget, Pattern};
use crate::store::History;
use crate::store::checksum::checksum;
use crate::store::native;
use anyhow::Result;
use rusqlite::Connection;

/// To a commit.
const BATCH: usize = 48;
/// Enough for any game of a standard level. A huge one is judged in part.
const STEPS: u64 = 400_000_000;

#[derive(Default)]
struct Findings {
    /// Each with its checksum, its event and its cell.
    mistakes: Vec<(i64, u32, u32)>,
    missed: Option<&'static str>,
    /// Empty for an assisted game.
    moves: Vec<u8>,
    is_known: bool,
}

pub fn unanalysed(history: &History) -> Result<usize> {
    let count = "SELECT count(*) FROM games INDEXED BY unanalysed WHERE NOT analysed";
    history
        .read(|connection| connection.query_row(count, [], |row| row.get(0).map(|count: u32| count as usize)))
}

/// Does the newest few that are left, and returns how many that was.
pub fn analyse_some(history: &History) -> Result<usize> {
    let select = format!(
        "SELECT id, bytes FROM games INDEXED BY unanalysed LEFT JOIN replays USING (id)
        WHERE NOT analysed ORDER BY id DESC LIMIT {BATCH}"
    );
    let games: Vec<(i64, Option<Vec<u8>>)> = history
        .read(|connection| connection.prepare(&select)?.query_map([], |row| row.try_into())?.collect())?;
    let study = |bytes: Option<Vec<u8>>| Some(findings(&native::decode(&bytes?).ok()?.0));
    let games: Vec<(i64, Findings)> =
        games.into_iter().map(|(id, bytes)| (id, study(bytes).unwrap_or_default())).collect();
    history.write(|connection| {
        for (id, Findings { mistakes, missed, moves, is_known }) in &games {
            // It may have been deleted meanwhile.
            if connection.execute("UPDATE games SET analysed = 1 WHERE id = ?", [id])? == 1 {
                // A board that is played from memory says nothing of how fast the player reads.
                let is_from_memory = *is_known && was_played_before(connection, *id)?;
                if !moves.is_empty() && !is_from_memory {
                    connection
                        .execute("INSERT OR REPLACE INTO paces VALUES (?, ?, ?)", (id, missed, moves))?;
                }
                let mut insert =
                    connection.prepare("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, 0, NULL)")?;
                mistakes.iter().try_for_each(|(position, event, cell)| {
                    insert.execute((position, id, event, cell)).map(drop)
                })?;
            }
        }
        Ok(games.len())
    })
}

/// Boards that agree in all their figures are taken for the same.
fn was_played_before(connection: &Connection, id: i64) -> rusqlite::Result<bool> {
    let select = "SELECT EXISTS (SELECT 1 FROM games AS this CROSS JOIN games AS earlier INDEXED BY by_bbbv
        USING (bbbv, width, height, mines, openings, islands, zini, human_zini) WHERE this.id = ? AND earlier.id < this.id)";
    connection.query_row(select, [id], |row| row.get(0))
}

/// The same review each time, so that a move can be found again by its place.
pub(super) fn review(replay: &Replay, game: &Transcript) -> Review {
    Review::new(replay, game, Depth::Rough, &Budget::of(STEPS))
}

fn findings(replay: &Replay) -> Findings {
    let (game, grid) = (Transcript::of(replay), replay.layout.grid());
    let review = review(replay, &game);
    let board = checksum(&replay.layout.mines().iter().map(|&mine| u8::from(mine)).collect::<Vec<_>>());
    let mistake = |(event, reveal): (usize, &Reveal)| {
        let turn = &game.turns[game.turns.partition_point(|turn| turn.event < event)];
        let identity = [board, turn.safe_cells_left as u64, grid.id(reveal.cell) as u64];
        (
            checksum(identity.map(u64::to_le_bytes).as_flattened()) as i64,
            event as u32,
            grid.id(reveal.cell) as u32,
        )
    };
    // An undone game repeats the moves of the first, and a hint's time is not the player's.
    let moves = review
        .moves
        .iter()
        .filter(|_| !replay.tags.is_assisted())
        .flat_map(|timed| paces::encode(&timed.pace));
    let missed = review.missed.filter(|_| !review.slip).map(Pattern::name);
    let mistakes = review.mistakes().map(mistake).collect();
    Findings { mistakes, missed, moves: moves.collect(), is_known: replay.tags.known }
}
