//! Small questions about the stored games. They find games by an index, so that they stay quick in a large history.

use super::columns::{self, IN_CATEGORY};
use super::filter::{OWN, PLAYED_HERE};
use super::fingerprint::Fingerprint;
use super::replays;
use super::summary::Summary;
use crate::model::{BoardFigures, Layout, Rules, Spec, Transcript};
use rusqlite::{Connection, OptionalExtension, Result, Row};

const MAX_UNJUDGED: usize = 4;
const MAX_PLAYERS: usize = 500;

/// Gives the id of the last game before the latest Reset Scores, or 0 if there has been none.
pub fn last_game_before_reset(connection: &Connection) -> Result<i64> {
    connection.query_row(
        "SELECT coalesce(max(last_game), 0) FROM resets",
        [],
        |row| row.get(0),
    )
}

/// Of equal times, the one that was stored first holds the record.
pub fn best_time(connection: &Connection, spec: Spec, rules: Rules) -> Result<Option<Summary>> {
    let last_before_reset = last_game_before_reset(connection)?;
    let select = format!(
        "SELECT * FROM games INDEXED BY best_times
        WHERE ranked_win AND {IN_CATEGORY} AND id > {last_before_reset} ORDER BY time_ms, id LIMIT 1"
    );
    connection
        .query_row(&select, columns::category(spec, rules), Summary::read)
        .optional()
}

/// `SELECT DISTINCT` would read every game. This asks the index for the next category after the last one found,
/// and so reads one game of each.
pub fn categories(connection: &Connection) -> Result<Vec<(Spec, Rules)>> {
    let mut select = connection.prepare(&format!(
        "SELECT width, height, mines, rules FROM games INDEXED BY own
        WHERE {OWN} AND (width, height, mines, rules) >= (?, ?, ?, ? + 1)
        ORDER BY width, height, mines, rules LIMIT 1"
    ))?;
    let read = |row: &Row| Ok((columns::spec(row)?, columns::rules(row)?));
    let mut categories = Vec::new();
    let mut last_found = [0; 4];
    while let Some((spec, rules)) = select.query_row(last_found, read).optional()? {
        categories.push((spec, rules));
        last_found = columns::category(spec, rules);
    }
    // The sort is stable, so this only moves the custom boards to the end.
    categories.sort_by_key(|(spec, _)| spec.level().is_none());
    Ok(categories)
}

pub fn players(connection: &Connection) -> Result<Vec<String>> {
    let select = format!(
        "SELECT DISTINCT player FROM games INDEXED BY by_player WHERE player != '' LIMIT {MAX_PLAYERS}"
    );
    connection
        .prepare(&select)?
        .query_map([], |row| row.get(0))?
        .collect()
}

pub fn unjudged_losses(connection: &Connection) -> Result<Vec<i64>> {
    let select = format!(
        "SELECT id FROM games INDEXED BY unjudged
        WHERE outcome = 'lost' AND verdict IS NULL AND {PLAYED_HERE} ORDER BY id DESC LIMIT {MAX_UNJUDGED}"
    );
    connection
        .prepare(&select)?
        .query_map([], |row| row.get(0))?
        .collect()
}

/// Games are compared only by their layout and the moves that opened cells. If several match, all of them must be the
/// player's own. Returns `None` if none does.
pub fn is_own(connection: &Connection, game: &Transcript) -> Result<Option<bool>> {
    let select = format!("SELECT min({OWN}) FROM games WHERE fingerprint = ?");
    connection.query_row(&select, [Fingerprint::hash_of_moves(game)], |row| {
        row.get(0)
    })
}

/// Gives the times of the player's own wins on a layout, in the order in which they were stored. Games in which the
/// solver played are left out.
pub fn times_on(connection: &Connection, layout: &Layout) -> Result<Vec<u32>> {
    // Only a replay has the layout. The board's size and figures narrow down the replays that must be read.
    let spec = layout.spec();
    let figures = BoardFigures::of(layout);
    let select = format!(
        "SELECT id, time_ms FROM games INDEXED BY by_bbbv
        WHERE bbbv = ? AND outcome = 'won' AND {OWN} AND width = ? AND height = ? AND mines = ?
            AND openings = ? AND islands = ? AND zini = ?
        ORDER BY id"
    );
    let values = [
        figures.bbbv,
        spec.width(),
        spec.height(),
        spec.mines(),
        figures.openings,
        figures.islands,
        figures.zini,
    ];
    let mut select = connection.prepare(&select)?;
    let mut wins = select.query(values.map(|value| value as i64))?;
    let mut times = Vec::new();
    while let Some(win) = wins.next()? {
        let Some(replay) = replays::load_if_whole(connection, win.get("id")?)? else {
            continue;
        };
        let is_autoplay = replay.tags.watch;
        if replay.layout == *layout && !is_autoplay {
            times.push(win.get("time_ms")?);
        }
    }
    Ok(times)
}
