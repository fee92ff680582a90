//! What the judge says of a move: how risky it is, what kind of move it is, and why.

use crate::model::{FirstClick, Point};
use crate::solver::Budget;
use crate::solver::best::{Merit, Position, Standing, choose};

/// A guess is good enough if its chance is at least this share of the best chance on offer.
const GOOD_ENOUGH: f64 = 0.9;
/// This keeps a guess that is exactly on that line from falling under it by rounding.
const ROUNDING_MARGIN: f64 = 1e-12;

/// What kind of move opening a cell is. The variants run from the least blame to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// The cell was sure to be safe.
    Safe,
    /// A guess could not be avoided, and this one was good enough.
    ForcedGuess,
    /// A guess could not be avoided, but a much better one was on offer.
    PoorGuess,
    /// The move was a guess, although some other cell was sure to be safe and might have helped to settle it.
    NeedlessGuess,
    /// The cell was sure to be a mine, or its chord was sure to hit one.
    Blunder,
}

impl Kind {
    /// Whether the move is a guess, forced or not.
    pub const fn is_a_guess(self) -> bool {
        match self {
            Self::ForcedGuess | Self::PoorGuess | Self::NeedlessGuess => true,
            Self::Safe | Self::Blunder => false,
        }
    }

    /// The name that the `review` subcommand prints, such as `forced_guess`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::ForcedGuess => "forced_guess",
            Self::PoorGuess => "poor_guess",
            Self::NeedlessGuess => "needless_guess",
            Self::Blunder => "blunder",
        }
    }
}

/// The reason for the judge's verdict on a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// The guess was compared with the safest cell of the board. A cell that is no guess has this ground too.
    Board,
    /// The guess is in a 50/50 that no later move could settle.
    FiftyFifty,
    /// The guess was compared with the safest cell of its sealed region. This holds that cell and its risk.
    Sealed(Point, f64),
    /// The guess is the one that the solver would make, for this reason.
    Best(Merit),
    /// The guess was compared with the cell that wins most often under perfect play.
    Endgame(Standing),
    /// The guess was judged together with the other cells of its chord.
    Chord,
}

/// The verdict on one cell of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    /// The chance that the cell is a mine.
    pub risk: f64,
    pub kind: Kind,
    pub ground: Ground,
}

impl Stake {
    /// Judges a cell by its risk alone. `has_safe_cell` says whether some cell is safe and worth opening first.
    pub(super) fn from_risk(risk: f64, has_safe_cell: bool) -> Self {
        let kind = if risk == 0.0 {
            Kind::Safe
        } else if risk == 1.0 {
            Kind::Blunder
        } else if has_safe_cell {
            Kind::NeedlessGuess
        } else {
            Kind::ForcedGuess
        };
        Self {
            risk,
            kind,
            ground: Ground::Board,
        }
    }

    /// The same cell with another verdict.
    pub(super) fn judged(self, kind: Kind, ground: Ground) -> Self {
        Self {
            kind,
            ground,
            ..self
        }
    }

    /// Whether this is a forced guess that is much less likely to be safe than a cell with `rival_risk`.
    pub(super) fn is_far_riskier_than(self, rival_risk: f64) -> bool {
        self.kind == Kind::ForcedGuess && is_far_less(1.0 - self.risk, 1.0 - rival_risk)
    }
}

/// Whether `chance` is not good enough beside `best_chance`.
pub(super) fn is_far_less(chance: f64, best_chance: f64) -> bool {
    chance < GOOD_ENOUGH * best_chance - ROUNDING_MARGIN
}

/// The verdict on a whole move, which opens one cell, or several if it is a chord.
pub struct Stakes {
    /// The verdict on each cell, in the order in which the cells were given.
    pub cells: Vec<Stake>,
    /// The lowest risk of any hidden cell.
    pub least_risk: f64,
    /// After a needless guess, a nearby safe cell that could have been opened instead. It is `None` if the position was
    /// not solved.
    pub safe_cell: Option<Point>,
    /// The chance that all the cells are safe.
    pub survival: f64,
    /// Whether the risks are exact and the budget lasted to the end.
    pub exact: bool,
    /// The solved position. It is `None` if the cells were plainly safe, or the budget did not reach to solving it.
    pub(super) position: Option<Position>,
}

impl Stakes {
    /// The cell that the solver would have opened, which may be one of the move's. It is `None` if the position was not
    /// solved.
    pub fn best_move(&self, budget: &mut Budget) -> Option<Point> {
        let position = self.position.as_ref()?;
        let (cell, _merit) = choose(position, FirstClick::Safe, budget)?;
        Some(cell)
    }
}
