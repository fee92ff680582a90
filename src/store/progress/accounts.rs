//! Stores each game's *account*, which says where its time and its clicks went. The games that have one are those that
//! have paces.

use crate::store::history::OWN;
use crate::store::{Filter, History};
use crate::training::{Account, AccountedGame, TimeSplit};
use anyhow::Result;
use rusqlite::{Connection, Row, params_from_iter};

pub(super) fn insert(
    connection: &Connection,
    game_id: i64,
    account: &Account,
) -> rusqlite::Result<()> {
    let insert = "INSERT OR REPLACE INTO accounts (id, moving_ms, clicking_ms, thinking_ms, solved_bbbv, clicks, path,
        empty_chords, empty_clicks, unused_flags) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let row = (
        game_id,
        account.time.moving_ms,
        account.time.clicking_ms,
        account.time.thinking_ms,
        account.solved_bbbv,
        account.clicks,
        account.path,
        account.empty_chords,
        account.empty_clicks,
        account.unused_flags,
    );
    connection.execute(insert, row)?;
    Ok(())
}

fn game_from_row(row: &Row) -> rusqlite::Result<AccountedGame> {
    Ok(AccountedGame {
        date_ms: row.get("date_ms")?,
        account: Account {
            time: TimeSplit {
                moving_ms: row.get("moving_ms")?,
                clicking_ms: row.get("clicking_ms")?,
                thinking_ms: row.get("thinking_ms")?,
            },
            solved_bbbv: row.get("solved_bbbv")?,
            clicks: row.get("clicks")?,
            path: row.get("path")?,
            empty_chords: row.get("empty_chords")?,
            empty_clicks: row.get("empty_clicks")?,
            unused_flags: row.get("unused_flags")?,
        },
    })
}

/// Reads at most `limit` of the player's own games that pass the filter and have an account, with the latest first.
pub fn games(history: &History, filter: &Filter, limit: usize) -> Result<Vec<AccountedGame>> {
    let condition = filter.condition();
    // SQLite's integers are signed.
    let limit = i64::try_from(limit).unwrap_or(i64::MAX);
    // The two tables share some names of columns, so the filter is applied to the games alone.
    let select = format!(
        "SELECT date_ms, accounts.*
        FROM (SELECT id, date_ms FROM games INDEXED BY by_date WHERE {OWN} AND {}) CROSS JOIN accounts USING (id)
        ORDER BY date_ms DESC, id DESC LIMIT {limit}",
        condition.sql
    );
    history.read(|connection| {
        connection
            .prepare(&select)?
            .query_map(params_from_iter(&condition.values), game_from_row)?
            .collect()
    })
}
