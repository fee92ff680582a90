//! The player's own games of one size and set of rules, as far as totals and records need them.

use super::columns::{self, IN_CATEGORY, category};
use super::filter::{Filter, OWN, PLAYED_HERE};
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
    /// The date is what a clock showed, and so is the same in every time zone.
    pub is_zoneless: bool,
    pub is_won: bool,
    pub is_false_start: bool,
    /// This program recorded it, and not another one whose replay the player has claimed.
    pub is_played_here: bool,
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

/// The upper and the lower half of a packed number.
fn halves(packed: i64) -> (u32, u32) {
    ((packed >> 32) as u32, packed as u32)
}

/// `last_reset` is the id of the last game that Reset Scores took the records from.
fn read(row: &Row, last_reset: i64) -> Result<Played> {
    let id = row.get(0)?;
    let bits: u32 = row.get(2)?;
    let has = |bit: u32| bits & bit != 0;
    let is_won = has(1);
    let (bbbv, time_ms) = halves(row.get(3)?);
    let (clicks, effective_clicks) = halves(row.get(4)?);
    let verdict_name = if is_won {
        None
    } else {
        row.get_ref(5)?.as_str_or_null()?
    };
    Ok(Played {
        id,
        date_ms: row.get(1)?,
        is_won,
        is_played_here: has(2),
        is_ranked: has(4) && id > last_reset,
        no_flags: has(8),
        is_false_start: has(16),
        is_zoneless: has(32),
        tags: decode_tags((bits / 64) as u8),
        verdict: Verdict::LOSSES
            .into_iter()
            .find(|loss| Some(loss.name()) == verdict_name),
        time_ms,
        bbbv,
        clicks,
        effective_clicks,
    })
}

/// The index `own` holds a game's facts packed in three numbers. SQLite takes them from there only
/// if they are spelt here as they are in the index.
fn select_played(filter: &str) -> String {
    format!(
        "SELECT id, date_ms,
            (outcome = 'won') + 2 * {PLAYED_HERE}
                + 4 * ranked_win + 8 * (right_effective = 0) + 16 * false_start + 32 * zoneless + 64 * tags,
            bbbv << 32 | time_ms,
            (left_clicks + right_clicks + double_clicks) << 32 | (left_effective + right_effective + double_effective),
            verdict
        FROM games INDEXED BY own WHERE {OWN} AND {IN_CATEGORY} AND {filter} ORDER BY date_ms, id"
    )
}

/// From the oldest. Games with no date come first.
pub fn played(
    connection: &Connection,
    spec: Spec,
    rules: Rules,
    filter: &Filter,
) -> Result<Vec<Played>> {
    let last_reset = connection.query_row(&format!("SELECT {LAST_RESET}"), [], |row| row.get(0))?;
    let (filter, values) = filter.sql();
    let values = category(spec, rules)
        .map(Value::Integer)
        .into_iter()
        .chain(values);
    let mut select = connection.prepare(&select_played(&filter))?;
    select
        .query_map(params_from_iter(values), |row| read(row, last_reset))?
        .collect()
}

/// Of equal times, the one that was stored first holds the record.
pub fn best_time(connection: &Connection, spec: Spec, rules: Rules) -> Result<Option<Summary>> {
    let select = format!(
        "SELECT * FROM games INDEXED BY best_times
        WHERE ranked_win AND {IN_CATEGORY} AND id > {LAST_RESET} ORDER BY time_ms, id LIMIT 1"
    );
    connection
        .query_row(&select, category(spec, rules), Summary::read)
        .optional()
}

/// Every size and set of rules among the player's own games, the standard levels first.
pub fn categories(connection: &Connection) -> Result<Vec<(Spec, Rules)>> {
    let mut select = connection.prepare(&format!(
        "SELECT width, height, mines, rules FROM games INDEXED BY own
        WHERE {OWN} AND (width, height, mines, rules) >= (?, ?, ?, ?) ORDER BY width, height, mines, rules LIMIT 1"
    ))?;
    let (mut categories, mut from) = (Vec::new(), [0; 4]);
    while let Some((spec, rules)) = select
        .query_row(from, |row| Ok((columns::spec(row)?, columns::rules(row)?)))
        .optional()?
    {
        categories.push((spec, rules));
        from = category(spec, rules);
        from[3] += 1;
    }
    categories.sort_by_key(|(spec, _)| spec.level().is_none());
    Ok(categories)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Level;
    use crate::store::history::tests::assert_reads_only_an_index;
    use jiff::civil::date;

    #[test]
    fn statistics_are_read_from_an_index_alone_under_every_filter_of_the_command_line() {
        let narrowest = Filter {
            level: Some(Some(Level::Expert)),
            outcome: Some(None),
            bbbv: Some("100-200".parse().unwrap()),
            no_flags: true,
            player: Some("Ann".into()),
            since: Some(date(2020, 1, 1)),
            until: Some(date(2020, 12, 31)),
            ..Filter::default()
        };
        assert_reads_only_an_index(
            &[Filter::default(), narrowest].map(|filter| select_played(&filter.sql().0)),
        );
    }
}
