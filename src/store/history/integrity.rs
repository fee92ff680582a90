//! Asks SQLite whether a database is damaged.

use super::error::HistoryError;
use rusqlite::{Connection, OpenFlags};
use std::path::Path;

/// Reads every page, and compares each index with its table.
pub fn check(connection: &Connection) -> Result<(), HistoryError> {
    run_check(connection, "PRAGMA integrity_check(1)")
}

/// Is like [`check`], for one table and its indexes.
pub fn check_table(connection: &Connection, table: &str) -> Result<(), HistoryError> {
    run_check(connection, &format!("PRAGMA integrity_check({table})"))
}

/// Is like [`check`], but keeps no writer waiting. A write meanwhile can make it fail on a sound file.
pub fn check_without_locking(path: &Path) -> Result<(), HistoryError> {
    // Only a `file:` address can ask for `immutable`, which turns locking off. Escaping every byte of the path
    // makes it safe in one.
    let path = std::path::absolute(path)?;
    let escaped: String = path
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .map(|byte| format!("%{byte:02X}"))
        .collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    check(&Connection::open_with_flags(
        format!("file:{escaped}?immutable=1"),
        flags,
    )?)
}

fn run_check(connection: &Connection, pragma: &str) -> Result<(), HistoryError> {
    // A finding may quote damaged text, so it is compared as bytes.
    let is_sound =
        connection.query_row(pragma, [], |row| Ok(row.get_ref(0)?.as_bytes()? == b"ok"))?;
    if is_sound {
        Ok(())
    } else {
        Err(HistoryError::Damaged)
    }
}
