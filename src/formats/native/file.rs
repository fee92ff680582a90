//! Reads and writes `.minegame` files. Each is one encoded replay, so it holds all of any game, on any tiling.

use super::{DecodeError, SIGNATURE, decode, encode};
use crate::formats::error::ReadError;
use crate::formats::event_list;
use crate::formats::format::Format;
use crate::formats::reasons::{FileDamage, FileField};
use crate::formats::source::is_too_large;
use crate::formats::write::{PROGRAM, WriteError};
use crate::model::Replay;

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let version = bytes.get(SIGNATURE.len()).copied().unwrap_or_default();
    let replay = match decode(bytes) {
        Ok((replay, _)) => replay,
        Err(DecodeError::Newer) => {
            return Err(ReadError::unknown(FileField::MinegameVersion, version));
        }
        Err(DecodeError::Unwritten | DecodeError::Damaged) => {
            return Err(FileDamage::ChangedSinceSaving.into());
        }
    };
    Ok(Replay {
        // A file can come from anywhere, so its events are held to the same limits as those of any other format.
        events: event_list::collect(replay.events.into_iter())?,
        format: format!("{} {version}", Format::Minegame.name()),
        ..replay
    })
}

pub fn write(replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let mut replay = replay.clone();
    // A game that was played here names no program. Its file must, so that an import knows it for one of ours.
    let was_played_here = replay.format.is_empty();
    if was_played_here {
        replay.program = PROGRAM.into();
    }
    // The reader names the format. Without it, a game has the same file however often it is exported and imported.
    replay.format.clear();
    let bytes = encode(&replay);
    if is_too_large(&bytes) {
        return Err(WriteError::FileTooLarge);
    }
    Ok(bytes)
}
