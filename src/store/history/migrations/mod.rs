//! The schema, as the steps that lead to it. A released step is never changed: add one.

mod schema;

use super::fault::Fault;
use super::integrity;
use rusqlite::{Connection, TransactionBehavior};
use schema::Schema;
use std::sync::LazyLock;

/// A history of version `n` has had the first `n`. A step only ever adds columns at the end of a
/// table, as the rescue of a damaged file goes by their places.
const STEPS: &[&str] = &[
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
    include_str!("5.sql"),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");

/// Makes a history of this version in an empty database.
pub fn create(connection: &Connection) -> rusqlite::Result<()> {
    for done in 0..STEPS.len() {
        take_step(connection, done)?;
    }
    Ok(())
}

/// Brings a history up to this version, and puts back any index that another program took away.
pub fn migrate(connection: &mut Connection) -> Result<(), Fault> {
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
        let done = version(&transaction)?;
        for repair in schema_of_version(done).repairs(&transaction)? {
            transaction.execute_batch(&repair)?;
        }
        if done == STEPS.len() {
            return Ok(transaction.commit()?);
        }
        take_step(&transaction, done)?;
        transaction.commit()?;
    }
}

/// How many steps the database has had.
fn version(connection: &Connection) -> Result<usize, Fault> {
    // This comes before anything that reads the schema, which in a newer file may be beyond this SQLite.
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > STEPS.len() as i32 {
        return Err(Fault::Newer);
    }
    let is_blank = || {
        connection
            .prepare("SELECT 1 FROM sqlite_schema")?
            .exists([])
            .map(|any| !any)
    };
    if version > 0 || (version == 0 && is_blank()?) {
        Ok(version as usize)
    } else {
        Err(Fault::Unexpected(format!(
            "its version number is {version}"
        )))
    }
}

fn take_step(connection: &Connection, done: usize) -> rusqlite::Result<()> {
    connection.execute_batch(STEPS[done])?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", done as i32 + 1)
}

fn schema_of_version(version: usize) -> Schema {
    let model = Connection::open_in_memory().expect("there is memory");
    model
        .execute_batch(&STEPS[..version].concat())
        .expect("the steps are sound");
    Schema::of(&model).expect("a schema in memory can be read")
}
