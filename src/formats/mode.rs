//! The game modes that EVF and RMV number alike.

use super::ReadError;
use crate::model::{FirstClick, Guesses, Replay, Rules, Tags};

/// How this game's name begins in the files that it writes.
pub const OUR_NAME: &str = concat!(env!("CARGO_PKG_NAME"), " ");

impl Replay {
    /// Whether it was played in this game, here or elsewhere, whatever files it has been through since.
    pub(crate) fn is_recorded_by_this_program(&self) -> bool {
        self.format.is_empty() || self.program.starts_with(OUR_NAME)
    }
}

/// The rules and tags that a mode stands for. Other programs save the player from guesses that ours
/// would not, and so have helped.
pub fn read(mode: u16, program: &str) -> Result<(Rules, Tags), ReadError> {
    let (plain, no_guess) = (Rules::default(), Rules::NO_GUESS);
    let (unaided, helped) = (
        Tags::default(),
        Tags {
            helped: true,
            ..Tags::default()
        },
    );
    let saved = if program.starts_with(OUR_NAME) {
        unaided
    } else {
        helped
    };
    match mode {
        0 | 3 | u16::MAX => Ok((plain, unaided)),
        1 => Ok((
            plain,
            Tags {
                known: true,
                ..unaided
            },
        )),
        2 => Ok((plain, helped)),
        4 => Ok((Rules::plain(FirstClick::Opening), unaided)),
        5 => Ok((no_guess, unaided)),
        6 => Ok((
            Rules {
                guesses: Guesses::Strict,
                ..no_guess
            },
            unaided,
        )),
        7 => Ok((
            Rules {
                guesses: Guesses::Strict,
                ..plain
            },
            saved,
        )),
        8 | 10 => Ok((
            Rules {
                guesses: Guesses::Fair,
                ..plain
            },
            saved,
        )),
        9 => Ok((
            Rules {
                guesses: Guesses::Fair,
                ..no_guess
            },
            saved,
        )),
        11 | 14 => Err(ReadError::Rules("recursive chording")),
        12 | 15 => Err(ReadError::Rules("recursive flagging")),
        13 | 16 => Err(ReadError::Rules("recursive chording and flagging")),
        _ => Err(ReadError::unknown("game mode", mode)),
    }
}
