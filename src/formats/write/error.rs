//! Why a file cannot be written.

use crate::model::Spec;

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
