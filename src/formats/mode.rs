//! The game modes that EVF and RMV number alike.

use super::ReadError;
use crate::model::{FirstClick, Rules, Tags};

/// The rules and tags that a mode stands for. A program that saves the player from a guess has helped.
pub fn read(mode: u16) -> Result<(Rules, Tags), ReadError> {
    let (plain, no_guess) = (Rules::default(), Rules::NO_GUESS);
    let (fair, helped) = (Tags::default(), Tags { helped: true, ..Tags::default() });
    match mode {
        0 | 3 | u16::MAX => Ok((plain, fair)),
        1 => Ok((plain, Tags { known: true, ..fair })),
        2 | 7 | 8 | 10 => Ok((plain, helped)),
        4 => Ok((Rules::plain(FirstClick::Opening), fair)),
        5 | 6 => Ok((no_guess, fair)),
        9 => Ok((no_guess, helped)),
        11 | 14 => Err(ReadError::Rules("recursive chording")),
        12 | 15 => Err(ReadError::Rules("recursive flagging")),
        13 | 16 => Err(ReadError::Rules("recursive chording and flagging")),
        _ => Err(ReadError::unknown("game mode", mode)),
    }
}
