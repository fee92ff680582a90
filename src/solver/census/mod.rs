//! Counts the layouts that fit a position, and so finds each unknown cell's chance of a mine.
//! `docs/solver.md` describes the method.

mod chance;
mod estimate;
mod frontier;
mod passes;
mod plan;
mod tables;
mod totals;
mod tree;
mod weight;

pub use chance::Chance;

use super::budget::Budget;
use super::clues::{Clues, Contradiction};
use crate::model::Dealer;
use frontier::Frontier;
use tables::{Tables, count_up, totals_of};
use totals::{Interior, Product};
use tree::{Stop, Tree};

/// With less than this for the normalised total, the tilt was poor and the terms that were cut
/// might matter.
const LEAST_TOTAL: f64 = 1e-25;
const MAX_TILTS: usize = 4;
/// The lists of the frontier and of the answer, and the least that counting a component takes.
const BOX_BYTES: usize = 90;
const COMPONENT_BYTES: usize = 650;

pub struct Census {
    frontier: Frontier,
    /// One for each box.
    chances: Vec<Chance>,
    interior: Interior,
    interior_chance: Chance,
    /// The logarithm of the number of layouts. `None` where the budget ran out.
    ln_layouts: Option<f64>,
}

impl Census {
    /// `clues` must have been propagated. If the budget runs out, the risks are estimates.
    pub fn take(clues: &Clues, budget: &mut Budget) -> Result<Self, Contradiction> {
        let mut census = Self::blank(clues);
        let mut trees = Vec::with_capacity(census.frontier.components.len());
        match budget.scope(|budget| {
            census
                .grow(&mut trees, budget)
                .and_then(|()| census.count(&trees, budget))
        }) {
            Ok(()) => {}
            Err(Stop::Contradiction) => return Err(Contradiction),
            Err(Stop::Exhausted) => {
                (census.chances, census.interior_chance) =
                    estimate::estimate(&census.frontier, census.interior);
                census.prove_by_numbers(&trees);
            }
        }
        Ok(census)
    }

    fn blank(clues: &Clues) -> Self {
        let mut frontier = Frontier::of(clues);
        // Small components go first, so that one hopeless tangle does not cost their proofs.
        frontier
            .components
            .sort_by_key(|component| component.boxes.len());
        let interior = Interior {
            cells: clues.unknown_cells() - frontier.sites.len(),
            mines_left: clues.mines_left(),
        };
        let chances = vec![Chance::Risk(0.5); frontier.boxes.len()];
        Self {
            frontier,
            chances,
            interior,
            interior_chance: Chance::Risk(0.5),
            ln_layouts: None,
        }
    }

    /// The unknown cells that hold mines in one of the layouts that fit, each of which is as likely as
    /// any other. `None` if none fits, or the budget runs out.
    pub fn draw(clues: &Clues, dice: &mut Dealer, budget: &mut Budget) -> Option<Vec<usize>> {
        let (census, mut trees) = (Self::blank(clues), Vec::new());
        let Self {
            frontier, interior, ..
        } = &census;
        census.grow(&mut trees, budget).ok()?;
        let (mut tilt, mut tables) = (census.first_tilt(), None);
        for _ in 0..MAX_TILTS {
            match budget
                .scope(|budget| Tables::new(&trees, *interior, tilt, budget))
                .ok()?
            {
                poor if poor.total() < LEAST_TOTAL => tilt = poor.better_tilt(),
                sound => {
                    tables = Some(sound);
                    break;
                }
            }
        }
        let tables = tables?;
        let (total, mut mines) = (dice.pick(tables.shares())?, Vec::new());
        for ((counted, component), total) in tables
            .counted
            .iter()
            .zip(&frontier.components)
            .zip(tables.product.draw(total, dice)?)
        {
            for (cell_box, load) in frontier.boxes[component.boxes.clone()]
                .iter()
                .zip(counted.draw(total, dice)?)
            {
                mines.extend(
                    dice.choose(&mut frontier.sites[cell_box.cells.clone()].to_vec(), load),
                );
            }
        }
        let mut remote: Vec<usize> = clues
            .all_sites()
            .filter(|&site| clues.is_interior(site))
            .collect();
        mines.extend(dice.choose(&mut remote, interior.load(total)?));
        Some(mines)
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
        let sites = self
            .frontier
            .boxes
            .iter()
            .map(|cell_box| &self.frontier.sites[cell_box.cells.clone()]);
        sites.zip(self.chances.iter().copied())
    }

    /// The chance of the unknown cells that touch no number, if there are any.
    pub fn interior(&self) -> Option<Chance> {
        (self.interior.cells > 0).then_some(self.interior_chance)
    }

    fn grow(&self, trees: &mut Vec<Tree>, budget: &mut Budget) -> Result<(), Stop> {
        budget.hold(BOX_BYTES * self.frontier.boxes.len())?;
        for component in &self.frontier.components {
            let tree = budget.scope(|budget| Tree::grow(&self.frontier, component, budget))?;
            budget.hold(COMPONENT_BYTES + tree.bytes())?;
            trees.push(tree);
        }
        Ok(())
    }

    fn first_tilt(&self) -> f64 {
        let unknown = self.interior.cells + self.frontier.sites.len();
        (self.interior.mines_left as f64 + 0.5)
            / ((unknown - self.interior.mines_left) as f64 + 0.5)
    }

    fn count(&mut self, trees: &[Tree], budget: &mut Budget) -> Result<(), Stop> {
        let mut tilt = self.first_tilt();
        for _ in 0..MAX_TILTS {
            match budget.scope(|budget| self.weigh(trees, tilt, budget))? {
                Weighed::Done { settled: true } => {
                    self.prove_by_numbers(trees);
                    return Ok(());
                }
                Weighed::Done { settled: false } => return self.prove_by_count(trees, budget),
                Weighed::Retilt(better) => tilt = better,
            }
        }
        self.prove_by_count(trees, budget).and(Err(Stop::Exhausted))
    }

    /// Finds every risk.
    fn weigh(&mut self, trees: &[Tree], tilt: f64, budget: &mut Budget) -> Result<Weighed, Stop> {
        let tables = Tables::new(trees, self.interior, tilt, budget)?;
        let total = tables.total();
        if total < LEAST_TOTAL {
            return Ok(Weighed::Retilt(tables.better_tilt()));
        }

        // A weight above zero shows that a load is possible. A zero may be an underflow, and shows nothing.
        let loads = || {
            tables
                .shares()
                .filter(|&(_, share)| share > 0.0)
                .map(|(total, share)| (share, self.interior.mines_left - total))
        };
        let interior_loads: Vec<usize> = loads().map(|(_, mines)| mines).collect();
        let mut settled = self.interior.cells == 0
            || Chance::proved(self.interior.cells, interior_loads.into_iter()).is_none();
        let expected: f64 = loads().map(|(share, mines)| share * mines as f64).sum();
        self.interior_chance =
            Chance::uncertain(expected / total / self.interior.cells.max(1) as f64);
        let (
            Tables {
                counted,
                product,
                outside,
                ..
            },
            mut sound,
        ) = (tables, true);
        for (((counted, tree), component), outside) in counted
            .iter()
            .zip(trees)
            .zip(&self.frontier.components)
            .zip(product.share_out(outside))
        {
            counted.down(&outside, |leaf, weights| {
                let cells = tree.leaves[leaf].cells;
                let (total, mines) = (0..=cells).fold((0.0, 0.0), |(total, mines), load| {
                    (
                        total + weights[usize::from(load)],
                        mines + weights[usize::from(load)] * f64::from(load),
                    )
                });
                sound &= total > 1e-200;
                settled &= tree
                    .loads(leaf)
                    .all(|(_, mines)| weights[usize::from(mines)] > 0.0);
                self.chances[component.boxes.start + leaf] =
                    Chance::uncertain(mines / total / f64::from(cells));
            });
        }
        if !sound {
            return Err(Stop::Exhausted);
        }
        let factors = counted
            .iter()
            .flat_map(|counted| &counted.factors)
            .chain(&product.factors);
        let normalised: f64 = factors
            .filter(|&&factor| factor != 1.0)
            .map(|factor| factor.ln())
            .sum();
        self.ln_layouts = Some(
            total.ln() + self.interior.ln_scale(tilt)
                - normalised
                - self.interior.mines_left as f64 * tilt.ln(),
        );
        Ok(Weighed::Done { settled })
    }

    /// Marks what the numbers prove without the count of mines.
    fn prove_by_numbers(&mut self, trees: &[Tree]) {
        for (tree, component) in trees.iter().zip(&self.frontier.components) {
            for (index, (leaf, chance)) in tree
                .leaves
                .iter()
                .zip(&mut self.chances[component.boxes.clone()])
                .enumerate()
            {
                *chance = Chance::proved(
                    leaf.cells.into(),
                    tree.loads(index).map(|(_, mines)| mines.into()),
                )
                .unwrap_or(*chance);
            }
        }
    }

    /// Marks all that is certain, by the same passes with `bool` for a weight.
    fn prove_by_count(&mut self, trees: &[Tree], budget: &mut Budget) -> Result<(), Stop> {
        let ln_layouts = self.ln_layouts.take();
        let counted = count_up(trees, |_, _| true, budget)?;
        let product = Product::of(totals_of(&counted), budget)?;
        let loads = product
            .whole()
            .weights
            .iter()
            .zip(product.whole().least..)
            .map(|(&can, total)| self.interior.load(total).filter(|_| can));
        let allowed: Vec<bool> = loads.clone().map(|load| load.is_some()).collect();
        if !allowed.contains(&true) {
            return Err(Stop::Contradiction);
        }
        self.interior_chance =
            Chance::proved(self.interior.cells, loads.flatten()).unwrap_or(self.interior_chance);
        for (((counted, tree), component), allowed) in counted
            .iter()
            .zip(trees)
            .zip(&self.frontier.components)
            .zip(product.share_out(allowed))
        {
            counted.down(&allowed, |leaf, possible| {
                let chance = &mut self.chances[component.boxes.start + leaf];
                *chance = Chance::proved(
                    tree.leaves[leaf].cells.into(),
                    (0..9).filter(|&mines| possible[mines]),
                )
                .unwrap_or(*chance);
            });
        }
        self.ln_layouts = ln_layouts;
        Ok(())
    }
}

/// Whether the numbers are shown to have no solution, whatever the count of mines.
pub fn numbers_disagree(clues: &mut Clues, budget: &mut Budget) -> bool {
    clues.apply_rules().is_err() || {
        let frontier = Frontier::of(clues);
        let fails = |component| {
            matches!(
                budget.scope(|budget| Tree::grow(&frontier, component, budget)),
                Err(Stop::Contradiction)
            )
        };
        frontier.components.iter().any(fails)
    }
}

enum Weighed {
    /// `settled`: the count of mines is seen to rule out nothing that the numbers allow.
    Done {
        settled: bool,
    },
    Retilt(f64),
}
