//! Why a file could not be read.

use super::TextError;
use crate::model::SpecError;

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file is missing, unreadable or too large.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A board or a position is mistyped.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The board is past the limits.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// The file ends in the part that is named.
    #[error("the file is truncated or corrupt: it ends in the {0}")]
    Truncated(&'static str),
    /// The file holds something that its format rules out.
    #[error("the file is corrupt: {0}")]
    Corrupt(&'static str),
    /// A field has a value that its format does not define.
    #[error("the file is corrupt or too new: {value} is not a known {field}")]
    #[non_exhaustive]
    Unknown {
        /// The name of the field.
        field: &'static str,
        /// What the file has there.
        value: u16,
    },
    /// The head of a text lacks a line that is needed.
    #[error("the head has no valid {0} line")]
    Key(&'static str),
    /// The game was played under other rules, which are named.
    #[error("the game uses {0}, which this program cannot play")]
    Rules(&'static str),
    /// The replay has more events than the limit, which is given.
    #[error("a replay may have at most {0} events")]
    TooManyEvents(usize),
    /// The file holds a board or a position.
    #[error("the file holds a {0}, not a replay")]
    NoReplay(&'static str),
    /// A link or a line of text holds no board, for the reason that is given.
    #[error("{0}")]
    Shared(&'static str),
    /// The content is binary, and nothing says which format it is meant to have.
    #[error(
        "the content is not recognised: it needs an extension (.avf, .rmv, .evf, .evfs, .mvf, .mbf or .abf)"
    )]
    Unrecognised,
}

impl ReadError {
    pub(super) fn unknown(field: &'static str, value: impl Into<u16>) -> Self {
        Self::Unknown {
            field,
            value: value.into(),
        }
    }
}
