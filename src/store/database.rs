//! The best times, in SQLite.

use super::Folders;
use crate::model::{Level, Rules};
use anyhow::{Result, ensure};
use rusqlite::{Connection, OptionalExtension, params};

const VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS best_times (
        level TEXT NOT NULL, rules TEXT NOT NULL, time_ms INTEGER NOT NULL, player TEXT NOT NULL,
        PRIMARY KEY (level, rules));
    PRAGMA user_version = 1;";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub time_ms: u32,
    pub player: String,
}

pub struct Database(Connection);

impl Database {
    pub fn open(folders: &Folders) -> Result<Self> {
        std::fs::create_dir_all(&folders.data)?;
        let connection = Connection::open(folders.data.join("history.sqlite"))?;
        let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(version <= VERSION, "the best times come from a newer version of the game");
        if version == 0 {
            connection.execute_batch(SCHEMA)?;
        }
        Ok(Self(connection))
    }

    pub fn best_time(&self, level: Level, rule: Rules) -> Result<Option<BestTime>> {
        let query = "SELECT time_ms, player FROM best_times WHERE level = ? AND rules = ?";
        let best = |row: &rusqlite::Row| Ok(BestTime { time_ms: row.get(0)?, player: row.get(1)? });
        Ok(self.0.query_row(query, [level.name(), rule.name()], best).optional()?)
    }

    /// Keeps a time if it is strictly the fastest, and says whether it was.
    pub fn offer(&self, level: Level, rule: Rules, time: &BestTime) -> Result<bool> {
        let upsert = "INSERT INTO best_times VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET time_ms = ?3, player = ?4 WHERE ?3 < time_ms";
        Ok(self.0.execute(upsert, params![level.name(), rule.name(), time.time_ms, time.player])? > 0)
    }

    pub fn rename(&self, level: Level, rule: Rules, player: &str) -> Result<()> {
        let update = "UPDATE best_times SET player = ? WHERE level = ? AND rules = ?";
        self.0.execute(update, [player, level.name(), rule.name()])?;
        Ok(())
    }

    pub fn reset_best_times(&self) -> Result<()> {
        Ok(self.0.execute_batch("DELETE FROM best_times")?)
    }
}
