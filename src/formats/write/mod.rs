//! Replays and boards, written for other programs.

mod error;
mod evf;
pub(super) mod exact;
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
use crate::model::{Event, Figures, Layout, Replay};
use exact::Lines;
use plain::{Plain, Vocabulary};

pub fn write_replay(replay: &Replay, format: Format) -> Result<Vec<u8>, WriteError> {
    match format {
        Format::Evf => write_exactly(replay, Vocabulary::Evf),
        Format::Rawvf => write_exactly(replay, Vocabulary::Rawvf),
        _ => write_board(&replay.layout, format),
    }
}

/// Writes the game for other programs, and reads that back to see what it lacks. Then writes it again,
/// with the lines that make up for that.
fn write_exactly(replay: &Replay, vocabulary: Vocabulary) -> Result<Vec<u8>, WriteError> {
    let figures = Figures::of(replay);
    let events = Plain::of(replay, vocabulary).events;
    let write = |lines: &Lines| {
        let bytes = match vocabulary {
            Vocabulary::Evf => evf::write(replay, &figures, &events, lines)?,
            Vocabulary::Rawvf => rawvf::write(replay, &figures, &events, lines).into_bytes(),
        };
        if bytes.len() as u64 > MAX_FILE_BYTES {
            Err(WriteError::FileTooLarge)
        } else {
            Ok(bytes)
        }
    };
    let read = match vocabulary {
        Vocabulary::Evf => super::evf::read,
        Vocabulary::Rawvf => super::rawvf::read,
    };
    let plain = read(&write(&Lines::default())?)
        .map_err(|error| WriteError::Unreadable(error.to_string()))?;
    let start_ms = |events: &[Event]| events.first().map_or(0, |first| i64::from(first.time_ms));
    write(&exact::describe(
        replay,
        &plain,
        start_ms(&events) - start_ms(&plain.events),
    ))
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

/// Whether `format` lacks some of the game's moves, so that other programs see other clicks in their place.
pub fn clicks_may_differ(replay: &Replay, format: Format) -> bool {
    match format {
        Format::Evf => Plain::of(replay, Vocabulary::Evf).has_stand_ins,
        Format::Rawvf => Plain::of(replay, Vocabulary::Rawvf).has_stand_ins,
        _ => false,
    }
}
