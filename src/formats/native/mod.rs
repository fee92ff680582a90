//! The game's own encoding of a replay, which journals, the history and `.minegame` files all use.
//!
//! An encoding is the signature `MINEGAME`, a version byte, and then one or more *frames*. A frame is a run of
//! bytes with a length and a checksum, so that one which a crash cut short can be told from a whole one. Its
//! body is a list of *fields*, such as the layout, the player's name or some events.
//!
//! The first frame holds the replay as it stood when it was first saved. A later frame adds its events to the earlier
//! ones, and its other fields replace theirs. So a game in progress is saved by appending a frame, and no whole frame
//! is ever overwritten.

mod checksum;
mod events;
mod fields;
mod file;
mod frames;
mod packing;
#[cfg(test)]
pub mod samples;
mod wire;

pub use checksum::checksum;
pub(super) use file::{read, write};
pub use packing::{decode_tags, decode_tiling, encode_layout, encode_tags, encode_tiling};

use crate::model::{Replay, Shape, Tiling};
use frames::{NextFrame, next_frame, put_frame};

pub(super) const SIGNATURE: &[u8] = b"MINEGAME";
/// Version 2 added the grades of no-guess boards, limits on 3BV, and the mines that move under fair and strict
/// guesses. Version 3 added the tiling. Every version is read by the same code.
const LATEST_VERSION: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// The bytes end before the first frame does, as when the file is only now being written.
    Unwritten,
    Damaged,
    /// A newer version of the game wrote the bytes.
    Newer,
}

pub fn encode(replay: &Replay) -> Vec<u8> {
    let mut out = SIGNATURE.to_vec();
    out.push(version_for(replay.layout.spec().tiling()));
    put_frame(&mut out, &fields::encode_all(replay));
    out
}

/// A game states the version that its tiling needs. So a release that lacks the tiling leaves the game alone, and does
/// not take it for one on squares, while it still reads the classic games. A further shape needs a further version.
fn version_for(tiling: Tiling) -> u8 {
    match tiling.shape {
        Shape::Square if !tiling.wraps => 2,
        Shape::Square | Shape::Hexagon | Shape::Triangle => 3,
    }
}

/// Encodes the frame that brings an earlier encoding of this game, with `saved_events` events, up to date.
pub fn encode_progress(replay: &Replay, saved_events: usize) -> Vec<u8> {
    let mut out = Vec::new();
    put_frame(&mut out, &fields::encode_changes(replay, saved_events));
    out
}

/// Returns the replay, and how many of the bytes it takes up. Any bytes beyond those are an unfinished frame.
pub fn decode(bytes: &[u8]) -> Result<(Replay, usize), DecodeError> {
    let mut rest = after_version(bytes)?;
    let mut replay = None;
    loop {
        match next_frame(rest) {
            NextFrame::Whole { body, after } => {
                fields::decode_into(&mut replay, body).ok_or(DecodeError::Damaged)?;
                rest = after;
            }
            NextFrame::End => break,
            NextFrame::Damaged => return Err(DecodeError::Damaged),
        }
    }
    let replay = replay.ok_or(DecodeError::Unwritten)?;
    Ok((replay, bytes.len() - rest.len()))
}

/// Checks the signature and the version, and returns the bytes that follow them.
fn after_version(bytes: &[u8]) -> Result<&[u8], DecodeError> {
    if SIGNATURE.starts_with(bytes) {
        return Err(DecodeError::Unwritten);
    }
    match bytes.strip_prefix(SIGNATURE) {
        Some([1..=LATEST_VERSION, frames @ ..]) => Ok(frames),
        Some([version, ..]) if *version > LATEST_VERSION => Err(DecodeError::Newer),
        _ => Err(DecodeError::Damaged),
    }
}

#[cfg(test)]
mod tests;
