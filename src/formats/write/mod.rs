//! Replays and boards, written for other programs.

mod error;
mod evf;
mod header;
mod mbf;
mod mode;
mod plain;
mod rawvf;
#[cfg(test)]
mod tests;

pub use error::WriteError;

use super::Format;
use super::source::MAX_FILE_BYTES;
use crate::model::{Layout, Replay};
use plain::{Plain, Vocabulary};

pub fn write_replay(replay: &Replay, format: Format) -> Result<Vec<u8>, WriteError> {
    let bytes = match format {
        Format::Evf => evf::write(replay)?,
        Format::Rawvf => rawvf::write(replay).into_bytes(),
        _ => write_board(&replay.layout, format)?,
    };
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(WriteError::FileTooLarge) } else { Ok(bytes) }
}

pub fn write_board(layout: &Layout, format: Format) -> Result<Vec<u8>, WriteError> {
    match format {
        Format::Mbf => mbf::write(layout),
        Format::Text => Ok(layout.to_string().into_bytes()),
        Format::Evf => Err(WriteError::NoMoves("EVF")),
        Format::Rawvf => Err(WriteError::NoMoves("RAWVF")),
        Format::Evfs | Format::Avf | Format::Rmv | Format::Mvf => Err(WriteError::Unwritable),
    }
}

/// Whether `format` lacks some of the game's moves, so that other clicks stand in for them.
pub fn clicks_may_differ(replay: &Replay, format: Format) -> bool {
    match format {
        Format::Evf => Plain::of(replay, Vocabulary::Evf).has_stand_ins,
        Format::Rawvf => Plain::of(replay, Vocabulary::Rawvf).has_stand_ins,
        _ => false,
    }
}
