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
    /// The share of the board's 3BV that was solved.
    Solved,
    EstimatedTime,
    /// Why the game was lost, from the most avoidable loss to the least.
    Verdict,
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
            Self::Solved => "by_solved",
            Self::EstimatedTime => "by_estimate",
            Self::Verdict => "by_verdict",
        }
    }

    /// The expressions to sort by, spelt as they are in the index. The id breaks ties.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Date => &["date_ms", "id"],
            Self::Board => &["tiling", "width", "height", "mines", "id"],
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
            Self::Solved => &["1.0 * solved_bbbv / bbbv", "id"],
            Self::EstimatedTime => &["1.0 * time_ms * bbbv / solved_bbbv", "id"],
            Self::Verdict => &[
                "CASE verdict WHEN 'blunder' THEN 1 WHEN 'needless_guess' THEN 2
                    WHEN 'poor_guess' THEN 3 WHEN 'bad_luck' THEN 4 END",
                "id",
            ],
        }
    }

    /// Cuts the list into parts, which keep their order when the list is reversed.
    fn parts(self) -> Vec<ListPart> {
        let keys = self.keys();
        let part = |condition: &str, keys| ListPart {
            condition: condition.into(),
            keys,
        };
        match self {
            // A quick loss is no good time, so the orders that rank how well a game went list all the wins first.
            Self::Time | Self::Rate | Self::Ioe => {
                vec![
                    part("outcome = 'won'", keys),
                    part("outcome != 'won'", keys),
                ]
            }
            // Games that have nothing in the column come last. SQLite would sort them if asked to order them by it.
            Self::EstimatedTime | Self::Verdict => vec![
                part(&format!("{} IS NOT NULL", keys[0]), keys),
                part(&format!("{} IS NULL", keys[0]), &["id"]),
            ],
            Self::Date
            | Self::Board
            | Self::Outcome
            | Self::Bbbv
            | Self::NoFlags
            | Self::Player
            | Self::Solved => vec![part("TRUE", keys)],
        }
    }
}

/// The games of a list that meet a condition, and the expressions that they are sorted by.
struct ListPart {
    condition: String,
    keys: &'static [&'static str],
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
    let mut selects = Vec::new();
    for part in query.sort.parts() {
        let keys: Vec<String> = part
            .keys
            .iter()
            .map(|key| format!("{key} {direction}"))
            .collect();
        selects.push(format!(
            "SELECT id FROM games INDEXED BY {index} WHERE {condition} AND {} ORDER BY {}",
            part.condition,
            keys.join(", ")
        ));
    }
    selects
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Shape;
    use crate::store::history::tests::assert_reads_only_an_index;
    use jiff::civil::date;
    use strum::VariantArray;

    #[test]
    fn every_order_is_listed_from_its_index_alone_under_every_filter_of_the_dialog() {
        let narrowest = Filter {
            level: Some(None),
            shape: Some(Shape::Hexagon),
            wraps: Some(true),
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
