//! Stores which lessons the player has finished, and the other milestones of the path that they have reached.

use crate::store::History;
use anyhow::Result;

/// The names of the milestones that are reached. A lesson's name is its id.
pub fn done(history: &History) -> Result<Vec<String>> {
    history.read(|connection| {
        connection
            .prepare("SELECT name FROM lessons")?
            .query_map([], |row| row.get(0))?
            .collect()
    })
}

/// Notes that a milestone is reached. If it was reached before, it keeps its first date.
pub fn finish(history: &History, id: &str, now_ms: i64) -> Result<()> {
    history.write(|connection| {
        connection.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (id, now_ms))?;
        Ok(())
    })
}
