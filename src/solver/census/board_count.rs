//! Counts the layouts of the whole board, by how many mines the frontier holds.
//!
//! True counts are far beyond the range of a float, and tables keep only the entries near their
//! largest. But the totals that the board really allows might be far from those. So every mine is
//! given a *weight*: an arrangement with `k` mines counts as `mine_weight^k`, and not as 1.
//!
//! Every whole layout has the same number of mines, so this changes no odds. With a well chosen
//! weight, though, the totals that matter become the largest entries of every table.

use super::interior::Interior;
use super::passes::ComponentCount;
use super::totals::{Product, Totals};
use super::tree::Tree;
use super::weight::Weight;
use crate::solver::budget::{Budget, Exhausted};
use std::rc::Rc;

/// How many weights for a mine are tried before the count is given up.
pub const MAX_ATTEMPTS: usize = 4;
/// If all the layouts together weigh less than this, entries that were trimmed might have mattered.
const LEAST_RELIABLE_WEIGHT: f64 = 1e-25;
/// The search for a better weight covers the logarithms from minus this to plus this.
const MAX_LN_MINE_WEIGHT: f64 = 20.0;
const BISECTIONS: usize = 20;

pub struct BoardCount<'t> {
    pub components: Vec<ComponentCount<'t, f64>>,
    pub product: Product<f64>,
    /// The interior's weight for each total of the frontier.
    pub interior_weights: Vec<f64>,
    interior: Interior,
    mine_weight: f64,
}

impl<'t> BoardCount<'t> {
    pub fn new(
        trees: &'t [Rc<Tree>],
        interior: Interior,
        mine_weight: f64,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let components = count_components(
            trees,
            |cells, mines| box_weight(cells, mines, mine_weight),
            budget,
        )?;
        let product = Product::of(totals_of(&components), budget)?;
        Ok(Self {
            interior_weights: interior.weights(product.whole(), mine_weight),
            components,
            product,
            interior,
            mine_weight,
        })
    }

    /// Each total of the frontier, with the weight of the whole layouts that have it.
    pub fn weights_by_total(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        let frontier = self.product.whole().iter();
        frontier
            .zip(&self.interior_weights)
            .map(|((total, frontier_weight), interior_weight)| {
                (total, frontier_weight * interior_weight)
            })
    }

    fn total_weight(&self) -> f64 {
        self.weights_by_total().map(|(_, weight)| weight).sum()
    }

    pub fn is_reliable(&self) -> bool {
        self.total_weight() >= LEAST_RELIABLE_WEIGHT
    }

    /// Each count of mines that the interior is seen to hold in some layout, with its weight.
    fn weights_by_interior_mines(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        self.weights_by_total()
            .filter(|&(_, weight)| weight > 0.0)
            .map(|(total, weight)| (self.interior.mines_left - total, weight))
    }

    /// The counts of mines that the interior is seen to hold. Underflow may hide some others.
    pub fn interior_mines(&self) -> impl Iterator<Item = usize> + Clone {
        self.weights_by_interior_mines().map(|(mines, _)| mines)
    }

    /// The chance of a mine on each cell of the interior.
    pub fn interior_risk(&self) -> f64 {
        let weighted_mines: f64 = self
            .weights_by_interior_mines()
            .map(|(mines, weight)| weight * mines as f64)
            .sum();
        weighted_mines / self.total_weight() / self.interior.cells.max(1) as f64
    }

    /// The logarithm of the true number of layouts, with all the scaling and weighting undone.
    pub fn ln_layouts(&self) -> f64 {
        let of_components = self
            .components
            .iter()
            .flat_map(|component| &component.scale_factors);
        let ln_scale: f64 = of_components
            .chain(&self.product.scale_factors)
            .map(|factor| factor.ln())
            .sum();
        let ln_weight_of_mines = self.interior.mines_left as f64 * self.mine_weight.ln();
        self.total_weight().ln() + self.interior.ln_peak_weight(self.mine_weight)
            - ln_scale
            - ln_weight_of_mines
    }

    /// Finds, by bisection, the weight at which the components and the interior are expected to hold
    /// just the mines that are left.
    pub fn better_mine_weight(&self) -> f64 {
        let components = totals_of(&self.components);
        let mut low = -MAX_LN_MINE_WEIGHT;
        let mut high = MAX_LN_MINE_WEIGHT;
        for _ in 0..BISECTIONS {
            let ln_weight = f64::midpoint(low, high);
            let ln_change = ln_weight - self.mine_weight.ln();
            let in_frontier: f64 = components
                .iter()
                .map(|totals| mean_total(totals, ln_change))
                .sum();
            let in_interior = self.interior.cells as f64 / (1.0 + (-ln_weight).exp());
            if in_frontier + in_interior < self.interior.mines_left as f64 {
                low = ln_weight;
            } else {
                high = ln_weight;
            }
        }
        low.exp()
    }
}

/// The mean of a table's totals, if the logarithm of a mine's weight were greater by `ln_change`.
fn mean_total(totals: &Totals<f64>, ln_change: f64) -> f64 {
    let ln_weights = totals
        .weights
        .iter()
        .enumerate()
        .map(|(extra_mines, weight)| weight.ln() + extra_mines as f64 * ln_change);
    // The weights are taken relative to the largest, so that none overflows.
    let ln_largest = ln_weights.clone().fold(f64::MIN, f64::max);
    let mut total_weight = 0.0;
    let mut weighted_extra_mines = 0.0;
    for (extra_mines, ln_weight) in ln_weights.enumerate() {
        let weight = (ln_weight - ln_largest).exp();
        total_weight += weight;
        weighted_extra_mines += weight * extra_mines as f64;
    }
    totals.least as f64 + weighted_extra_mines / total_weight
}

/// The weight of some mines in a box, which is C(cells, mines) × mine_weight^mines.
fn box_weight(cells: u8, mines: u8, mine_weight: f64) -> f64 {
    let mut weight = 1.0;
    for taken in 0..mines {
        weight = weight * mine_weight * f64::from(cells - taken) / f64::from(taken + 1);
    }
    weight
}

/// Makes the pass up each tree, and reserves the memory for the passes down.
pub fn count_components<'t, W: Weight>(
    trees: &'t [Rc<Tree>],
    box_weight: impl Fn(u8, u8) -> W,
    budget: &mut Budget,
) -> Result<Vec<ComponentCount<'t, W>>, Exhausted> {
    let mut components = Vec::with_capacity(trees.len());
    for tree in trees {
        components.push(ComponentCount::pass_up(tree, &box_weight, budget)?);
    }
    // The passes down are made one at a time, so only the largest needs room.
    let largest = components.iter().map(ComponentCount::pass_down_bytes).max();
    budget.hold(largest.unwrap_or(0))?;
    Ok(components)
}

/// The table of each component as a whole.
pub fn totals_of<W: Weight>(components: &[ComponentCount<W>]) -> Vec<Totals<W>> {
    // `Product::of` adds nearly as many tables again.
    let mut tables = Vec::with_capacity(2 * components.len());
    for component in components {
        let (least, weights) = component.totals();
        tables.push(Totals {
            least,
            weights: weights.to_vec(),
        });
    }
    tables
}
