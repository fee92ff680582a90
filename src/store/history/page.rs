//! The list of games: sorted, filtered, and a page at a time.

use super::columns;
use crate::model::{Level, Outcome, Rules, Spec, Tags};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Result, Row, params};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: i64,
    pub date_ms: Option<i64>,
    /// The date is what a clock showed, and so is the same in every time zone.
    pub is_zoneless: bool,
    pub player: String,
    pub imported: bool,
    pub spec: Spec,
    pub rules: Rules,
    pub tags: Tags,
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    pub bbbv: usize,
    pub bbbv_per_second: Option<f64>,
}

impl Summary {
    pub fn date(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.date_ms?).ok()
    }

    /// To the minute, as lists show it.
    pub fn local_date(&self, zone: &TimeZone) -> Option<String> {
        let zone = if self.is_zoneless { &TimeZone::UTC } else { zone };
        self.date().map(|date| zone.to_datetime(date).strftime("%Y-%m-%d %H:%M").to_string())
    }

    /// What sets it apart from a plain game played here.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        self.imported.then_some("imported").into_iter().chain(self.tags.names())
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self {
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
    Rate,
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
            Self::Player => ("by_player", &["player COLLATE NOCASE", "id"]),
        }
    }
}

/// A filter that is `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// `Some(None)` is the custom boards.
    pub level: Option<Option<Level>>,
    /// `Some(None)` is the unfinished games.
    pub outcome: Option<Option<Outcome>>,
    pub imported: Option<bool>,
    pub sort: Sort,
    pub descending: bool,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// How many games pass the filters.
    pub total: usize,
    /// As asked for, unless that was past the end: then this is the last page.
    pub offset: usize,
    pub rows: Vec<Summary>,
}

pub fn page(connection: &Connection, query: &Query) -> Result<Page> {
    let (index, keys) = query.sort.index();
    let games = format!(
        "games INDEXED BY {index}
        WHERE (?1 IS NULL OR level = ?1) AND (?2 IS NULL OR outcome = ?2) AND (?3 IS NULL OR imported = ?3)"
    );
    let (level, outcome) = (query.level.map(Level::name_of), query.outcome.map(Outcome::name_of));
    let filters = params![level, outcome, query.imported];
    let count = |part: &str| {
        connection.query_row(&format!("SELECT count(*) FROM {games} AND {part}"), filters, |row| {
            columns::count(row, 0)
        })
    };
    let total = count("TRUE")?;

    let limit = query.limit.min(total);
    let offset = if query.offset < total { query.offset } else { total - limit };
    let direction = if query.descending { "DESC" } else { "ASC" };
    let order = keys.iter().map(|key| format!("{key} {direction}")).collect::<Vec<_>>().join(", ");
    // A quick loss is no good time, so those orders list the wins first.
    let parts = match query.sort {
        Sort::Time | Sort::Rate => &["outcome = 'won'", "outcome != 'won'"][..],
        _ => &["TRUE"],
    };
    let (mut rows, mut skipped) = (Vec::new(), offset);
    for part in parts {
        let select = format!(
            "SELECT * FROM {games} AND {part} ORDER BY {order} LIMIT {} OFFSET {skipped}",
            limit - rows.len()
        );
        rows.extend(
            connection.prepare(&select)?.query_map(filters, Summary::read)?.collect::<Result<Vec<_>>>()?,
        );
        if rows.len() == limit {
            break;
        }
        skipped = skipped.saturating_sub(count(part)?);
    }
    Ok(Page { total, offset, rows })
}
