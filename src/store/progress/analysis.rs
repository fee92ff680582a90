//! Goes through each stored game once, for its mistakes.

use crate::model::{Replay, Transcript};
use crate::review::{Depth, Reveal, Review};
use crate::solver::Budget;
use crate::store::History;
use crate::store::checksum::checksum;
use crate::store::native;
use anyhow::Result;

/// To a commit.
const BATCH: usize = 48;
/// Enough for any game of a standard level. A huge one is judged in part.
const STEPS: u64 = 400_000_000;

#[derive(Default)]
struct Findings {
    /// Each with its checksum, its event and its cell.
    mistakes: Vec<(i64, u32, u32)>,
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
        for (id, Findings { mistakes }) in &games {
            // It may have been deleted meanwhile.
            if connection.execute("UPDATE games SET analysed = 1 WHERE id = ?", [id])? == 1 {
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

fn findings(replay: &Replay) -> Findings {
    let (game, grid) = (Transcript::of(replay), replay.layout.grid());
    let review = Review::new(replay, &game, Depth::Rough, &Budget::of(STEPS));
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
    Findings { mistakes: review.mistakes().map(mistake).collect() }
}
