//! Names the logic of each move: the hardest step of its simplest proof that the player had not yet shown.

use crate::model::{Point, Spec};
use crate::solver::{Budget, Known, Pattern, prove};

pub struct Reader {
    pub known: Known,
    budget: Budget,
}

impl Reader {
    pub fn new(spec: Spec, budget: Budget) -> Self {
        Self {
            known: Known::covered(spec),
            budget,
        }
    }

    /// The move shows all of its proof. `None` if there is none, or the budget has run out. With the
    /// pattern comes whether it was reduced.
    pub fn read(&mut self, cell: Point, is_mine: bool) -> Option<(Pattern, bool)> {
        if !self.known.is_unknown(cell) {
            return Some((Pattern::Single, false));
        }
        let proof = prove(&self.known, &[cell], is_mine, cell, &mut self.budget)?;
        self.known.learn(&proof);
        Some((proof.pattern(), proof.hardest().is_reduced()))
    }
}
