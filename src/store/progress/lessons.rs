//! Stores which lessons the player has finished.

use crate::store::History;
use anyhow::Result;

/// The ids of the lessons that are finished.
pub fn done(history: &History) -> Result<Vec<String>> {
    history.read(|connection| {
        connection
            .prepare("SELECT name FROM lessons")?
            .query_map([], |row| row.get(0))?
            .collect()
    })
}

/// Notes that a lesson is finished. If it was finished before, it keeps its first date.
pub fn finish(history: &History, id: &str, now_ms: i64) -> Result<()> {
    history.write(|connection| {
        connection.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (id, now_ms))?;
        Ok(())
    })
}
