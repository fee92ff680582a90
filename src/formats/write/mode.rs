//! The one word that a file has for how its game was played.

use crate::model::{FirstClick, Guesses, Replay, Tags};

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
    pub fn of(replay: &Replay) -> Self {
        let Replay { tags, rules, .. } = *replay;
        // Such help as another program's own mode has given needs no other word.
        let is_helped_by_its_mode = !replay.is_recorded_by_this_program()
            && rules.guesses != Guesses::Luck
            && tags
                == Tags {
                    helped: true,
                    ..Tags::default()
                };
        if !tags.is_ranked() && !is_helped_by_its_mode {
            // No mode says "paused" or "resumed". Such a board could be studied off the clock, like a known one.
            return if tags.is_assisted() {
                Self::Assisted
            } else {
                Self::Known
            };
        }
        match (rules.guesses, rules.is_no_guess()) {
            (Guesses::Fair, false) => Self::Fair,
            (Guesses::Fair, true) => Self::FairNoGuess,
            (Guesses::Strict, false) => Self::Strict,
            (Guesses::Strict, true) => Self::StrictNoGuess,
            (Guesses::Luck, true) => Self::NoGuess,
            (Guesses::Luck, false) if rules.first_click == FirstClick::Opening => Self::Opening,
            (Guesses::Luck, false) => Self::Standard,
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
