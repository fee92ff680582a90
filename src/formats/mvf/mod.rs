//! Reads MVF, the replays of Minesweeper Clone.

mod plain;
mod sample;
mod shuffled;

use super::cursor::Cursor;
use super::{ReadError, label};
use crate::model::Replay;
use shuffled::Edition;

pub const SIGNATURE: &[u8] = b"\x11M";
/// The last digit of the copyright year tells the layouts apart.
const YEAR_DIGIT_AT: usize = 27;
const VERSION_AT: usize = 53;

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    if bytes.starts_with(SIGNATURE) {
        match bytes.get(YEAR_DIGIT_AT) {
            Some(b'5') => return read_signed(bytes, 74, Edition::Beta),
            Some(b'6' | b'7') => return read_signed(bytes, 71, Edition::Release),
            Some(b'8') => return read_signed(bytes, 74, Edition::Beta).map(with_known_board),
            // An old board of 17x77 starts with the same two bytes.
            _ => {}
        }
    }
    if bytes.starts_with(&[0, 0]) {
        let mut cursor = Cursor::new(bytes);
        cursor.skip(7)?;
        return shuffled::read(cursor, Edition::Beta).map(|replay| of_version(replay, "0.97"));
    }
    plain::read(bytes).map(|replay| of_version(replay, "0.96 or older"))
}

fn read_signed(bytes: &[u8], body_at: usize, edition: Edition) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let mut head = cursor.section("head", body_at)?;
    head.skip(VERSION_AT)?;
    // Modified programs overwrite the name.
    let name = head
        .short_string()
        .map_or_else(|_| "0.97".into(), label::text);
    Ok(of_version(
        shuffled::read(cursor, edition)?,
        name.trim_start_matches("version "),
    ))
}

fn of_version(replay: Replay, version: &str) -> Replay {
    Replay {
        format: format!("mvf {version}"),
        program: format!("Minesweeper Clone {version}"),
        ..replay
    }
}

fn with_known_board(mut replay: Replay) -> Replay {
    replay.tags.known = true;
    replay
}
