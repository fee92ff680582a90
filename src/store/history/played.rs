//! The player's own games of one size and set of rules, as far as totals and records need them.

use super::columns::{self, IN_CATEGORY, category};
use super::filter::{Filter, OWN};
use super::page::Summary;
use crate::model::{Rules, Spec, Tags, Verdict};
use crate::store::native::decode_tags;
use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Result, Row, params_from_iter};

const LAST_RESET: &str = "(SELECT coalesce(max(last_game), 0) FROM resets)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub id: i64,
    pub date_ms: Option<i64>,
    pub is_won: bool,
    pub imported: bool,
    /// It is a win that can hold a record.
    pub is_ranked: bool,
    pub no_flags: bool,
    pub tags: Tags,
    pub verdict: Option<Verdict>,
    pub time_ms: u32,
    pub bbbv: u32,
    pub clicks: u32,
    pub effective_clicks: u32,
}

fn read(row: &Row) -> Result<Played> {
    let bits: u32 = row.get(2)?;
    let [is_won, imported, is_ranked, no_flags] = [0, 1, 2, 3].map(|bit| bits >> bit & 1 == 1);
    let verdict = if is_won { None } else { row.get_ref(5)?.as_str().ok() };
    let pair = |column: usize| row.get(column).map(|pair: i64| ((pair >> 32) as u32, pair as u32));
    let ((bbbv, time_ms), (clicks, effective_clicks)) = (pair(3)?, pair(4)?);
    Ok(Played {
        id: row.get(0)?,
        date_ms: row.get(1)?,
        is_won,
        imported,
        is_ranked,
        no_flags,
        tags: decode_tags((bits >> 4) as u8),
        verdict: Verdict::LOSSES.into_iter().find(|loss| Some(loss.name()) == verdict),
        time_ms,
        bbbv,
        clicks,
        effective_clicks,
    })
}

/// From the oldest.
pub fn played(connection: &Connection, spec: Spec, rules: Rules, filter: &Filter) -> Result<Vec<Played>> {
    let (filter, values) = filter.sql();
    // Facts share a number where they fit, as each column costs as much as the rest of a row.
    let select = format!(
        "SELECT id, date_ms,
            (outcome = 'won') + 2 * imported + 4 * (ranked_win AND id > {LAST_RESET}) + 8 * (right_effective = 0) + 16 * tags,
            bbbv << 32 | time_ms,
            (left_clicks + right_clicks + double_clicks) << 32 | (left_effective + right_effective + double_effective), verdict
        FROM games INDEXED BY own WHERE {OWN} AND {IN_CATEGORY} AND {filter} ORDER BY date_ms, id"
    );
    let values = category(spec, rules).map(Value::Integer).into_iter().chain(values);
    connection.prepare(&select)?.query_map(params_from_iter(values), read)?.collect()
}

/// Of equal times, the one that was stored first holds the record.
pub fn best_time(connection: &Connection, spec: Spec, rules: Rules) -> Result<Option<Summary>> {
    let select = format!(
        "SELECT * FROM games INDEXED BY best_times
        WHERE ranked_win AND {IN_CATEGORY} AND id > {LAST_RESET} ORDER BY time_ms, id LIMIT 1"
    );
    connection.query_row(&select, category(spec, rules), Summary::read).optional()
}

/// Every size and set of rules among the player's own games, the standard levels first.
pub fn categories(connection: &Connection) -> Result<Vec<(Spec, Rules)>> {
    let mut select = connection.prepare(&format!(
        "SELECT width, height, mines, rules FROM games INDEXED BY own
        WHERE {OWN} AND (width, height, mines, rules) >= (?, ?, ?, ?) ORDER BY width, height, mines, rules LIMIT 1"
    ))?;
    let (mut categories, mut from) = (Vec::new(), [0; 4]);
    while let Some((spec, rules)) =
        select.query_row(from, |row| Ok((columns::spec(row)?, columns::rules(row)?))).optional()?
    {
        categories.push((spec, rules));
        from = category(spec, rules);
        from[3] += 1;
    }
    categories.sort_by_key(|(spec, _)| spec.level().is_none());
    Ok(categories)
}
