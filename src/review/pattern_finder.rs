//! Names the logic that each move of a game took.
//!
//! A move's pattern is the hardest step of its simplest proof. The player is then taken to know all that the
//! proof showed, so a pattern counts only once. For example, a 1-2-1 frees three cells. The first of them to be
//! opened counts as a 1-2-1, and the other two count as easy moves by one number.

use crate::model::{Point, Spec};
use crate::solver::{Budget, Known, Pattern, prove};

/// The logic that a move took. Harder logic compares as greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logic {
    pub pattern: Pattern,
    /// Whether known mines had to be subtracted from the numbers before the pattern showed.
    pub is_reduced: bool,
}

impl Logic {
    pub const GUESS: Self = Self {
        pattern: Pattern::Guess,
        is_reduced: false,
    };
    const ONE_NUMBER: Self = Self {
        pattern: Pattern::Single,
        is_reduced: false,
    };
}

/// Follows a game, and remembers what the player has shown that they know.
pub struct PatternFinder {
    known: Known,
}

impl PatternFinder {
    pub fn new(spec: Spec) -> Self {
        Self {
            known: Known::covered(spec),
        }
    }

    /// Takes in a number that has been uncovered.
    pub fn see(&mut self, cell: Point, number: u8) {
        self.known.see(cell, number);
    }

    /// Takes in a mine that the player has flagged, whether it was proved or guessed.
    pub fn see_right_flag(&mut self, cell: Point) {
        self.known.settle(cell, true);
    }

    /// Finds the logic that proves a cell safe, or a mine, and remembers all that the proof showed.
    /// `is_mine` says which of the two to prove. A cell that is known already counts as a move by one number.
    /// Returns `None` if there is no proof, or the budget has run out.
    pub fn logic_of(&mut self, cell: Point, is_mine: bool, budget: &mut Budget) -> Option<Logic> {
        if !self.known.is_unknown(cell) {
            return Some(Logic::ONE_NUMBER);
        }
        let proof = prove(&self.known, &[cell], is_mine, cell, budget)?;
        self.known.learn(&proof);
        Some(Logic {
            pattern: proof.pattern(),
            is_reduced: proof.hardest().is_reduced(),
        })
    }
}
