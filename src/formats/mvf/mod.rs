//! Reads MVF, the replays of Minesweeper Clone. The first bytes of a file tell which of several layouts it has.
//!
//! | First bytes | Byte 27 | Written by | The body starts at | Read by |
//! | --- | --- | --- | --- | --- |
//! | `11 4D` | `5` | 0.97 | 74 | `shuffled` |
//! | `11 4D` | `6` or `7` | the releases of 2006 and 2007 | 71 | `shuffled` |
//! | `11 4D` | `8` | 0.97, modified to play known boards | 74 | `shuffled` |
//! | `00 00` | | 0.97, modified in another way | 7 | `shuffled` |
//! | any other | | 0.96 or older | 0 | `old` |
//!
//! Byte 27 is the last digit of the year in a copyright notice. The code calls 0.97 the *beta*, and the later versions
//! the *releases*.

mod old;
mod sample;
mod shuffled;

use super::cursor::Cursor;
use super::error::ReadError;
use super::names;
use super::reasons::FilePart;
use crate::model::Replay;
use shuffled::Edition;

pub const SIGNATURE: &[u8] = b"\x11M";
const YEAR_DIGIT_OFFSET: usize = 27;
/// A head with the signature has the name of the version here, after its `u8` length.
const VERSION_NAME_OFFSET: usize = 53;
const BETA_HEAD_BYTES: usize = 74;
const RELEASE_HEAD_BYTES: usize = 71;

const MODIFIED_SIGNATURE: &[u8] = &[0, 0];
const MODIFIED_HEAD_BYTES: usize = 7;

const BETA_VERSION_NAME: &str = "0.97";

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    if bytes.starts_with(SIGNATURE) {
        match bytes.get(YEAR_DIGIT_OFFSET) {
            Some(b'5') => return read_with_signature(bytes, Edition::Beta),
            Some(b'6' | b'7') => return read_with_signature(bytes, Edition::Release),
            Some(b'8') => {
                let mut replay = read_with_signature(bytes, Edition::Beta)?;
                replay.tags.known = true;
                return Ok(replay);
            }
            // An old file starts with its board's size, and 17x77 gives the same two bytes as the signature.
            _ => {}
        }
    }
    if bytes.starts_with(MODIFIED_SIGNATURE) {
        let mut cursor = Cursor::new(bytes);
        cursor.skip(MODIFIED_HEAD_BYTES)?;
        let replay = shuffled::read(cursor, Edition::Beta)?;
        return Ok(with_version(replay, BETA_VERSION_NAME));
    }
    Ok(with_version(old::read(bytes)?, "0.96 or older"))
}

fn read_with_signature(bytes: &[u8], edition: Edition) -> Result<Replay, ReadError> {
    let head_bytes = match edition {
        Edition::Beta => BETA_HEAD_BYTES,
        Edition::Release => RELEASE_HEAD_BYTES,
    };
    let mut cursor = Cursor::new(bytes);
    let mut head = cursor.section(FilePart::Head, head_bytes)?;
    head.skip(VERSION_NAME_OFFSET)?;
    let version = match head.short_string() {
        Ok(name) => names::decode(name),
        // Modified programs overwrite the name, and its length with it.
        Err(_) => BETA_VERSION_NAME.into(),
    };
    let replay = shuffled::read(cursor, edition)?;
    Ok(with_version(replay, version.trim_start_matches("version ")))
}

fn with_version(replay: Replay, version: &str) -> Replay {
    Replay {
        format: format!("mvf {version}"),
        program: format!("Minesweeper Clone {version}"),
        ..replay
    }
}
