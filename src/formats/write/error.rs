//! Why a file cannot be written.

use crate::model::Spec;

/// Why a replay or a board could not be written.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// That format is only read.
    #[error("only .evf, .rawvf, .mbf and .txt files can be written")]
    Unwritable,
    /// A board was to be written in the format named, which holds games.
    #[error("{0} holds a game, and a board alone has no moves: use .mbf or .txt")]
    NoMoves(&'static str),
    /// The format cannot hold a board of this size.
    #[non_exhaustive]
    #[error(
        "{format} holds at most 255 cells a side, and this board is {spec}: use .rawvf or .txt"
    )]
    BoardTooLarge {
        /// Its name.
        format: &'static str,
        /// The board.
        spec: Spec,
    },
    /// EVF cannot hold cells of so many pixels.
    #[error(
        "EVF holds cells of 5 to 255 pixels, 32767 a side, and this game's cells have {0}: use .rawvf"
    )]
    CellSize(i32),
    /// It would be past the limit for reading.
    #[error("the file would be over 64 MiB, too large to be read again")]
    FileTooLarge,
    /// It would not be read again, for the reason that is given.
    #[error("the file could not be read again: {0}")]
    Unreadable(String),
}
