//! The one word that a file has for how its game was played.

use crate::model::{FirstClick, Replay};

/// The numbers are EVF's.
#[derive(Clone, Copy)]
pub enum Mode {
    Standard = 0,
    Known = 1,
    Assisted = 2,
    Opening = 4,
    NoGuess = 5,
}

impl Mode {
    /// Where several apply, the one that takes most from the result.
    pub fn of(Replay { tags, rules, .. }: &Replay) -> Self {
        match rules.first_click {
            _ if tags.is_assisted() => Self::Assisted,
            _ if tags.known => Self::Known,
            _ if rules.is_no_guess() => Self::NoGuess,
            FirstClick::Opening => Self::Opening,
            FirstClick::Safe | FirstClick::Any => Self::Standard,
        }
    }

    pub fn rawvf_name(self) -> &'static str {
        match self {
            Self::Standard => "Classic",
            Self::Known => "UPK",
            Self::Assisted => "Cheat",
            Self::Opening => "Win7",
            Self::NoGuess => "NoGuess",
        }
    }
}
