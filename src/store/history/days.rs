//! The boards of the day that were won.

use crate::model::{DAY_MS, Level, Replay};
use crate::store::native;
use rusqlite::{Connection, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WonDay {
    pub day: i64,
    pub level: Level,
    /// It was dealt on its own day, and so counts towards a streak.
    pub is_on_time: bool,
}

/// The day that a win on this replay counts for. The solver's own play counts for none.
pub fn won_day(replay: &Replay) -> Option<i64> {
    replay.recipe?.day().filter(|_| !replay.tags.watch)
}

pub fn has_unread(connection: &Connection) -> Result<bool> {
    connection
        .prepare("SELECT 1 FROM games WHERE day = -1")?
        .exists([])
}

/// Fills in the games that were stored before days were.
pub fn read_replays(connection: &Connection) -> Result<()> {
    let mut select = connection
        .prepare("SELECT id, bytes FROM games LEFT JOIN replays USING (id) WHERE day = -1")?;
    let day_of = |bytes: Option<Vec<u8>>| won_day(&native::decode(&bytes?).ok()?.0);
    let days: Vec<(Option<i64>, i64)> = select
        .query_map([], |row| Ok((day_of(row.get(1)?), row.get(0)?)))?
        .collect::<Result<_>>()?;
    days.into_iter().try_for_each(|row| {
        connection
            .execute("UPDATE games SET day = ? WHERE id = ?", row)
            .map(drop)
    })
}

pub fn won_days(connection: &Connection) -> Result<Vec<WonDay>> {
    // A game that does not say when it was dealt comes from a release whose days were those of UTC.
    let select = format!(
        "SELECT day, level, coalesce(dealt_on, date_ms / {DAY_MS}) FROM games WHERE day >= 0"
    );
    let rows: Vec<(i64, String, Option<i64>)> = connection
        .prepare(&select)?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_>>()?;
    let won = |(day, name, dealt_on): (i64, String, Option<i64>)| {
        let level = Level::ALL.into_iter().find(|level| level.name() == name)?;
        Some(WonDay {
            day,
            level,
            is_on_time: dealt_on == Some(day),
        })
    };
    Ok(rows.into_iter().filter_map(won).collect())
}
