//! Goes through each stored game once, and stores what it finds.

use super::findings::Findings;
use super::paces;
use crate::solver::Pattern;
use crate::store::History;
use crate::store::native;
use anyhow::Result;
use rusqlite::{Connection, Row};

/// How many games go into one commit.
const BATCH: usize = 48;

struct StoredGame {
    id: i64,
    is_false_start: bool,
    /// It is `None` if the replay was lost to damage.
    bytes: Option<Vec<u8>>,
}

impl StoredGame {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            is_false_start: row.get("false_start")?,
            bytes: row.get("bytes")?,
        })
    }

    /// A replay that cannot be read has none.
    fn findings(&self) -> Findings {
        match self.bytes.as_deref().map(native::decode) {
            Some(Ok((replay, _))) => Findings::of(&replay, self.is_false_start),
            Some(Err(_)) | None => Findings::default(),
        }
    }
}

pub fn unanalysed(history: &History) -> Result<usize> {
    let select = "SELECT count(*) FROM games INDEXED BY unanalysed WHERE NOT analysed";
    let count: u32 =
        history.read(|connection| connection.query_row(select, [], |row| row.get(0)))?;
    Ok(count as usize)
}

/// Does the newest few that are left, and returns how many that was.
pub fn analyse_some(history: &History) -> Result<usize> {
    let select = format!(
        "SELECT id, false_start, bytes FROM games INDEXED BY unanalysed LEFT JOIN replays USING (id)
        WHERE NOT analysed ORDER BY id DESC LIMIT {BATCH}"
    );
    let games: Vec<StoredGame> = history.read(|connection| {
        connection
            .prepare(&select)?
            .query_map([], StoredGame::read)?
            .collect()
    })?;
    // The slow work is done before the history is locked.
    let findings: Vec<Findings> = games.iter().map(StoredGame::findings).collect();
    history.write(|connection| {
        for (game, findings) in games.iter().zip(&findings) {
            store(connection, game.id, findings)?;
        }
        Ok(games.len())
    })
}

fn store(connection: &Connection, id: i64, findings: &Findings) -> rusqlite::Result<()> {
    let was_deleted = connection.execute("UPDATE games SET analysed = 1 WHERE id = ?", [id])? == 0;
    if was_deleted {
        return Ok(());
    }
    if let Some(verdict) = findings.verdict {
        let update = "UPDATE games SET verdict = ?1 WHERE id = ?2 AND verdict IS NOT ?1";
        connection.execute(update, (verdict.name(), id))?;
    }

    // A board that is played from memory says nothing of how fast the player reads.
    if let Some(moves) = &findings.moves
        && !(findings.is_known && was_played_before(connection, id)?)
    {
        let row = (id, findings.missed.map(Pattern::name), paces::encode(moves));
        connection.execute("INSERT OR REPLACE INTO paces VALUES (?, ?, ?)", row)?;
    }

    // A salvaged history may bring mistakes that older rules found. Those that were drilled stay.
    connection.execute(
        "DELETE FROM mistakes INDEXED BY mistakes_of WHERE game = ? AND due_ms = 0",
        [id],
    )?;
    for mistake in &findings.mistakes {
        let row = (mistake.position, id, mistake.event, mistake.cell);
        connection.execute(
            "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, 0, NULL)",
            row,
        )?;
    }
    Ok(())
}

/// Boards that agree in all their figures are taken for the same.
fn was_played_before(connection: &Connection, id: i64) -> rusqlite::Result<bool> {
    let select =
        "SELECT EXISTS (SELECT 1 FROM games AS this CROSS JOIN games AS earlier INDEXED BY by_bbbv
        USING (bbbv, width, height, mines, openings, islands, zini, human_zini)
        WHERE this.id = ? AND earlier.id < this.id)";
    connection.query_row(select, [id], |row| row.get(0))
}
