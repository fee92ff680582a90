//! Reads the player's own games of one category, with just the facts that statistics and records need.
//!
//! This reads every game of the category, perhaps 100,000, and SQLite's cost is mostly per column. So the index
//! `own` holds the facts packed in three numbers, and this module unpacks them:
//!
//! | number | low bits | high bits |
//! | --- | --- | --- |
//! | flags | the six [`flag`]s | the tags, from bit 6 |
//! | 3BV and time | 32 bits of time | the 3BV |
//! | clicks | 32 bits of effective clicks | all clicks |

use super::columns::{self, IN_CATEGORY};
use super::filter::{Filter, OWN, PLAYED_HERE};
use super::lookups;
use crate::formats::native::decode_tags;
use crate::model::{Figure, Level, Rules, Spec, Tags, Verdict, stnb};
use rusqlite::types::Value;
use rusqlite::{Connection, Result, Row, params_from_iter};

/// The bits of the first packed number.
mod flag {
    pub const WON: u32 = 1;
    pub const PLAYED_HERE: u32 = 2;
    pub const RANKED_WIN: u32 = 4;
    pub const NO_FLAGS: u32 = 8;
    pub const FALSE_START: u32 = 16;
    pub const ZONELESS: u32 = 32;
    pub const TAGS_SHIFT: u32 = 6;
}

/// The places of the columns in [`select_games`]. Finding them by name for each game would be too slow.
mod column {
    pub const ID: usize = 0;
    pub const DATE: usize = 1;
    pub const FLAGS: usize = 2;
    pub const BBBV_AND_TIME: usize = 3;
    pub const CLICKS: usize = 4;
    pub const VERDICT: usize = 5;
}

/// One of the player's own games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub id: i64,
    pub date_ms: Option<i64>,
    /// Whether the date is just what some clock showed. Such a date reads the same in every time zone.
    pub is_zoneless: bool,
    pub is_won: bool,
    /// Whether the game was lost or given up almost at once.
    pub is_false_start: bool,
    /// Whether this program recorded the game, even if it was then exported and imported again. Otherwise it is
    /// another program's replay that the player has claimed.
    pub is_played_here: bool,
    /// Whether it is a ranked win since the last Reset Scores, and so can hold a record.
    pub is_ranked: bool,
    /// Whether no mine was ever flagged.
    pub no_flags: bool,
    pub tags: Tags,
    /// Why the game was lost, once that is known.
    pub verdict: Option<Verdict>,
    pub time_ms: u32,
    pub bbbv: u32,
    pub clicks: u32,
    /// The clicks that achieved something, as `Clicks` counts them. A right click does so only if it flags a mine for
    /// the first time.
    pub effective_clicks: u32,
}

impl Played {
    /// Works out a figure for a game that was won. A time is in milliseconds. `level` is needed only for the STNB,
    /// and must be a level of the classic tiling.
    ///
    /// Returns `None` if the figure is undefined for this game, or is one that does not measure how well it went.
    pub fn value(&self, figure: Figure, level: Option<Level>) -> Option<f64> {
        let time_ms = f64::from(self.time_ms);
        let bbbv = f64::from(self.bbbv);
        let clicks = f64::from(self.clicks);
        let effective_clicks = f64::from(self.effective_clicks);
        let value = match figure {
            Figure::Time | Figure::EstimatedTime => time_ms,
            Figure::Rate => bbbv / (time_ms / 1000.0),
            Figure::Ioe => bbbv / clicks,
            Figure::Correctness => effective_clicks / clicks,
            Figure::Throughput => bbbv / effective_clicks,
            Figure::Stnb => stnb(level?, self.bbbv as usize, self.time_ms)?,
            Figure::Bbbv
            | Figure::Left
            | Figure::Right
            | Figure::Chords
            | Figure::Zini
            | Figure::Path => return None,
        };
        value.is_finite().then_some(value)
    }
}

/// Lists the games from the oldest. Those with no date come first.
pub fn own_games(
    connection: &Connection,
    spec: Spec,
    rules: Rules,
    filter: &Filter,
) -> Result<Vec<Played>> {
    let last_before_reset = lookups::last_game_before_reset(connection)?;
    let condition = filter.condition();
    let mut values = Vec::from(columns::category(spec, rules).map(Value::Integer));
    values.extend(condition.values);
    let mut select = connection.prepare(&select_games(&condition.sql))?;
    select
        .query_map(params_from_iter(values), |row| {
            unpack(row, last_before_reset)
        })?
        .collect()
}

/// SQLite takes the packed numbers from the index only if they are spelt here as they are in `7.sql`.
fn select_games(condition: &str) -> String {
    format!(
        "SELECT id, date_ms,
            (outcome = 'won') + 2 * {PLAYED_HERE}
                + 4 * ranked_win + 8 * (right_effective = 0) + 16 * false_start + 32 * zoneless + 64 * tags,
            bbbv << 32 | time_ms,
            (left_clicks + right_clicks + double_clicks) << 32 | (left_effective + right_effective + double_effective),
            verdict
        FROM games INDEXED BY own WHERE {OWN} AND {IN_CATEGORY} AND {condition} ORDER BY date_ms, id"
    )
}

fn unpack(row: &Row, last_before_reset: i64) -> Result<Played> {
    let id = row.get(column::ID)?;
    let flags: u32 = row.get(column::FLAGS)?;
    let bbbv_and_time = row.get(column::BBBV_AND_TIME)?;
    let clicks = row.get(column::CLICKS)?;
    let has = |flag: u32| flags & flag != 0;
    let verdict = if has(flag::WON) {
        None
    } else {
        columns::verdict(row.get_ref(column::VERDICT)?)?
    };
    Ok(Played {
        id,
        date_ms: row.get(column::DATE)?,
        is_zoneless: has(flag::ZONELESS),
        is_won: has(flag::WON),
        is_false_start: has(flag::FALSE_START),
        is_played_here: has(flag::PLAYED_HERE),
        is_ranked: has(flag::RANKED_WIN) && id > last_before_reset,
        no_flags: has(flag::NO_FLAGS),
        tags: decode_tags((flags >> flag::TAGS_SHIFT) as u8),
        verdict,
        time_ms: low_half(bbbv_and_time),
        bbbv: high_half(bbbv_and_time),
        clicks: high_half(clicks),
        effective_clicks: low_half(clicks),
    })
}

fn high_half(packed: i64) -> u32 {
    (packed >> 32) as u32
}

fn low_half(packed: i64) -> u32 {
    packed as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Shape;
    use crate::store::history::tests::assert_reads_only_an_index;
    use jiff::civil::date;

    #[test]
    fn statistics_are_read_from_an_index_alone_under_every_filter_of_the_command_line() {
        let narrowest = Filter {
            level: Some(Some(Level::Expert)),
            shape: Some(Shape::Hexagon),
            wraps: Some(true),
            outcome: Some(None),
            bbbv: Some("100-200".parse().unwrap()),
            no_flags: true,
            player: Some("Ann".into()),
            since: Some(date(2020, 1, 1)),
            until: Some(date(2020, 12, 31)),
            ..Filter::default()
        };
        let selects =
            [Filter::default(), narrowest].map(|filter| select_games(&filter.condition().sql));
        assert_reads_only_an_index(&selects);
    }
}
