//! The game's own encoding of a replay: a signature, a version, and then frames. A later frame adds
//! events and overrides other fields, so a game in progress is saved by appending.

mod events;
mod fields;
mod wire;

pub use fields::{decode_tags, encode_layout, encode_tags};

use crate::model::Replay;
use wire::{Frame, Reader, put_frame};

const SIGNATURE: &[u8] = b"MINEGAME";
/// The second has grades, limits on 3BV and mines that move.
const VERSION: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("its replay is cut short")]
    Unwritten,
    #[error("its replay is damaged")]
    Damaged,
    #[error("its replay comes from a newer version of the game")]
    Newer,
}

pub fn encode(replay: &Replay) -> Vec<u8> {
    let mut out = [SIGNATURE, &[VERSION]].concat();
    put_frame(&mut out, &fields::all(replay));
    out
}

/// What to append to the encoding of the same game as it was after `saved_events` events.
pub fn encode_progress(replay: &Replay, saved_events: usize) -> Vec<u8> {
    let have_moved = replay
        .redraws
        .last()
        .is_some_and(|&event| event >= saved_events);
    let mut body = if have_moved {
        fields::moved_mines(replay)
    } else {
        Vec::new()
    };
    body.extend(fields::progress(
        replay.tags,
        replay.events.get(saved_events..).unwrap_or_default(),
    ));
    let mut out = Vec::new();
    put_frame(&mut out, &body);
    out
}

/// The replay, and how many bytes it takes: any beyond are a frame that was never finished.
pub fn decode(bytes: &[u8]) -> Result<(Replay, usize), DecodeError> {
    let mut reader = match bytes.strip_prefix(SIGNATURE) {
        Some([1..=VERSION, frames @ ..]) => Reader(frames),
        Some([version, ..]) if *version > VERSION => return Err(DecodeError::Newer),
        _ if SIGNATURE.starts_with(bytes) => return Err(DecodeError::Unwritten),
        _ => return Err(DecodeError::Damaged),
    };
    let mut replay = None;
    loop {
        match reader.frame() {
            Frame::Whole(body) => {
                fields::read(Reader(body), &mut replay).ok_or(DecodeError::Damaged)?
            }
            Frame::End => {
                return Ok((
                    replay.ok_or(DecodeError::Unwritten)?,
                    bytes.len() - reader.0.len(),
                ));
            }
            Frame::Damaged => return Err(DecodeError::Damaged),
        }
    }
}

#[cfg(test)]
mod tests;
