//! The one word that a file has for how its game was played.

use crate::model::{FirstClick, Guesses, Replay};

/// The numbers are EVF's.
#[derive(Clone, Copy)]
pub enum Mode {
    Standard = 0,
    Known = 1,
    Assisted = 2,
    Opening = 4,
    NoGuess = 5,
    StrictNoGuess = 6,
    Strict = 7,
    Fair = 8,
    FairNoGuess = 9,
}

impl Mode {
    /// Where several apply, the one that takes most from the result.
    pub fn of(Replay { tags, rules, format, .. }: &Replay) -> Self {
        // Such help as another program's own mode has given needs no other word.
        let is_its_mode = !format.is_empty() && rules.guesses != Guesses::Luck;
        match (rules.guesses, rules.is_no_guess()) {
            _ if tags.is_assisted() && !is_its_mode => Self::Assisted,
            (Guesses::Fair, false) => Self::Fair,
            (Guesses::Fair, true) => Self::FairNoGuess,
            (Guesses::Strict, false) => Self::Strict,
            (Guesses::Strict, true) if !tags.known => Self::StrictNoGuess,
            (Guesses::Strict, true) => Self::Strict,
            _ if tags.known => Self::Known,
            (_, true) => Self::NoGuess,
            _ if rules.first_click == FirstClick::Opening => Self::Opening,
            _ => Self::Standard,
        }
    }

    pub fn rawvf_name(self) -> &'static str {
        match self {
            Self::Standard => "Classic",
            Self::Known => "UPK",
            Self::Assisted => "Cheat",
            Self::Opening => "Win7",
            Self::NoGuess | Self::StrictNoGuess => "NoGuess",
            Self::Strict | Self::Fair => "Lucky",
            Self::FairNoGuess => "NoGuess Lucky",
        }
    }
}
