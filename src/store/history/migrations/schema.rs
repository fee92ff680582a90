//! Compares a history's tables, indexes and triggers with those that it should have.

use crate::store::history::error::{Anomaly, HistoryError};
use rusqlite::{Connection, Result};

/// A table, an index or a trigger.
struct Definition {
    kind: String,
    name: String,
    sql: String,
}

impl Definition {
    /// Whether two definitions say the same, whatever their comments and spacing.
    fn is_same_as(&self, other: &Self) -> bool {
        self.sql == other.sql
            || without_comments_or_spaces(&self.sql) == without_comments_or_spaces(&other.sql)
    }
}

struct TableColumn {
    table: String,
    name: String,
}

pub struct Schema {
    /// These are in the order in which they were made, so each index or trigger comes after its table.
    definitions: Vec<Definition>,
    columns: Vec<TableColumn>,
}

impl Schema {
    pub fn of(connection: &Connection) -> Result<Self> {
        let select =
            "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
            WHERE t.type = 'table'";
        let read = |row: &rusqlite::Row| {
            Ok(TableColumn {
                table: row.get(0)?,
                name: row.get(1)?,
            })
        };
        let columns = connection
            .prepare(select)?
            .query_map([], read)?
            .collect::<Result<_>>()?;
        Ok(Self {
            definitions: definitions(connection)?,
            columns,
        })
    }

    /// Lists the statements that give a database what it lacks of this schema, and that remake an index or trigger
    /// which differs. Anything else that it has is left alone. It is an error if the table `games` is missing, or if
    /// a table lacks a column, as their values cannot be put back.
    pub fn repairs(&self, connection: &Connection) -> Result<Vec<String>, HistoryError> {
        let present = definitions(connection)?;
        let mut repairs = Vec::new();
        for wanted in &self.definitions {
            let Definition { kind, name, sql } = wanted;
            let found = present
                .iter()
                .find(|found| found.name.eq_ignore_ascii_case(name));
            match found {
                Some(found) if found.is_same_as(wanted) => {}
                // A table that differs will do as long as it has all of our columns.
                Some(_) if kind == "table" => self.require_columns(connection, name)?,
                Some(_) => repairs.push(format!("DROP {kind} {name}; {sql}")),
                None if name == "games" => return Err(Anomaly::NoGamesTable.into()),
                None => repairs.push(sql.clone()),
            }
        }
        Ok(repairs)
    }

    fn require_columns(&self, connection: &Connection, table: &str) -> Result<(), HistoryError> {
        let select = "SELECT 1 FROM pragma_table_xinfo(?) WHERE name = ? COLLATE NOCASE";
        let mut select = connection.prepare(select)?;
        for column in self.columns.iter().filter(|column| column.table == table) {
            if !select.exists([table, &column.name])? {
                let anomaly = Anomaly::NoColumn {
                    table: table.into(),
                    column: column.name.clone(),
                };
                return Err(anomaly.into());
            }
        }
        Ok(())
    }
}

/// Lists a database's definitions, except those that SQLite makes for itself.
fn definitions(connection: &Connection) -> Result<Vec<Definition>> {
    let select =
        "SELECT type, name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY rowid";
    let read = |row: &rusqlite::Row| {
        // A flipped bit in a comment does no harm, even if it leaves no valid text.
        let sql = String::from_utf8_lossy(row.get_ref(2)?.as_bytes()?).into_owned();
        Ok(Definition {
            kind: row.get(0)?,
            name: row.get(1)?,
            sql,
        })
    };
    connection.prepare(select)?.query_map([], read)?.collect()
}

fn without_comments_or_spaces(sql: &str) -> String {
    let mut bare = String::new();
    for line in sql.lines() {
        let code = line.split_once("--").map_or(line, |(code, _comment)| code);
        bare.extend(code.split_whitespace());
    }
    bare
}
