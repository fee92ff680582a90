//! The list of games: filtered, sorted, and read a page at a time.
//!
//! Each order has an index that also holds every column that the History dialog can filter by. So the ids of a
//! whole list come from one pass over one index, and only the rows of one page are read from the table.

use super::filter::Filter;
use super::summary::Summary;
use rusqlite::{Connection, Result, params_from_iter};

/// What the list is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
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
    fn index_name(self) -> &'static str {
        match self {
            Self::Date => "by_date",
            Self::Board => "by_board",
            Self::Outcome => "by_outcome",
            Self::Time => "by_time",
            Self::Bbbv => "by_bbbv",
            Self::Rate => "by_rate",
            Self::Ioe => "by_ioe",
            Self::NoFlags => "by_flags",
            Self::Player => "by_player",
        }
    }

    /// The expressions to sort by, spelt as they are in the index. The id breaks ties.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Date => &["date_ms", "id"],
            Self::Board => &["width", "height", "mines", "id"],
            Self::Outcome => &["outcome", "id"],
            Self::Time => &["time_ms", "id"],
            Self::Bbbv => &["bbbv", "id"],
            Self::Rate => &["rate", "id"],
            Self::Ioe => &[
                "1.0 * solved_bbbv / (left_clicks + right_clicks + double_clicks)",
                "id",
            ],
            Self::NoFlags => &["right_effective = 0", "id"],
            Self::Player => &["player COLLATE NOCASE", "id"],
        }
    }

    /// A quick loss is no good time, so the orders that rank how well a game went list all the wins first.
    fn lists_wins_first(self) -> bool {
        match self {
            Self::Time | Self::Rate | Self::Ioe => true,
            Self::Date
            | Self::Board
            | Self::Outcome
            | Self::Bbbv
            | Self::NoFlags
            | Self::Player => false,
        }
    }
}

/// Asks for one page of the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub filter: Filter,
    pub sort: Sort,
    pub descending: bool,
    /// How many games of the list come before the page.
    pub offset: usize,
    /// The most games on the page.
    pub limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The id of every game in the whole list, in order. A selection is kept as ids, so that it stays on the same
    /// games when others are added or deleted.
    pub ids: Vec<i64>,
    /// This is the query's offset, unless that was past the end of the list. Then it is moved back so that the page
    /// holds the last `limit` games.
    pub offset: usize,
    pub rows: Vec<Summary>,
}

pub fn page(connection: &Connection, query: &Query) -> Result<Page> {
    let ids = sorted_ids(connection, query)?;
    let offset = if query.offset < ids.len() {
        query.offset
    } else {
        ids.len().saturating_sub(query.limit)
    };
    let mut select = connection.prepare("SELECT * FROM games WHERE id = ?")?;
    let mut rows = Vec::new();
    for id in ids[offset..].iter().take(query.limit) {
        rows.push(select.query_row([id], Summary::read)?);
    }
    Ok(Page { ids, offset, rows })
}

fn sorted_ids(connection: &Connection, query: &Query) -> Result<Vec<i64>> {
    let condition = query.filter.condition();
    let mut ids = Vec::new();
    for sql in selects_of_ids(query, &condition.sql) {
        let mut select = connection.prepare(&sql)?;
        for id in select.query_map(params_from_iter(&condition.values), |row| row.get(0))? {
            ids.push(id?);
        }
    }
    Ok(ids)
}

/// Gives the statements whose results, one after the other, are the ids of the list.
fn selects_of_ids(query: &Query, condition: &str) -> Vec<String> {
    let index = query.sort.index_name();
    let direction = if query.descending { "DESC" } else { "ASC" };
    let keys: Vec<String> = query
        .sort
        .keys()
        .iter()
        .map(|key| format!("{key} {direction}"))
        .collect();
    let order = keys.join(", ");
    let select_where = |part| {
        format!(
            "SELECT id FROM games INDEXED BY {index} WHERE {condition} AND {part} ORDER BY {order}"
        )
    };
    if query.sort.lists_wins_first() {
        vec![
            select_where("outcome = 'won'"),
            select_where("outcome != 'won'"),
        ]
    } else {
        vec![select_where("TRUE")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::history::tests::assert_reads_only_an_index;
    use jiff::civil::date;
    use strum::VariantArray;

    #[test]
    fn every_order_is_listed_from_its_index_alone_under_every_filter_of_the_dialog() {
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
        for &sort in Sort::VARIANTS {
            let query = Query {
                sort,
                ..Query::default()
            };
            for filter in [&narrowest, &at_first] {
                selects.extend(selects_of_ids(&query, &filter.condition().sql));
            }
        }
        assert_reads_only_an_index(&selects);
    }
}
