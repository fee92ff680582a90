//! Keeps track of which boards of the day the player has won.
//!
//! For such a win among the player's own games, the column `day` holds the board's day, counted from 1970-01-01. For
//! other games it is null, or [`UNKNOWN_DAY`] until their replays have been read.

use super::replays;
use crate::model::{DAY_MS, Level, Replay};
use rusqlite::{Connection, Result};

/// The migration that added the column gave this value to the games that may have a day, as SQL cannot read
/// their replays.
const UNKNOWN_DAY: i64 = -1;

/// A win on a board of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WonDay {
    pub day: i64,
    pub level: Level,
    /// Whether the player began the board on the day that it is for, so that the win counts towards a streak. This
    /// goes by the date of the deal, and not by that of the win.
    pub is_on_time: bool,
}

/// Gives the day that a win in this game counts for. A game that the solver played counts for none.
pub fn day_of(replay: &Replay) -> Option<i64> {
    if replay.tags.watch {
        return None;
    }
    replay.recipe?.day()
}

/// Stores the day that a won game counts for. Without a replay, it counts for none.
pub fn set_day_from_replay(
    connection: &Connection,
    id: i64,
    replay: Option<&Replay>,
) -> Result<()> {
    connection.execute(
        "UPDATE games SET day = ? WHERE id = ?",
        (replay.and_then(day_of), id),
    )?;
    Ok(())
}

pub fn has_unknown_days(connection: &Connection) -> Result<bool> {
    Ok(!games_with_unknown_days(connection)?.is_empty())
}

pub fn fill_in_unknown_days(connection: &Connection) -> Result<()> {
    for id in games_with_unknown_days(connection)? {
        let replay = replays::load_if_whole(connection, id)?;
        set_day_from_replay(connection, id, replay.as_ref())?;
    }
    Ok(())
}

fn games_with_unknown_days(connection: &Connection) -> Result<Vec<i64>> {
    let select = format!("SELECT id FROM games WHERE day = {UNKNOWN_DAY}");
    connection
        .prepare(&select)?
        .query_map([], |row| row.get(0))?
        .collect()
}

pub fn won_days(connection: &Connection) -> Result<Vec<WonDay>> {
    // A game that does not say when it was dealt comes from a release whose days were those of UTC.
    let mut select = connection.prepare(&format!(
        "SELECT day, level, coalesce(dealt_on, date_ms / {DAY_MS}) AS dealt_on FROM games WHERE day >= 0"
    ))?;
    let mut rows = select.query([])?;
    let mut wins = Vec::new();
    while let Some(row) = rows.next()? {
        let day = row.get("day")?;
        let level_name: String = row.get("level")?;
        let dealt_on: Option<i64> = row.get("dealt_on")?;
        if let Some(level) = Level::ALL
            .into_iter()
            .find(|level| level.name() == level_name)
        {
            wins.push(WonDay {
                day,
                level,
                is_on_time: dealt_on == Some(day),
            });
        }
    }
    Ok(wins)
}
