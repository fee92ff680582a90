//! The tables that a rescue copies, and their rows. The other tables are filled again when games are analysed.

use crate::store::history::error::HistoryError;
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, params_from_iter};
use std::collections::BTreeMap;
use strum::{EnumIter, IntoStaticStr};

/// How many columns a game had in the first version.
const FIRST_GAME_COLUMNS: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RescuedTable {
    Games,
    Replays,
    /// SQLite's note of the highest id that a game has had.
    #[strum(serialize = "sqlite_sequence")]
    Sequence,
    Lessons,
    Tries,
    Mistakes,
    Resets,
}

impl RescuedTable {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A page does not name its table, so a row that is found on one is known by its shape.
    pub fn of_shape(values: &[Value]) -> Option<Self> {
        use Value::{Blob, Integer, Null, Text};
        match values {
            _ if values.len() >= FIRST_GAME_COLUMNS => Some(Self::Games),
            [Null, Blob(_)] => Some(Self::Replays),
            [Text(table), Integer(_)] if table == "games" => Some(Self::Sequence),
            [Text(_), Integer(_)] => Some(Self::Lessons),
            [Integer(_), Text(_), Integer(_), _, _, _, _, ..] => Some(Self::Tries),
            [Integer(_), Integer(_), Integer(_), Integer(_), _, _, ..] => Some(Self::Mistakes),
            [Integer(_)] => Some(Self::Resets),
            _ => None,
        }
    }

    /// Lists the columns that are stored, in their order. Generated ones are left out.
    pub fn columns(self, target: &Connection) -> rusqlite::Result<Vec<String>> {
        let mut select = target.prepare("SELECT name FROM pragma_table_info(?)")?;
        select.query_map([self.name()], |row| row.get(0))?.collect()
    }

    /// Inserts a row, and returns whether the schema accepted it. It may refuse one that damage has changed.
    pub fn insert(self, target: &Connection, row: &NamedRow) -> Result<bool, HistoryError> {
        let names: Vec<&str> = row.0.keys().map(String::as_str).collect();
        let placeholders = vec!["?"; names.len()];
        let insert = format!(
            "INSERT INTO {} ({}) VALUES ({})",
            self.name(),
            names.join(", "),
            placeholders.join(", ")
        );
        was_accepted(target.execute(&insert, params_from_iter(row.0.values())))
    }
}

/// Tells a value that the schema refuses from an error that must stop the rescue, such as a full disk.
pub fn was_accepted(outcome: rusqlite::Result<usize>) -> Result<bool, HistoryError> {
    match outcome.map_err(HistoryError::from) {
        Ok(_) => Ok(true),
        Err(HistoryError::Unexpected(_)) => Ok(false),
        Err(error) => Err(error),
    }
}

/// A row of the source, as values by the names of their columns.
#[derive(Default)]
pub struct NamedRow(pub BTreeMap<String, Value>);

impl NamedRow {
    /// Takes those of `columns` that the query has.
    pub fn read(row: &rusqlite::Row, columns: &[String]) -> Self {
        let read = |column: &String| {
            let value = match row.get_ref(column.as_str()).ok()? {
                ValueRef::Null => Value::Null,
                ValueRef::Integer(number) => Value::Integer(number),
                ValueRef::Real(number) => Value::Real(number),
                ValueRef::Text(bytes) => Value::Text(String::from_utf8_lossy(bytes).into()),
                ValueRef::Blob(bytes) => Value::Blob(bytes.into()),
            };
            Some((column.clone(), value))
        };
        Self(columns.iter().filter_map(read).collect())
    }

    /// A column that the row lacks is null.
    pub fn get(&self, column: &str) -> &Value {
        self.0.get(column).unwrap_or(&Value::Null)
    }

    pub fn integer(&self, column: &str) -> Option<i64> {
        if let Value::Integer(number) = self.get(column) {
            Some(*number)
        } else {
            None
        }
    }

    pub fn text(&self, column: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(column) {
            Some(text)
        } else {
            None
        }
    }

    pub fn set(&mut self, column: &str, value: impl Into<Value>) {
        self.0.insert(column.into(), value.into());
    }
}
