//! Reads the replays of stored games.

use super::error::HistoryError;
use super::integrity;
use crate::formats::native::{self, DecodeError};
use crate::model::Replay;
use rusqlite::{Connection, OptionalExtension};

/// Reads a game's replay. Its player's name is the one in the game's row, which may have been changed since.
pub fn load(connection: &Connection, id: i64) -> Result<Replay, HistoryError> {
    let select = "SELECT player, bytes FROM games LEFT JOIN replays USING (id) WHERE id = ?";
    let row = connection
        .query_row(select, [id], |row| row.try_into())
        .optional()?;
    let (player, bytes): (String, Option<Vec<u8>>) = row.ok_or(HistoryError::NoGame(id))?;
    match bytes.as_deref().map(native::decode) {
        Some(Ok((replay, _))) => Ok(Replay { player, ..replay }),
        Some(Err(DecodeError::Newer)) => Err(HistoryError::NewerReplay(id)),
        None | Some(Err(DecodeError::Damaged | DecodeError::Unwritten)) => {
            // A damaged page may only have put the replay out of reach. If so, this fails and starts a rescue.
            integrity::check_table(connection, "replays")?;
            Err(HistoryError::NoReplay(id))
        }
    }
}

/// Reads a game's replay just as it was stored. Returns `None` if it is lost or cannot be decoded.
pub fn load_if_whole(connection: &Connection, id: i64) -> rusqlite::Result<Option<Replay>> {
    let select = "SELECT bytes FROM replays WHERE id = ?";
    let bytes: Option<Vec<u8>> = connection
        .query_row(select, [id], |row| row.get(0))
        .optional()?;
    match bytes.as_deref().map(native::decode) {
        Some(Ok((replay, _))) => Ok(Some(replay)),
        Some(Err(_)) | None => Ok(None),
    }
}
