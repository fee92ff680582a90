//! Reads games with all their figures, for the subcommands that print every game.

use super::columns::{count, zini};
use super::filter::{Filter, SqlCondition};
use super::summary::Summary;
use crate::model::{BoardFigures, Clicks, Figures};
use rusqlite::{Connection, Result, Row, params_from_iter};

/// Games are read this many at a time, so that a caller which prints them slowly holds no lock meanwhile.
const BATCH: usize = 1000;

/// A stored game's summary, with all its figures and where it came from.
pub struct Listing {
    pub summary: Summary,
    pub figures: Figures,
    /// The format of the file that it was imported from. This is empty for a game that was played here.
    pub format: String,
    /// The program that recorded it. This too is empty for a game that was played here.
    pub program: String,
}

/// Reads the next batch of games that pass the filter and have ids above `id`. It is empty when none are left.
pub fn games_after(connection: &Connection, id: i64, filter: &Filter) -> Result<Vec<Listing>> {
    let SqlCondition { sql, values } = filter.condition();
    // `NOT INDEXED` keeps SQLite to the order of ids, so that it never has to sort.
    let select = format!(
        "SELECT * FROM games NOT INDEXED WHERE id > {id} AND {sql} ORDER BY id LIMIT {BATCH}"
    );
    connection
        .prepare(&select)?
        .query_map(params_from_iter(values), read)?
        .collect()
}

/// Reads a whole row of the table `games`.
pub fn read(row: &Row) -> Result<Listing> {
    let summary = Summary::read(row)?;
    let figures = Figures {
        spec: summary.spec,
        outcome: summary.outcome,
        time_ms: summary.time_ms,
        board: BoardFigures {
            bbbv: summary.bbbv,
            openings: count(row, "openings")?,
            islands: count(row, "islands")?,
            zini: zini(row, "zini")?,
            human_zini: zini(row, "human_zini")?,
        },
        solved_bbbv: count(row, "solved_bbbv")?,
        clicks: Clicks {
            left: row.get("left_clicks")?,
            right: row.get("right_clicks")?,
            double: row.get("double_clicks")?,
            left_effective: row.get("left_effective")?,
            right_effective: row.get("right_effective")?,
            double_effective: row.get("double_effective")?,
        },
        flags: count(row, "flags")?,
        path: row.get("path")?,
    };
    Ok(Listing {
        summary,
        figures,
        format: row.get("format")?,
        program: row.get("program")?,
    })
}
