//! The lessons that are done.

use crate::store::History;
use anyhow::Result;

pub fn done(history: &History) -> Result<Vec<String>> {
    history.read(|connection| {
        connection
            .prepare("SELECT name FROM lessons")?
            .query_map([], |row| row.get(0))?
            .collect()
    })
}

pub fn finish(history: &History, id: &str, now_ms: i64) -> Result<()> {
    history.write(|connection| {
        connection
            .execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (id, now_ms))
            .map(drop)
    })
}
