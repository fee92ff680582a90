//! Reads the source of a rescue, which may be damaged. SQLite reads all that it can. The file's pages are
//! searched only for the rows of a table that fails SQLite's check.

use super::pages::{Pages, RowPlace};
use super::table::{NamedRow, RescuedTable};
use crate::store::history::error::HistoryError;
use crate::store::history::integrity;
use rusqlite::{Connection, OpenFlags};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use strum::IntoEnumIterator;

pub struct SourceHistory {
    database: Connection,
    /// The tables that SQLite does not vouch for.
    damaged: BTreeSet<RescuedTable>,
    /// The file's raw pages, which are opened only if some table is damaged.
    pages: Option<Pages>,
    /// Where on those pages each row of a damaged table is, by its table and its rowid.
    places: BTreeMap<(RescuedTable, i64), RowPlace>,
    /// The columns that each table has in this version.
    columns: BTreeMap<RescuedTable, Vec<String>>,
}

/// What a query gave before it ended or met damage.
pub struct PartialResult<T> {
    pub rows: Vec<T>,
    /// Whether the query ran to its end. Even then, `rows` lacks any row that could not be made out.
    pub is_complete: bool,
}

impl SourceHistory {
    /// Opens the file, which is never written. `target` is needed only for the names of the columns.
    pub fn open(path: &Path, target: &Connection) -> Result<Self, HistoryError> {
        let database = Connection::open_with_flags(
            std::path::absolute(path)?,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )?;
        let damaged = damaged_tables(&database)?;
        let mut source = Self {
            database,
            damaged,
            pages: None,
            places: BTreeMap::new(),
            columns: BTreeMap::new(),
        };
        for table in RescuedTable::iter() {
            source.columns.insert(table, table.columns(target)?);
        }
        if !source.damaged.is_empty() {
            source.search(Pages::open(path)?);
        }
        Ok(source)
    }

    /// Notes the place of every row that has the shape of a damaged table.
    fn search(&mut self, pages: Pages) {
        for place in pages.places() {
            if let Some(record) = pages.row_at(place)
                && let Some(table) = RescuedTable::of_shape(&record.values)
                && self.is_damaged(table)
            {
                self.places.insert((table, record.rowid), place);
            }
        }
        self.pages = Some(pages);
    }

    /// Whether the table may have had rows that cannot be found.
    pub fn is_damaged(&self, table: RescuedTable) -> bool {
        self.damaged.contains(&table)
    }

    /// Lists the rowids that SQLite can reach, together with those that were found on the pages.
    pub fn rowids(&self, table: RescuedTable) -> BTreeSet<i64> {
        let by_sqlite = self.scan(
            &format!("SELECT rowid FROM {} NOT INDEXED", table.name()),
            |row| row.get(0),
        );
        let on_pages = self
            .places
            .range((table, i64::MIN)..=(table, i64::MAX))
            .map(|(&(_, rowid), _)| rowid);
        by_sqlite.rows.into_iter().chain(on_pages).collect()
    }

    pub fn row(&self, table: RescuedTable, rowid: i64) -> Option<NamedRow> {
        self.row_by_sqlite(table, rowid)
            .or_else(|| self.row_on_pages(table, rowid))
    }

    /// Lists a table's readable rows in the order in which they were added.
    pub fn rows(&self, table: RescuedTable) -> Vec<NamedRow> {
        self.rowids(table)
            .into_iter()
            .filter_map(|rowid| self.row(table, rowid))
            .collect()
    }

    fn row_by_sqlite(&self, table: RescuedTable, rowid: i64) -> Option<NamedRow> {
        let select = format!("SELECT * FROM {} WHERE rowid = ?", table.name());
        self.database
            .query_row(&select, [rowid], |row| {
                Ok(NamedRow::read(row, &self.columns[&table]))
            })
            .ok()
    }

    fn row_on_pages(&self, table: RescuedTable, rowid: i64) -> Option<NamedRow> {
        let record = self
            .pages
            .as_ref()?
            .row_at(*self.places.get(&(table, rowid))?)?;
        Some(NamedRow(
            self.columns[&table]
                .iter()
                .cloned()
                .zip(record.values)
                .collect(),
        ))
    }

    /// Runs a query as far as it goes. A row that `read` refuses is left out.
    pub fn scan<T>(
        &self,
        select: &str,
        read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> PartialResult<T> {
        let mut rows = Vec::new();
        let is_complete = self.scan_into(&mut rows, select, read).is_ok();
        PartialResult { rows, is_complete }
    }

    fn scan_into<T>(
        &self,
        rows: &mut Vec<T>,
        select: &str,
        read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<()> {
        let mut statement = self.database.prepare(select)?;
        let mut found = statement.query([])?;
        while let Some(row) = found.next()? {
            if let Ok(value) = read(row) {
                rows.push(value);
            }
        }
        Ok(())
    }
}

/// Lists the tables that fail SQLite's check. It is an error if the file is a sound database of another kind.
fn damaged_tables(database: &Connection) -> Result<BTreeSet<RescuedTable>, HistoryError> {
    // One transaction keeps the file as it is from the first read to the last.
    database.execute_batch("BEGIN")?;
    match integrity::check(database) {
        Ok(()) if database.table_exists(None, "games")? => return Ok(BTreeSet::new()),
        Ok(()) => {
            // A file that was cut to nothing passes the check too, but it has no pages.
            let pages: i64 = database.pragma_query_value(None, "page_count", |row| row.get(0))?;
            if pages > 0 {
                return Err(HistoryError::NotAHistory);
            }
        }
        Err(HistoryError::Busy) => return Err(HistoryError::Busy),
        _ => {}
    }
    // This has SQLite read on where the file is cut short, or one definition in the schema is damaged.
    database.execute_batch("PRAGMA writable_schema = ON")?;
    Ok(RescuedTable::iter()
        .filter(|table| integrity::check_table(database, table.name()).is_err())
        .collect())
}
