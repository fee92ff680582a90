//! Replays and boards, written for other programs.

mod evf;
mod mbf;
mod mode;
mod plain;
mod rawvf;
#[cfg(test)]
mod tests;

use super::Format;
use super::source::MAX_FILE_BYTES;
use crate::model::{Layout, Replay, Spec};
use plain::{Plain, Vocabulary};

const PROGRAM: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("only .evf, .rawvf, .mbf and .txt files can be written")]
    Unwritable,
    #[error("{0} holds a game, and a board alone has no moves: use .mbf or .txt")]
    NoMoves(&'static str),
    #[error("{format} holds at most 255 cells a side, and this board is {spec}: use .rawvf or .txt")]
    BoardTooLarge { format: &'static str, spec: Spec },
    #[error("EVF holds cells of 5 to 255 pixels, 32767 a side, and this game's cells have {0}: use .rawvf")]
    CellSize(i32),
    #[error("the file would be over 64 MiB, too large to be read again")]
    FileTooLarge,
}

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
        Format::Avf | Format::Rmv | Format::Mvf => Err(WriteError::Unwritable),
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

/// The width and height, for a format that has a byte for each.
fn byte_sides(spec: Spec, format: &'static str) -> Result<[u8; 2], WriteError> {
    let side = |cells| u8::try_from(cells).map_err(|_| WriteError::BoardTooLarge { format, spec });
    Ok([side(spec.width())?, side(spec.height())?])
}

/// Text without the zero bytes and line breaks that would end its field.
fn field(text: &str) -> String {
    text.replace(char::is_control, " ")
}
