//! The schema, as the steps that lead to it. A released step is never changed: add one.

use super::fault::Fault;
use rusqlite::{Connection, TransactionBehavior};
use std::collections::HashSet;
use std::sync::LazyLock;

/// A history of version `n` has had the first `n`. A step only ever adds columns at the end of a
/// table, as the rescue of a damaged file goes by their places.
const STEPS: &[&str] = &[
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
    concat!(include_str!("5-games.sql"), include_str!("5-days.sql"), include_str!("5-progress.sql")),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");

/// How many steps the database has had.
fn version(connection: &Connection) -> Result<usize, Fault> {
    let header = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id";
    match connection.query_row(header, [], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (version, ..) if version > STEPS.len() as i32 => Err(Fault::Newer),
        (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
        _ => Err(Fault::Damaged),
    }
}

/// Takes each step that is due in a transaction of its own, so that a kill loses only that step.
fn take_steps(connection: &mut Connection) -> Result<(), Fault> {
    while version(connection)? < STEPS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another program may have come first.
        let done = version(&transaction)?;
        if let Some(step) = STEPS.get(done) {
            transaction.execute_batch(step)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", done as i32 + 1)?;
        }
        transaction.commit()?;
    }
    Ok(())
}

/// Each table and index, without the comments and the spacing of its text.
fn definitions(connection: &Connection) -> rusqlite::Result<HashSet<String>> {
    let bare = |sql: String| {
        sql.lines().flat_map(|line| line.split("--").next().unwrap_or(line).split_whitespace()).collect()
    };
    let mut select = connection.prepare("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL")?;
    select.query_map([], |row| row.get(0).map(bare))?.collect()
}

/// Brings a database up to this version, and checks that its schema is whole.
pub fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    static WHOLE: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let mut model = Connection::open_in_memory().expect("there is memory");
        take_steps(&mut model).and_then(|()| Ok(definitions(&model)?)).expect("the steps are sound")
    });
    take_steps(connection)?;
    if WHOLE.is_subset(&definitions(connection)?) { Ok(()) } else { Err(Fault::Damaged) }
}
