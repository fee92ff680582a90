//! Changes games that are already stored.

use super::{days, replays};
use rusqlite::{Connection, OptionalExtension, Result};

/// Marks an imported game as the player's own, or as not. A game that was played here is left as it is.
pub fn claim(connection: &Connection, id: i64, is_own: bool) -> Result<()> {
    // A win with any tag, such as for a hint or a pause, is not ranked.
    let update = "UPDATE games SET claimed = ?2, ranked_win = ?2 AND outcome = 'won' AND tags = 0
        WHERE id = ?1 AND imported";
    let changed_rows = connection.execute(update, (id, is_own))?;
    if changed_rows == 0 {
        return Ok(());
    }
    // Boards of the day are no-guess boards, which the lowest bit of `rules` marks. No other replay need be read.
    let select = "SELECT 1 FROM games WHERE id = ? AND outcome = 'won' AND rules & 1";
    let may_count_for_a_day = connection.prepare(select)?.exists([id])?;
    if !may_count_for_a_day {
        return Ok(());
    }
    if is_own {
        days::set_day_from_replay(
            connection,
            id,
            replays::load_if_whole(connection, id)?.as_ref(),
        )
    } else {
        days::set_day_from_replay(connection, id, None)
    }
}

/// Deletes games, and returns the ids of the journals that they were played in.
pub fn delete(connection: &Connection, ids: &[i64]) -> Result<Vec<String>> {
    let mut delete = connection.prepare("DELETE FROM games WHERE id = ? RETURNING journal")?;
    let mut journal_ids = Vec::new();
    for id in ids {
        let deleted = delete
            .query_row([id], |row| row.get::<_, Option<String>>(0))
            .optional()?;
        if let Some(journal_id) = deleted.flatten() {
            journal_ids.push(journal_id);
        }
    }
    Ok(journal_ids)
}

pub fn rename(connection: &Connection, id: i64, player: &str) -> Result<()> {
    connection.execute("UPDATE games SET player = ? WHERE id = ?", (player, id))?;
    Ok(())
}

/// Notes the id of the last game stored. Only games that are stored after it can hold a record from now on, whatever
/// their dates.
pub fn reset_records(connection: &Connection) -> Result<()> {
    connection.execute_batch("INSERT INTO resets SELECT coalesce(max(id), 0) FROM games")
}
