//! The list of games: sorted, filtered, and a page at a time.

use super::columns;
use super::filter::Filter;
use crate::model::{Outcome, Rules, Spec, Tags};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Result, Row, params_from_iter};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: i64,
    pub date_ms: Option<i64>,
    /// The date is what a clock showed, and so is the same in every time zone.
    pub is_zoneless: bool,
    pub player: String,
    pub imported: bool,
    /// It was played here, or the player has claimed it.
    pub is_own: bool,
    pub spec: Spec,
    pub rules: Rules,
    pub tags: Tags,
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    pub bbbv: usize,
    pub bbbv_per_second: Option<f64>,
    pub ioe: Option<f64>,
    pub no_flags: bool,
    pub is_false_start: bool,
}

impl Summary {
    pub fn date(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.date_ms?).ok()
    }

    /// To the minute, as lists show it.
    pub fn local_date(&self, zone: &TimeZone) -> Option<String> {
        let zone = if self.is_zoneless {
            &TimeZone::UTC
        } else {
            zone
        };
        self.date().map(|date| {
            zone.to_datetime(date)
                .strftime("%Y-%m-%d %H:%M")
                .to_string()
        })
    }

    /// What sets it apart from a plain game played here.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        self.imported
            .then_some(if self.is_own {
                "imported, own"
            } else {
                "imported"
            })
            .into_iter()
            .chain(self.tags.names())
            .chain(self.is_false_start.then_some("false start"))
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let clicks = ["left_clicks", "right_clicks", "double_clicks"]
            .into_iter()
            .map(|kind| row.get::<_, f64>(kind))
            .sum::<Result<f64>>()?;
        Ok(Self {
            is_own: !row.get::<_, bool>("imported")? || row.get("claimed")?,
            ioe: Some(row.get::<_, f64>("solved_bbbv")? / clicks).filter(|ioe| ioe.is_finite()),
            no_flags: columns::count(row, "right_effective")? == 0,
            is_false_start: row.get("false_start")?,
            id: row.get("id")?,
            date_ms: row.get("date_ms")?,
            is_zoneless: row.get("zoneless")?,
            player: row.get("player")?,
            imported: row.get("imported")?,
            spec: columns::spec(row)?,
            rules: columns::rules(row)?,
            tags: columns::tags(row, "tags")?,
            outcome: columns::outcome(row)?,
            time_ms: row.get("time_ms")?,
            bbbv: columns::count(row, "bbbv")?,
            bbbv_per_second: row.get("rate")?,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Date,
    Board,
    Outcome,
    Time,
    Bbbv,
    Rate,
    Ioe,
    NoFlags,
    Player,
}

impl Sort {
    /// The index that holds this order, and its keys.
    fn index(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Date => ("by_date", &["date_ms", "id"]),
            Self::Board => ("by_board", &["width", "height", "mines", "id"]),
            Self::Outcome => ("by_outcome", &["outcome", "id"]),
            Self::Time => ("by_time", &["time_ms", "id"]),
            Self::Rate => ("by_rate", &["rate", "id"]),
            Self::Bbbv => ("by_bbbv", &["bbbv", "id"]),
            Self::Ioe => (
                "by_ioe",
                &[
                    "1.0 * solved_bbbv / (left_clicks + right_clicks + double_clicks)",
                    "id",
                ],
            ),
            Self::NoFlags => ("by_flags", &["right_effective = 0", "id"]),
            Self::Player => ("by_player", &["player COLLATE NOCASE", "id"]),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub filter: Filter,
    pub sort: Sort,
    pub descending: bool,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Of every game that passes the filter, in order. A selection goes by these, which no change can shift.
    pub ids: Vec<i64>,
    /// As asked for, unless that was past the end: then this is the last page.
    pub offset: usize,
    pub rows: Vec<Summary>,
}

/// The statements that list the ids of a query's games, in order, given its filter as a condition.
fn id_selects(query: &Query, filter: &str) -> Vec<String> {
    let (index, keys) = query.sort.index();
    let direction = if query.descending { "DESC" } else { "ASC" };
    let order = keys
        .iter()
        .map(|key| format!("{key} {direction}"))
        .collect::<Vec<_>>()
        .join(", ");
    // A quick loss is no good time, so those orders list the wins first.
    let parts = match query.sort {
        Sort::Time | Sort::Rate | Sort::Ioe => &["outcome = 'won'", "outcome != 'won'"][..],
        _ => &["TRUE"],
    };
    let select = |part| {
        format!(
            "SELECT id FROM games INDEXED BY {index} WHERE {filter} AND {part} ORDER BY {order}"
        )
    };
    parts.iter().map(select).collect()
}

pub fn page(connection: &Connection, query: &Query) -> Result<Page> {
    let (filter, values) = query.filter.sql();
    let mut ids = Vec::new();
    for select in id_selects(query, &filter) {
        for id in connection
            .prepare(&select)?
            .query_map(params_from_iter(&values), |row| row.get(0))?
        {
            ids.push(id?);
        }
    }
    let offset = if query.offset < ids.len() {
        query.offset
    } else {
        ids.len().saturating_sub(query.limit)
    };
    let mut select = connection.prepare("SELECT * FROM games WHERE id = ?")?;
    let rows = ids[offset..]
        .iter()
        .take(query.limit)
        .map(|id| select.query_row([id], Summary::read))
        .collect::<Result<_>>()?;
    Ok(Page { ids, offset, rows })
}

/// The names that games bear, in order.
pub fn players(connection: &Connection) -> Result<Vec<String>> {
    let select =
        "SELECT DISTINCT player FROM games INDEXED BY by_player WHERE player != '' LIMIT 500";
    connection
        .prepare(select)?
        .query_map([], |row| row.get(0))?
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::history::tests::assert_reads_only_an_index;
    use jiff::civil::date;

    #[test]
    fn every_order_is_listed_from_its_index_alone_under_every_filter_of_the_dialog() {
        use Sort::*;
        let narrowest = Filter {
            level: Some(None),
            outcome: Some(None),
            imported: Some(true),
            own: Some(true),
            no_flags: true,
            false_start: Some(false),
            player: Some("Ann".into()),
            since: Some(date(2020, 1, 1)),
            until: Some(date(2020, 12, 31)),
            ..Filter::default()
        };
        let at_first = Filter {
            false_start: Some(false),
            ..Filter::default()
        };
        let mut selects = Vec::new();
        for sort in [Date, Board, Outcome, Time, Bbbv, Rate, Ioe, NoFlags, Player] {
            for filter in [&narrowest, &at_first] {
                selects.extend(id_selects(
                    &Query {
                        sort,
                        ..Query::default()
                    },
                    &filter.sql().0,
                ));
            }
        }
        assert_reads_only_an_index(&selects);
    }
}
