//! Compares a history's tables, indexes and triggers with those that it should have.

use crate::store::history::fault::Fault;
use rusqlite::{Connection, Result};

/// A table, an index or a trigger.
struct Definition {
    kind: String,
    name: String,
    sql: String,
}

pub struct Schema {
    /// In the order in which they were made, so each comes after its table.
    definitions: Vec<Definition>,
    /// Each with the name of its table first.
    columns: Vec<(String, String)>,
}

impl Schema {
    pub fn of(connection: &Connection) -> Result<Self> {
        let select =
            "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
            WHERE t.type = 'table'";
        let columns = connection
            .prepare(select)?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_>>()?;
        Ok(Self {
            definitions: definitions(connection)?,
            columns,
        })
    }

    /// The statements that give a database what it lacks of this schema. What it has besides is left
    /// alone. A missing column cannot be put back, as its values are gone.
    pub fn repairs(&self, connection: &Connection) -> Result<Vec<String>, Fault> {
        let present = definitions(connection)?;
        let mut repairs = Vec::new();
        for Definition { kind, name, sql } in &self.definitions {
            match present
                .iter()
                .find(|found| found.name.eq_ignore_ascii_case(name))
            {
                Some(found) if found.sql == *sql || bare(&found.sql) == bare(sql) => {}
                Some(_) if kind == "table" => self.require_columns(connection, name)?,
                Some(_) => repairs.push(format!("DROP {kind} {name}; {sql}")),
                None if name == "games" => {
                    return Err(Fault::Unexpected("it has no table of games".into()));
                }
                None => repairs.push(sql.clone()),
            }
        }
        Ok(repairs)
    }

    fn require_columns(&self, connection: &Connection, table: &str) -> Result<(), Fault> {
        let select = "SELECT 1 FROM pragma_table_xinfo(?) WHERE name = ? COLLATE NOCASE";
        let mut select = connection.prepare(select)?;
        for (_, column) in self.columns.iter().filter(|(owner, _)| owner == table) {
            if !select.exists([table, column])? {
                return Err(Fault::Unexpected(format!(
                    "the table {table} has no column {column}"
                )));
            }
        }
        Ok(())
    }
}

/// All but those that SQLite makes for itself.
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

/// A statement without its comments and its spacing.
fn bare(sql: &str) -> String {
    sql.lines()
        .flat_map(|line| line.split("--").next().unwrap_or(line).split_whitespace())
        .collect()
}
