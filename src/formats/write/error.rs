//! The error that every writer returns.

use crate::catalogue::message;
use crate::model::Spec;
use std::fmt;

/// Why a replay or a board could not be written.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// That format is only read.
    Unwritable,
    /// A board was to be written in the format named, which holds games.
    NoMoves(&'static str),
    /// The format cannot hold a board of this size.
    #[non_exhaustive]
    BoardTooLarge {
        /// The name of the format.
        format: &'static str,
        /// The size of the board.
        spec: Spec,
    },
    /// The format holds only squares that do not wrap, and the board has another tiling.
    #[non_exhaustive]
    OnlySquares {
        /// The name of the format.
        format: &'static str,
        /// The size and the tiling of the board.
        spec: Spec,
    },
    /// EVF cannot hold cells of so many pixels.
    CellSize(i32),
    /// The file would be too large to be read again.
    FileTooLarge,
    /// The writer reads a replay back to see what the format lost, and that failed for the reason that is given.
    Unreadable(String),
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unwritable => message!("write-unwritable"),
            Self::NoMoves(format) => message!("write-no-moves", format = *format),
            Self::BoardTooLarge { format, spec } => {
                message!(
                    "write-board-too-large",
                    format = *format,
                    board = spec.to_string()
                )
            }
            Self::OnlySquares { format, spec } => {
                message!(
                    "write-only-squares",
                    format = *format,
                    board = spec.to_string()
                )
            }
            Self::CellSize(pixels) => message!("write-cell-size", pixels = *pixels),
            Self::FileTooLarge => message!("write-file-too-large"),
            Self::Unreadable(problem) => message!("write-unreadable", problem = problem.as_str()),
        })
    }
}

impl std::error::Error for WriteError {}
