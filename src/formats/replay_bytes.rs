//! The library's methods for turning a replay into the content of a file, and back.

use super::contents::Contents;
use super::error::ReadError;
use super::evfs::Set;
use super::format::Format;
use super::read::read_bytes;
use super::reasons::OtherContents;
use super::write::{WriteError, write_replay};
use crate::model::Replay;

impl Replay {
    /// The content of a file: the game as [`Format::Evf`], [`Format::Rawvf`] or [`Format::Minegame`], or its board
    /// alone as [`Format::Mbf`] or [`Format::Text`]. EVF, RAWVF and MBF hold only squares that do not wrap.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        write_replay(self, format)
    }

    /// Reads the content of a replay file. With [`Format::Text`], the content tells the format. A set of games is read
    /// only if it holds just one.
    pub fn from_bytes(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        match read_bytes(bytes, format)? {
            Contents::Replay(replay) => Ok(*replay),
            Contents::Set(set) => only_game(&set),
            Contents::Board(..) => Err(OtherContents::Board.into()),
            Contents::Position(_) => Err(OtherContents::Position.into()),
            Contents::Picture(_) => Err(OtherContents::Picture.into()),
        }
    }
}

/// Returns the game of a set that has just one. A larger set is still read through, so that the error names any
/// damage in it.
fn only_game(set: &Set) -> Result<Replay, ReadError> {
    for game in set.games() {
        let game = game?;
        if set.len() == 1 {
            return Ok(game);
        }
    }
    Err(OtherContents::Set.into())
}
