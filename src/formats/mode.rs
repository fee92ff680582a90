//! The game modes, by which a file says under what rules its game was played. EVF and RMV number them alike.

use super::error::ReadError;
use super::reasons::{FileField, UnplayableRule};
use crate::model::{FirstClick, Guesses, Replay, Rules, Tags};

/// How this game's name begins in the files that it writes. Its version follows.
const OUR_NAME: &str = concat!(env!("CARGO_PKG_NAME"), " ");

/// Whether a program's name, as a file gives it, is that of this game.
pub fn is_our_name(program: &str) -> bool {
    program.starts_with(OUR_NAME)
}

impl Replay {
    /// Whether it was played in this game, here or elsewhere, whatever files it has been through since.
    pub(crate) fn is_recorded_by_this_program(&self) -> bool {
        self.format.is_empty() || is_our_name(&self.program)
    }
}

/// A mode that this game can play back, with the number that files have for it.
#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Mode {
    Standard = 0,
    /// The player knew the board beforehand. Other programs call this UPK, for "unfair prior knowledge".
    Known = 1,
    /// The player had help. Other programs call this cheat mode.
    Assisted = 2,
    /// The standard rules, on a board with more mines than usual.
    Density = 3,
    /// The first click opens an area, as in Windows 7.
    Opening = 4,
    NoGuess = 5,
    /// The board needs no guess, and any guess loses.
    StrictNoGuess = 6,
    /// A forced guess is safe, and a needless one loses.
    Strict = 7,
    /// A forced guess is safe.
    Fair = 8,
    /// The board needs no guess, and mines move to save one that is made all the same.
    FairNoGuess = 9,
    /// Mines move to save a guess on an ordinary board.
    MovingMines = 10,
    Unspecified = u16::MAX,
}

impl Mode {
    /// Returns the mode with this number, or an error if it is unknown or cannot be played here.
    pub fn from_number(number: u16) -> Result<Self, ReadError> {
        if let Some(mode) = Self::from_repr(number) {
            return Ok(mode);
        }
        // The second number of each pair is the same rule on a no-guess board.
        Err(match number {
            11 | 14 => UnplayableRule::RecursiveChording.into(),
            12 | 15 => UnplayableRule::RecursiveFlagging.into(),
            13 | 16 => UnplayableRule::RecursiveChordingAndFlagging.into(),
            _ => ReadError::unknown(FileField::GameMode, number),
        })
    }

    pub fn number(self) -> u16 {
        self as u16
    }

    pub fn rules(self) -> Rules {
        let plain = Rules::default();
        let with_guesses = |guesses, rules| Rules { guesses, ..rules };
        match self {
            Self::Standard | Self::Known | Self::Assisted | Self::Density | Self::Unspecified => {
                plain
            }
            Self::Opening => Rules::plain(FirstClick::Opening),
            Self::NoGuess => Rules::NO_GUESS,
            Self::StrictNoGuess => with_guesses(Guesses::Strict, Rules::NO_GUESS),
            Self::Strict => with_guesses(Guesses::Strict, plain),
            Self::Fair | Self::MovingMines => with_guesses(Guesses::Fair, plain),
            Self::FairNoGuess => with_guesses(Guesses::Fair, Rules::NO_GUESS),
        }
    }

    /// The tags of a game that `program` recorded in this mode. They say why a win can set no record.
    pub fn tags(self, program: &str) -> Tags {
        let helped = match self {
            Self::Assisted => true,
            // Other programs save the player from guesses that this one would not, and that counts as help.
            Self::Strict | Self::Fair | Self::FairNoGuess | Self::MovingMines => {
                !is_our_name(program)
            }
            Self::Standard
            | Self::Known
            | Self::Density
            | Self::Opening
            | Self::NoGuess
            | Self::StrictNoGuess
            | Self::Unspecified => false,
        };
        Tags {
            helped,
            known: self == Self::Known,
            ..Tags::default()
        }
    }
}
