//! Reads EVFS, in which Metasweeper keeps a set of EVF games.
//!
//! | Field | Type |
//! | --- | --- |
//! | version, which is 0 | `u8` |
//! | length of each game's checksum | `u16` |
//! | then for each game, up to the end of the file: | |
//! | its file name | text that ends in a zero byte |
//! | its length | `u32` |
//! | its EVF file | bytes |
//! | its checksum | bytes |

use super::cursor::Cursor;
use super::error::ReadError;
use super::evf;
use super::reasons::{FileDamage, FileField, FilePart};
use crate::model::Replay;

const VERSION: u8 = 0;
/// No EVF file is shorter than this.
const MIN_GAME_BYTES: usize = 20;

/// One or more games, each still in the bytes of its EVF file.
///
/// They are read only when they are asked for. So a large set need not have all its replays in memory at once, and a
/// damaged game does not spoil the others.
pub struct Set {
    files: Vec<Vec<u8>>,
}

impl Set {
    pub fn len(&self) -> usize {
        self.files.len()
    }

    pub fn games(&self) -> impl Iterator<Item = Result<Replay, ReadError>> {
        self.files.iter().map(|bytes| evf::read(bytes))
    }
}

pub fn read(bytes: &[u8]) -> Result<Set, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let version = cursor.u8()?;
    if version != VERSION {
        return Err(ReadError::unknown(FileField::EvfsVersion, version));
    }
    let checksum_bytes = cursor.u16()?;

    cursor.enter(FilePart::GameList);
    let mut files = Vec::new();
    loop {
        let _file_name = cursor.c_string()?;
        let length = cursor.u32()? as usize;
        if length < MIN_GAME_BYTES {
            return Err(FileDamage::GameTooShort.into());
        }
        files.push(cursor.take(length)?.to_vec());
        cursor.skip(checksum_bytes.into())?;
        if cursor.is_at_end() {
            return Ok(Set { files });
        }
    }
}
