//! Counts the layouts that fit a position, and so finds each unknown cell's chance of a mine.
//!
//! The unknown cells that touch a number are the *frontier*, and the others are the *interior*.
//! Take this board of one row, which has two mines:
//!
//! ```text
//! a 1 b 1 c d e
//! ```
//!
//! The frontier is a, b and c. Its numbers have two *solutions*, and each leaves some mines that can
//! lie anywhere in the interior:
//!
//! | mines on the frontier | mines left for d and e | layouts |
//! | --- | --- | --- |
//! | b | 1 | 2 |
//! | a and c | 0 | 1 |
//!
//! So three layouts fit. The chance of a mine is 2/3 for b, and 1/3 for each of the others.
//!
//! A real frontier has far too many solutions to list, so the census counts them in these steps:
//!
//! 1. `frontier.rs` puts cells that touch the same numbers into one *box*, and boxes that are linked
//!    by numbers into one *component*.
//! 2. `planner.rs` chooses an order (`plan.rs`) in which to join a component's boxes, two groups at a time.
//! 3. `tree_builder.rs` follows that order, and makes a tree (`tree.rs`) that stands for all the solutions.
//! 4. `passes.rs` goes up the tree, and counts the solutions by how many mines they use.
//! 5. `board_count.rs` combines the components (`totals.rs`) and the interior (`interior.rs`).
//! 6. `passes.rs` goes down each tree again, and gives every box its share of the layouts.
//!
//! Counts are floats, but no cell is ever called certain because of a float, as a tiny count can
//! round to zero. If the budget runs out, or the position is too tangled, or the counts stay too small to trust,
//! `estimate.rs` takes over.

mod board_count;
mod chance;
mod estimate;
mod frontier;
mod interior;
mod passes;
mod plan;
mod planner;
mod sample;
mod totals;
mod tree;
mod tree_builder;
mod tree_cache;
mod unknowns;
mod weight;

pub use chance::Chance;
pub use sample::sample_mines;

use super::budget::Budget;
use super::clues::{Clues, Contradiction};
use board_count::{BoardCount, count_components, totals_of};
use frontier::Frontier;
use passes::BoxWeights;
use std::rc::Rc;
use totals::Product;
use tree::Tree;
use tree_builder::{CountError, build_tree};
use unknowns::Unknowns;

/// A box whose weights add up to less than this is so near to underflow that its risk cannot be trusted.
const LEAST_BOX_WEIGHT: f64 = 1e-200;

pub struct Census {
    unknowns: Unknowns,
    /// The chance for each cell of a box, in the order of the frontier's boxes.
    box_chances: Vec<Chance>,
    interior_chance: Chance,
    /// The logarithm of the number of layouts, or `None` if the risks are only estimates.
    ln_layouts: Option<f64>,
}

/// What came of one attempt to count in floats.
enum FloatCount {
    Done {
        ln_layouts: f64,
        /// Whether the board's total of mines may rule out something that the numbers allow.
        total_may_prove_more: bool,
    },
    /// The count was too near to underflow, and must be made again.
    TooSmall { better_mine_weight: f64 },
}

impl Census {
    /// Counts a position, whose `clues` must have been propagated. If that cannot be done exactly, the risks
    /// are estimates, and a contradiction may go unnoticed.
    pub fn take(clues: &Clues, budget: &mut Budget) -> Result<Self, Contradiction> {
        let unknowns = Unknowns::of(clues);
        let mut trees = Vec::with_capacity(unknowns.frontier.components.len());
        let placeholder = Chance::Risk(0.5);
        let mut census = Self {
            box_chances: vec![placeholder; unknowns.frontier.boxes.len()],
            interior_chance: placeholder,
            ln_layouts: None,
            unknowns,
        };
        let counted = budget.scope(|budget| {
            census.unknowns.build_trees(&mut trees, budget)?;
            census.count(&trees, budget)
        });
        match counted {
            Ok(ln_layouts) => census.ln_layouts = Some(ln_layouts),
            Err(CountError::Contradiction) => return Err(Contradiction),
            Err(CountError::Exhausted) => {
                let estimate = estimate::estimate(&census.unknowns);
                census.box_chances = estimate.boxes;
                census.interior_chance = estimate.interior;
                // The trees that were finished still prove what they can.
                census.prove_by_numbers(&trees);
            }
        }
        Ok(census)
    }

    pub fn is_exact(&self) -> bool {
        self.ln_layouts.is_some()
    }

    /// The logarithm of how many layouts fit, if the count is exact.
    pub fn ln_layouts(&self) -> Option<f64> {
        self.ln_layouts
    }

    /// The sites of each box of the frontier, with the chance that each of them has.
    pub fn boxes(&self) -> impl Iterator<Item = (&[usize], Chance)> {
        let frontier = &self.unknowns.frontier;
        let sites = frontier
            .boxes
            .iter()
            .map(|cell_box| frontier.sites_of(cell_box));
        sites.zip(self.box_chances.iter().copied())
    }

    /// The chance for each unknown cell that touches no number, or `None` if there is no such cell.
    pub fn interior(&self) -> Option<Chance> {
        (self.unknowns.interior.cells > 0).then_some(self.interior_chance)
    }

    /// Finds every chance, and returns the logarithm of the number of layouts.
    fn count(&mut self, trees: &[Rc<Tree>], budget: &mut Budget) -> Result<f64, CountError> {
        let mut mine_weight = self.unknowns.first_mine_weight();
        for _ in 0..board_count::MAX_ATTEMPTS {
            match budget.scope(|budget| self.find_risks(trees, mine_weight, budget))? {
                FloatCount::Done {
                    ln_layouts,
                    total_may_prove_more,
                } => {
                    if total_may_prove_more {
                        self.prove_with_total(trees, budget)?;
                    } else {
                        self.prove_by_numbers(trees);
                    }
                    return Ok(ln_layouts);
                }
                FloatCount::TooSmall { better_mine_weight } => mine_weight = better_mine_weight,
            }
        }
        // No weight gave a usable count. The cause may be that no layout fits, which this will show.
        self.prove_with_total(trees, budget)?;
        Err(CountError::Exhausted)
    }

    /// Counts in floats, and gives every box and the interior a risk strictly between 0 and 1.
    fn find_risks(
        &mut self,
        trees: &[Rc<Tree>],
        mine_weight: f64,
        budget: &mut Budget,
    ) -> Result<FloatCount, CountError> {
        let interior = self.unknowns.interior;
        let count = BoardCount::new(trees, interior, mine_weight, budget)?;
        if !count.is_reliable() {
            return Ok(FloatCount::TooSmall {
                better_mine_weight: count.better_mine_weight(),
            });
        }
        let ln_layouts = count.ln_layouts();
        self.interior_chance = Chance::uncertain(count.interior_risk());

        // A weight above zero shows that something is possible. A weight of zero may be an
        // underflow and shows nothing, so it calls for a proof.
        let mut total_may_prove_more =
            interior.cells > 0 && Chance::proved(interior.cells, count.interior_mines()).is_some();
        let mut has_underflowed = false;
        let outside_weights = count.product.share_out(count.interior_weights);
        for (index, component) in self.unknowns.frontier.components.iter().enumerate() {
            let tree = &trees[index];
            count.components[index].pass_down(&outside_weights[index], |leaf, weights| {
                let cells = tree.leaves[leaf].cells;
                match box_risk(cells, weights) {
                    Some(risk) => {
                        self.box_chances[component.boxes.start + leaf] = Chance::uncertain(risk);
                    }
                    None => has_underflowed = true,
                }
                if !tree
                    .leaf_states(leaf)
                    .all(|state| weights[usize::from(state.mines)] > 0.0)
                {
                    total_may_prove_more = true;
                }
            });
        }
        if has_underflowed {
            return Err(CountError::Exhausted);
        }
        Ok(FloatCount::Done {
            ln_layouts,
            total_may_prove_more,
        })
    }

    /// Marks the boxes that are empty in every solution of their component, or full in every one.
    fn prove_by_numbers(&mut self, trees: &[Rc<Tree>]) {
        for (tree, component) in trees.iter().zip(&self.unknowns.frontier.components) {
            for (index, leaf) in tree.leaves.iter().enumerate() {
                let possible_mines = tree.leaf_states(index).map(|state| state.mines.into());
                if let Some(proof) = Chance::proved(leaf.cells.into(), possible_mines) {
                    self.box_chances[component.boxes.start + index] = proof;
                }
            }
        }
    }

    /// Marks all that is certain, taking the board's total of mines into account. It makes the same
    /// passes as the count, but asks only whether each thing is possible, so nothing is rounded.
    fn prove_with_total(
        &mut self,
        trees: &[Rc<Tree>],
        budget: &mut Budget,
    ) -> Result<(), CountError> {
        let interior = self.unknowns.interior;
        let components = count_components(trees, |_, _| true, budget)?;
        let product = Product::of(totals_of(&components), budget)?;

        // For each total of the frontier, these are the interior's mines, or `None` if no layout has that total.
        let interior_mines = product.whole().iter().map(|(total, is_possible)| {
            if is_possible {
                interior.mines_given(total)
            } else {
                None
            }
        });
        let allowed_totals: Vec<bool> = interior_mines
            .clone()
            .map(|mines| mines.is_some())
            .collect();
        if !allowed_totals.contains(&true) {
            return Err(CountError::Contradiction);
        }
        if let Some(proof) = Chance::proved(interior.cells, interior_mines.flatten()) {
            self.interior_chance = proof;
        }

        let allowed_by_component = product.share_out(allowed_totals);
        for (index, component) in self.unknowns.frontier.components.iter().enumerate() {
            components[index].pass_down(&allowed_by_component[index], |leaf, is_possible| {
                let cells = usize::from(trees[index].leaves[leaf].cells);
                let possible_mines = (0..=cells).filter(|&mines| is_possible[mines]);
                if let Some(proof) = Chance::proved(cells, possible_mines) {
                    self.box_chances[component.boxes.start + leaf] = proof;
                }
            });
        }
        Ok(())
    }
}

/// The risk of each cell in a box, which is the box's mean number of mines shared among its cells.
/// It is `None` if the weights are too small to trust.
fn box_risk(cells: u8, weights: &BoxWeights<f64>) -> Option<f64> {
    let mut total_weight = 0.0;
    let mut weighted_mines = 0.0;
    for mines in 0..=cells {
        let weight = weights[usize::from(mines)];
        total_weight += weight;
        weighted_mines += weight * f64::from(mines);
    }
    if total_weight > LEAST_BOX_WEIGHT {
        Some(weighted_mines / total_weight / f64::from(cells))
    } else {
        None
    }
}

/// Whether the numbers are shown to have no solution, whatever the board's total of mines. If the
/// budget runs out first, the answer is `false`.
pub fn numbers_disagree(clues: &mut Clues, budget: &mut Budget) -> bool {
    if clues.apply_rules().is_err() {
        return true;
    }
    let frontier = Frontier::of(clues);
    for component in &frontier.components {
        let tree = budget.scope(|budget| build_tree(&frontier, component, budget));
        if matches!(tree, Err(CountError::Contradiction)) {
            return true;
        }
    }
    false
}
