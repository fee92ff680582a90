//! Reads EVFS: a run of EVF games in one file.

use super::cursor::Cursor;
use super::{ReadError, evf};
use crate::model::Replay;

/// The games are read one at a time, so that a large set is never in memory whole, and one that
/// cannot be played costs no other.
pub struct Set(Vec<Vec<u8>>);

impl Set {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn games(&self) -> impl Iterator<Item = Result<Replay, ReadError>> {
        self.0.iter().map(|bytes| evf::read(bytes))
    }
}

pub fn read(bytes: &[u8]) -> Result<Set, ReadError> {
    /// No EVF is shorter.
    const LEAST_GAME: usize = 20;
    let mut cursor = Cursor::new(bytes);
    if let version @ 1.. = cursor.u8()? {
        return Err(ReadError::unknown("EVFS version", version));
    }
    let (checksum, mut games) = (cursor.u16()?, Vec::new());
    while games.is_empty() || !cursor.rest().is_empty() {
        cursor.enter("list of games").until(0)?;
        let size = cursor.u32()? as usize;
        if size < LEAST_GAME {
            return Err(ReadError::Corrupt(
                "a game in the set is too short to be one",
            ));
        }
        games.push(cursor.take(size)?.to_vec());
        cursor.skip(checksum.into())?;
    }
    Ok(Set(games))
}
