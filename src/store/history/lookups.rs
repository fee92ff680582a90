//! Small questions about the stored games. They find games by an index, so that they stay quick in a large history.

use super::columns::{self, IN_CATEGORY};
use super::filter::{OWN, PLAYED_HERE};
use super::fingerprint::Fingerprint;
use super::replays;
use super::summary::Summary;
use crate::formats::native::encode_tiling;
use crate::model::{BoardFigures, Layout, Rules, Spec, Tiling, Transcript};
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
        "SELECT tiling, width, height, mines, rules FROM games INDEXED BY own
        WHERE {OWN} AND (tiling, width, height, mines, rules) >= (?, ?, ?, ?, ? + 1)
        ORDER BY tiling, width, height, mines, rules LIMIT 1"
    ))?;
    let read = |row: &Row| Ok((columns::spec(row)?, columns::rules(row)?));
    let mut categories = Vec::new();
    let mut last_found = [0; 5];
    while let Some((spec, rules)) = select.query_row(last_found, read).optional()? {
        categories.push((spec, rules));
        last_found = columns::category(spec, rules);
    }
    // The sort is stable, so this only moves the custom boards to the end.
    categories.sort_by_key(|(spec, _)| spec.level().is_none());
    Ok(categories)
}

pub fn tilings(connection: &Connection) -> Result<Vec<Tiling>> {
    let mut select =
        connection.prepare("SELECT 1 FROM games INDEXED BY by_board WHERE tiling = ?")?;
    let mut tilings = Vec::new();
    for tiling in Tiling::all() {
        if select.exists([encode_tiling(tiling)])? {
            tilings.push(tiling);
        }
    }
    Ok(tilings)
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
        WHERE bbbv = ? AND outcome = 'won' AND {OWN} AND tiling = ? AND width = ? AND height = ? AND mines = ?
            AND openings = ? AND islands = ? AND zini = ?
        ORDER BY id"
    );
    let values = [
        figures.bbbv as i64,
        encode_tiling(spec.tiling()).into(),
        spec.width() as i64,
        spec.height() as i64,
        spec.mines() as i64,
        figures.openings as i64,
        figures.islands as i64,
        columns::stored_zini(spec, figures.zini),
    ];
    let mut select = connection.prepare(&select)?;
    let mut wins = select.query(values)?;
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

/// Whether a game that was stored before the one with this id, by any player, has the same board.
pub fn was_played_before(connection: &Connection, id: i64) -> Result<bool> {
    // The figures only narrow down the replays that must be read, as small boards often agree in them by chance.
    let select =
        "SELECT earlier.id FROM games AS this CROSS JOIN games AS earlier INDEXED BY by_bbbv
        USING (bbbv, tiling, width, height, mines, openings, islands, zini, human_zini)
        WHERE this.id = ? AND earlier.id < this.id";
    let mut select = connection.prepare(select)?;
    let Some(game) = replays::load_if_whole(connection, id)? else {
        return Ok(false);
    };
    for earlier_id in select.query_map([id], |row| row.get(0))? {
        let earlier = replays::load_if_whole(connection, earlier_id?)?;
        if earlier.is_some_and(|earlier| earlier.layout == game.layout) {
            return Ok(true);
        }
    }
    Ok(false)
}
