//! What can be read of a history, sound or damaged. SQLite reads all that it can. The file's pages are
//! searched only for the rows of a table that fails SQLite's check.

use super::pages::{Pages, Place};
use super::table::{Row, Table};
use crate::store::history::fault::Fault;
use crate::store::history::integrity;
use rusqlite::{Connection, OpenFlags};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Remains {
    database: Connection,
    /// The tables that SQLite does not vouch for.
    damaged: BTreeSet<Table>,
    /// Only where there are such tables.
    pages: Option<Pages>,
    /// Where the rows of those tables are, by their rowids.
    places: BTreeMap<(Table, i64), Place>,
    /// The columns that each table has in this version.
    columns: BTreeMap<Table, Vec<String>>,
}

/// What a query gave before it ended or met damage.
pub struct Scan<T> {
    pub rows: Vec<T>,
    pub is_complete: bool,
}

impl Remains {
    /// The file is never written. `sound` is a history of this version, which names the columns.
    pub fn open(path: &Path, sound: &Connection) -> Result<Self, Fault> {
        let database = Connection::open_with_flags(
            std::path::absolute(path)?,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )?;
        let damaged = damaged_tables(&database)?;
        let mut remains = Self {
            database,
            damaged,
            pages: None,
            places: BTreeMap::new(),
            columns: BTreeMap::new(),
        };
        for table in Table::ALL {
            remains.columns.insert(table, table.columns(sound)?);
        }
        if !remains.damaged.is_empty() {
            remains.search(Pages::open(path)?);
        }
        Ok(remains)
    }

    fn search(&mut self, pages: Pages) {
        for place in pages.places() {
            if let Some(record) = pages.record(place)
                && let Some(table) = Table::of_shape(&record.values)
                && self.is_damaged(table)
            {
                self.places.insert((table, record.rowid), place);
            }
        }
        self.pages = Some(pages);
    }

    /// Whether the table may have had rows that cannot be found.
    pub fn is_damaged(&self, table: Table) -> bool {
        self.damaged.contains(&table)
    }

    pub fn rowids(&self, table: Table) -> BTreeSet<i64> {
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

    pub fn row(&self, table: Table, rowid: i64) -> Option<Row> {
        self.row_by_sqlite(table, rowid)
            .or_else(|| self.row_on_pages(table, rowid))
    }

    /// In the order in which they were added.
    pub fn rows(&self, table: Table) -> Vec<Row> {
        self.rowids(table)
            .into_iter()
            .filter_map(|rowid| self.row(table, rowid))
            .collect()
    }

    fn row_by_sqlite(&self, table: Table, rowid: i64) -> Option<Row> {
        let select = format!("SELECT * FROM {} WHERE rowid = ?", table.name());
        self.database
            .query_row(&select, [rowid], |row| {
                Ok(Row::read(row, &self.columns[&table]))
            })
            .ok()
    }

    fn row_on_pages(&self, table: Table, rowid: i64) -> Option<Row> {
        let record = self
            .pages
            .as_ref()?
            .record(*self.places.get(&(table, rowid))?)?;
        Some(Row(self.columns[&table]
            .iter()
            .cloned()
            .zip(record.values)
            .collect()))
    }

    /// Runs a query as far as it goes. A row that `read` refuses is left out.
    pub fn scan<T>(
        &self,
        select: &str,
        read: impl Fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Scan<T> {
        let mut rows = Vec::new();
        let mut run = || -> rusqlite::Result<()> {
            let mut statement = self.database.prepare(select)?;
            let mut found = statement.query([])?;
            while let Some(row) = found.next()? {
                rows.extend(read(row).ok());
            }
            Ok(())
        };
        let is_complete = run().is_ok();
        Scan { rows, is_complete }
    }
}

fn damaged_tables(database: &Connection) -> Result<BTreeSet<Table>, Fault> {
    // One transaction keeps the file as it is from the first read to the last.
    database.execute_batch("BEGIN")?;
    match integrity::check(database) {
        Ok(()) if database.table_exists(None, "games")? => return Ok(BTreeSet::new()),
        // A file that was cut to nothing passes the check.
        Ok(())
            if database.pragma_query_value(None, "page_count", |row| row.get::<_, i64>(0))? > 0 =>
        {
            return Err(Fault::NoHistory);
        }
        Err(Fault::Busy) => return Err(Fault::Busy),
        _ => {}
    }
    // This has SQLite read on where the file is cut short, or one definition in the schema is damaged.
    database.execute_batch("PRAGMA writable_schema = ON")?;
    Ok(Table::ALL
        .into_iter()
        .filter(|table| integrity::check_table(database, table.name()).is_err())
        .collect())
}
