//! The error of a search for a board.

use crate::catalogue::message;
use crate::model::Spec;
use std::fmt;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBoard {
    /// The first click is not on the board.
    OffBoard,
    /// The search ended without a board. That does not prove that there is none.
    NotFound(Spec),
    /// The search ended without a board of the grade that was asked for.
    NoneOfGrade(Spec),
    /// The search ended without a board whose 3BV is in the range that was asked for.
    NoneInRange(Spec),
}

impl fmt::Display for NoBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::OffBoard => message!("dealing-off-board"),
            Self::NotFound(spec) => message!("dealing-not-found", board = spec.to_string()),
            Self::NoneOfGrade(spec) => message!("dealing-none-of-grade", board = spec.to_string()),
            Self::NoneInRange(spec) => message!("dealing-none-in-range", board = spec.to_string()),
        };
        formatter.write_str(&text)
    }
}

impl std::error::Error for NoBoard {}
