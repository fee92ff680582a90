//! Brings a history's schema up to date.
//!
//! The schema is defined by the SQL files beside this one, each a step from one version to the next. A step that
//! has been released is never changed. To change the schema, add a step.

mod schema;

use super::error::{Anomaly, HistoryError};
use super::integrity;
use rusqlite::{Connection, TransactionBehavior};
use schema::Schema;
use std::sync::LazyLock;

/// A history of version `n` has had the first `n` steps. A step may add a column only at the end of a table, as
/// the rescue of a damaged file knows columns by their places.
const STEPS: &[&str] = &[
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
    include_str!("5.sql"),
    include_str!("6.sql"),
    include_str!("7.sql"),
];
/// This goes in the file's header, so that other tools can tell what kind of database it is.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");

/// Makes a history of this version in an empty database.
pub fn create(connection: &Connection) -> rusqlite::Result<()> {
    for current_version in 0..STEPS.len() {
        apply_step(connection, current_version)?;
    }
    Ok(())
}

/// Brings a history up to this version, and puts back any index or trigger that another program took away or changed.
/// A missing table comes back empty, except that a missing `games` is an error.
pub fn migrate(connection: &mut Connection) -> Result<(), HistoryError> {
    static LATEST: LazyLock<Schema> = LazyLock::new(|| schema_of_version(STEPS.len()));
    if version(connection)? == STEPS.len() && LATEST.repairs(connection)?.is_empty() {
        return Ok(());
    }
    // An index that is made from damaged rows agrees with them, and would hide the damage for good.
    integrity::check(connection)?;
    // Each step has a transaction of its own, so that a kill loses only that step.
    loop {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another program may have come first.
        let current_version = version(&transaction)?;
        for repair in schema_of_version(current_version).repairs(&transaction)? {
            transaction.execute_batch(&repair)?;
        }
        if current_version == STEPS.len() {
            return Ok(transaction.commit()?);
        }
        apply_step(&transaction, current_version)?;
        transaction.commit()?;
    }
}

/// Reads the database's version, which is how many steps it has had.
fn version(connection: &Connection) -> Result<usize, HistoryError> {
    // This comes before anything that reads the schema, which in a newer file may be beyond this SQLite.
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > STEPS.len() as i32 {
        return Err(HistoryError::Newer);
    }
    // Version 0 is that of a database that has had no step, so it should hold nothing.
    let is_valid = version > 0 || (version == 0 && is_blank(connection)?);
    if !is_valid {
        return Err(Anomaly::OddVersion(version).into());
    }
    Ok(version as usize)
}

fn is_blank(connection: &Connection) -> rusqlite::Result<bool> {
    let has_definitions = connection
        .prepare("SELECT 1 FROM sqlite_schema")?
        .exists([])?;
    Ok(!has_definitions)
}

/// Takes a database from `current_version` to the next version.
fn apply_step(connection: &Connection, current_version: usize) -> rusqlite::Result<()> {
    connection.execute_batch(STEPS[current_version])?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", current_version as i32 + 1)
}

/// Finds out what a version should hold, by running its steps on a database in memory.
fn schema_of_version(version: usize) -> Schema {
    let database = Connection::open_in_memory().expect("there is memory");
    database
        .execute_batch(&STEPS[..version].concat())
        .expect("the steps are sound");
    Schema::of(&database).expect("a schema in memory can be read")
}
