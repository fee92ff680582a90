//! The unknown cells of a position, divided into the frontier and the interior. Both a census and a
//! random sample start from here.

use super::frontier::Frontier;
use super::interior::Interior;
use super::tree::Tree;
use super::tree_builder::CountError;
use super::tree_cache::tree_of;
use crate::solver::budget::Budget;
use crate::solver::clues::Clues;
use std::rc::Rc;

/// The memory that each box takes in the lists of the frontier and of the answer.
const BYTES_PER_BOX: usize = 90;
/// The least memory that it takes to count a component, however small it is.
const BYTES_PER_COMPONENT: usize = 650;

pub struct Unknowns {
    pub frontier: Frontier,
    pub interior: Interior,
}

impl Unknowns {
    pub fn of(clues: &Clues) -> Self {
        let mut frontier = Frontier::of(clues);
        // Small components go first, so that their proofs are kept even if a large one uses up the budget.
        frontier
            .components
            .sort_by_key(|component| component.boxes.len());
        let interior = Interior {
            cells: clues.unknown_cells() - frontier.sites.len(),
            mines_left: clues.mines_left(),
        };
        Self { frontier, interior }
    }

    /// Adds a tree for each component to `trees`. After an error, those that were finished are still there.
    pub fn build_trees(
        &self,
        trees: &mut Vec<Rc<Tree>>,
        budget: &mut Budget,
    ) -> Result<(), CountError> {
        budget.hold(BYTES_PER_BOX * self.frontier.boxes.len())?;
        for component in &self.frontier.components {
            let tree = tree_of(&self.frontier, component, budget)?;
            budget.hold(BYTES_PER_COMPONENT + tree.bytes())?;
            trees.push(tree);
        }
        Ok(())
    }

    /// The weight of a mine to try first (see `board_count.rs`). It is the ratio of mines to safe
    /// cells, with a half added to each so that neither is zero.
    pub fn first_mine_weight(&self) -> f64 {
        // These are the mines of the frontier and the interior together.
        let mines = self.interior.mines_left;
        let safe_cells = self.interior.cells + self.frontier.sites.len() - mines;
        (mines as f64 + 0.5) / (safe_cells as f64 + 0.5)
    }
}
