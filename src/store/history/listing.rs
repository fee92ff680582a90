//! Games with all their figures, which are stored so that listing them plays no replay.

use super::columns::count;
use super::filter::Filter;
use super::page::Summary;
use crate::model::{BoardFigures, Clicks, Figures};
use rusqlite::{Connection, Result, Row, params_from_iter};

const BATCH: usize = 1000;

pub struct Listing {
    pub summary: Summary,
    pub figures: Figures,
    pub format: String,
    pub program: String,
}

pub fn games_after(connection: &Connection, id: i64, filter: &Filter) -> Result<Vec<Listing>> {
    let (filter, values) = filter.sql();
    let select = format!(
        "SELECT * FROM games NOT INDEXED WHERE id > {id} AND {filter} ORDER BY id LIMIT {BATCH}"
    );
    connection
        .prepare(&select)?
        .query_map(params_from_iter(values), read)?
        .collect()
}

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
            zini: count(row, "zini")?,
            human_zini: count(row, "human_zini")?,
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
