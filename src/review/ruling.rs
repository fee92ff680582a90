//! What fair and strict guesses made of a move.

use crate::model::Guesses;
use crate::solver::Kind;

/// Who decided whether a guess was a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The mines stayed where they were, so the odds held.
    Chance,
    /// It was forced, and fair and strict guesses never let such a one lose.
    MadeSafe,
    /// It was needless, and strict guesses never let such a one survive.
    MadeFatal,
}

impl Ruling {
    /// `worst` is the kind of the move's worst cell. The outcome is asked for too, because another
    /// program's replay may have been played under a rule that differs from ours.
    pub fn of(guesses: Guesses, worst: Kind, hit_a_mine: bool) -> Self {
        match (guesses, worst) {
            (Guesses::Fair | Guesses::Strict, Kind::ForcedGuess | Kind::PoorGuess)
                if !hit_a_mine =>
            {
                Self::MadeSafe
            }
            (Guesses::Strict, Kind::NeedlessGuess) if hit_a_mine => Self::MadeFatal,
            _ => Self::Chance,
        }
    }
}
