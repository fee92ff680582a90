//! Says whether chance or the rules decided a guess.
//!
//! Under fair and strict guesses the game may move mines, and a guess's risk then says nothing of what became of it.
//! The coach leaves such guesses out of the chance of survival that it prints, though `Review::luck` still counts them.
//! A guess is *forced* if it could not be avoided: no cell was sure to be safe, or no safe cell could have helped to
//! settle it. Any other guess is *needless*.

use crate::model::Guesses;
use crate::solver::Kind;

/// What decided whether a guess hit a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The rules are not known to have decided it, so the odds are taken to have held.
    Chance,
    /// The guess was forced, and fair and strict guesses promise that such a guess is safe.
    MadeSafe,
    /// The guess was needless, and strict guesses promise that such a guess loses.
    MadeFatal,
}

impl Ruling {
    /// The ruling on a move whose worst cell is of the kind `worst`.
    ///
    /// What really happened counts too, because another program's replay may have been played under a rule that differs
    /// from ours. If the game was lost on a forced guess that was judged exactly, the review later sets all its rulings
    /// to `Chance`.
    pub fn of(guesses: Guesses, worst: Kind, hit_a_mine: bool) -> Self {
        // A poor guess was forced too, though its cell was badly chosen.
        let was_forced = matches!(worst, Kind::ForcedGuess | Kind::PoorGuess);
        let was_needless = worst == Kind::NeedlessGuess;
        match guesses {
            Guesses::Fair | Guesses::Strict if was_forced && !hit_a_mine => Self::MadeSafe,
            Guesses::Strict if was_needless && hit_a_mine => Self::MadeFatal,
            Guesses::Luck | Guesses::Fair | Guesses::Strict => Self::Chance,
        }
    }
}
