//! What there is to say of a move, before it is made.

use crate::model::{FirstClick, Point};
use crate::solver::Budget;
use crate::solver::best::{Merit, Position, Standing, choose};

/// What kind of move opening a cell is, from the least blame to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// It was sure to be safe.
    Safe,
    /// A guess that could not be avoided, and was good enough.
    ForcedGuess,
    /// A guess was forced, but a much better one was on offer.
    PoorGuess,
    /// Some other cell was sure to be safe.
    NeedlessGuess,
    /// It was sure to be a mine, or its chord was sure to hit one.
    Blunder,
}

impl Kind {
    /// Whether it is a guess, forced or not.
    pub const fn is_a_guess(self) -> bool {
        matches!(
            self,
            Self::ForcedGuess | Self::PoorGuess | Self::NeedlessGuess
        )
    }

    /// As `review` prints it.
    pub const fn name(self) -> &'static str {
        [
            "safe",
            "forced_guess",
            "poor_guess",
            "needless_guess",
            "blunder",
        ][self as usize]
    }
}

/// What a guess was measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The safest cell of the board.
    Board,
    /// Nothing: no later move could settle it.
    FiftyFifty,
    /// The safest cell of its sealed region, with that cell's risk.
    Sealed(Point, f64),
    /// The solver's own choice, which it is.
    Best(Merit),
    /// The cell that wins most often under perfect play.
    Endgame(Standing),
    /// Nothing of its own: the cells of its chord were judged together.
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    pub risk: f64,
    pub kind: Kind,
    pub ground: Ground,
}

impl Stake {
    /// By its risk alone. `has_safe_cell`: some cell is safe, and worth opening first.
    pub(super) fn plain(risk: f64, has_safe_cell: bool) -> Self {
        let kind = match risk {
            0.0 => Kind::Safe,
            1.0 => Kind::Blunder,
            _ if has_safe_cell => Kind::NeedlessGuess,
            _ => Kind::ForcedGuess,
        };
        Self {
            risk,
            kind,
            ground: Ground::Board,
        }
    }

    /// Whether it is a forced guess whose chance of being safe is under 0.9 of its rival's.
    pub(super) fn is_far_riskier_than(self, rival_risk: f64) -> bool {
        self.kind == Kind::ForcedGuess && is_far_less(1.0 - self.risk, 1.0 - rival_risk)
    }
}

/// Whether a chance is under 0.9 of another.
pub(super) fn is_far_less(chance: f64, other: f64) -> bool {
    // A guess that is exactly on the line must not fall under it by rounding.
    chance < 0.9 * other - 1e-12
}

/// The odds of opening some cells at once.
pub struct Stakes {
    pub cells: Vec<Stake>,
    /// The lowest risk of any hidden cell.
    pub least_risk: f64,
    /// Of the cells that are proved safe and could tell something, the nearest.
    pub safe_cell: Option<Point>,
    /// The chance that all the cells are safe.
    pub survival: f64,
    pub exact: bool,
    /// It is `None` where the cells were plainly safe, or the budget did not reach to counting the layouts.
    pub(super) position: Option<Position>,
}

impl Stakes {
    /// The cell that the solver would have opened instead.
    pub fn best_move(&self, budget: &mut Budget) -> Option<Point> {
        let (cell, _) = choose(self.position.as_ref()?, FirstClick::Safe, budget)?;
        Some(cell)
    }
}
