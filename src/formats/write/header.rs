//! Prepares the fields that the heads of several formats have in common.

use super::error::WriteError;
use crate::model::{Replay, Spec};

/// This game's name and version.
pub const PROGRAM: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// Whether the game was read from a file, rather than played here. That is true too of a game that was exported from
/// here and read again.
pub fn is_from_file(replay: &Replay) -> bool {
    !replay.format.is_empty()
}

/// Other programs' formats have no field for a tiling, so they would turn any board into classic squares. `format` is
/// the name that the error gives.
pub fn require_classic(spec: Spec, format: &'static str) -> Result<(), WriteError> {
    if spec.tiling().is_classic() {
        Ok(())
    } else {
        Err(WriteError::OnlySquares { format, spec })
    }
}

/// The size of a board, for a format that has one byte for each side.
pub struct ByteSize {
    pub width: u8,
    pub height: u8,
    pub mines: u16,
}

impl ByteSize {
    /// `format` is the name that the error gives if the board is too large.
    pub fn of(spec: Spec, format: &'static str) -> Result<Self, WriteError> {
        let too_large = |_| WriteError::BoardTooLarge { format, spec };
        Ok(Self {
            width: spec.width().try_into().map_err(too_large)?,
            height: spec.height().try_into().map_err(too_large)?,
            mines: spec.mines().try_into().map_err(too_large)?,
        })
    }
}

/// Replaces zero bytes, line breaks and the like by spaces, as they would end the text's field too soon.
pub fn without_controls(text: &str) -> String {
    text.replace(char::is_control, " ")
}
