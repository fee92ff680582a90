//! Counts the layouts that fit a position, and so finds each unknown cell's chance of a mine.
//! `docs/solver.md` describes the method.

mod chance;
mod estimate;
mod frontier;
mod passes;
mod plan;
mod totals;
mod tree;
mod weight;

pub use chance::Chance;

use super::budget::{Budget, Exhausted};
use super::clues::{Clues, Contradiction};
use frontier::Frontier;
use passes::Counted;
use totals::{Interior, Product, Totals};
use tree::{Stop, Tree};
use weight::Weight;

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
        let frontier = Frontier::of(clues);
        let interior =
            Interior { cells: clues.unknown_cells() - frontier.sites.len(), mines_left: clues.mines_left() };
        let chances = vec![Chance::Risk(0.5); frontier.boxes.len()];
        let mut census =
            Self { frontier, chances, interior, interior_chance: Chance::Risk(0.5), ln_layouts: None };
        // Small components go first, so that one hopeless tangle does not cost their proofs.
        census.frontier.components.sort_by_key(|component| component.boxes.len());
        let mut trees = Vec::with_capacity(census.frontier.components.len());
        match budget
            .scope(|budget| census.grow(&mut trees, budget).and_then(|()| census.count(&trees, budget)))
        {
            Ok(()) => {}
            Err(Stop::Contradiction) => return Err(Contradiction),
            Err(Stop::Exhausted) => {
                (census.chances, census.interior_chance) = estimate::estimate(&census.frontier, interior);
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
        let sites = self.frontier.boxes.iter().map(|cell_box| &self.frontier.sites[cell_box.cells.clone()]);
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

    fn count(&mut self, trees: &[Tree], budget: &mut Budget) -> Result<(), Stop> {
        let unknown = self.interior.cells + self.frontier.sites.len();
        let mut tilt =
            (self.interior.mines_left as f64 + 0.5) / ((unknown - self.interior.mines_left) as f64 + 0.5);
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

    /// Finds every risk, with each mine weighing `tilt`. That changes no ratio, as every layout has
    /// the same number of mines, but it brings the terms that matter into the range of a float.
    fn weigh(&mut self, trees: &[Tree], tilt: f64, budget: &mut Budget) -> Result<Weighed, Stop> {
        let load = |cells: u8, mines: u8| {
            (0..mines).fold(1.0, |ways, taken| ways * tilt * f64::from(cells - taken) / f64::from(taken + 1))
        };
        let counted = count_up(trees, load, budget)?;
        let product = Product::of(totals_of(&counted), budget)?;
        let whole = product.whole();
        let outside = self.interior.weights(whole, tilt);
        let shares = || {
            whole.weights.iter().zip(&outside).map(|(inside, outside)| inside * outside).zip(whole.least..)
        };
        let total: f64 = shares().map(|(share, _)| share).sum();
        if total < LEAST_TOTAL {
            return Ok(Weighed::Retilt(self.interior.balance(&totals_of(&counted), tilt)));
        }

        // A weight above zero shows that a load is possible. A zero may be an underflow, and shows nothing.
        let loads = || {
            shares()
                .filter(|&(share, _)| share > 0.0)
                .map(|(share, total)| (share, self.interior.mines_left - total))
        };
        let interior_loads: Vec<usize> = loads().map(|(_, mines)| mines).collect();
        let mut settled = self.interior.cells == 0
            || Chance::proved(self.interior.cells, interior_loads.into_iter()).is_none();
        let expected: f64 = loads().map(|(share, mines)| share * mines as f64).sum();
        self.interior_chance = Chance::uncertain(expected / total / self.interior.cells.max(1) as f64);
        let mut sound = true;
        for (((counted, tree), component), outside) in
            counted.iter().zip(trees).zip(&self.frontier.components).zip(product.share_out(outside))
        {
            counted.down(&outside, |leaf, weights| {
                let cells = tree.leaves[leaf].cells;
                let (total, mines) = (0..=cells).fold((0.0, 0.0), |(total, mines), load| {
                    (total + weights[usize::from(load)], mines + weights[usize::from(load)] * f64::from(load))
                });
                sound &= total > 1e-200;
                settled &= tree.loads(leaf).all(|(_, mines)| weights[usize::from(mines)] > 0.0);
                self.chances[component.boxes.start + leaf] =
                    Chance::uncertain(mines / total / f64::from(cells));
            });
        }
        if !sound {
            return Err(Stop::Exhausted);
        }
        let factors = counted.iter().flat_map(|counted| &counted.factors).chain(&product.factors);
        let normalised: f64 = factors.filter(|&&factor| factor != 1.0).map(|factor| factor.ln()).sum();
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
            for (index, (leaf, chance)) in
                tree.leaves.iter().zip(&mut self.chances[component.boxes.clone()]).enumerate()
            {
                *chance = Chance::proved(leaf.cells.into(), tree.loads(index).map(|(_, mines)| mines.into()))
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
        for (((counted, tree), component), allowed) in
            counted.iter().zip(trees).zip(&self.frontier.components).zip(product.share_out(allowed))
        {
            counted.down(&allowed, |leaf, possible| {
                let chance = &mut self.chances[component.boxes.start + leaf];
                *chance =
                    Chance::proved(tree.leaves[leaf].cells.into(), (0..9).filter(|&mines| possible[mines]))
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

fn count_up<'t, W: Weight>(
    trees: &'t [Tree],
    load: impl Fn(u8, u8) -> W,
    budget: &mut Budget,
) -> Result<Vec<Counted<'t, W>>, Exhausted> {
    let counted: Vec<_> =
        trees.iter().map(|tree| Counted::up(tree, &load, budget)).collect::<Result<_, _>>()?;
    // The passes down take their turns.
    budget.hold(counted.iter().map(Counted::table_bytes).max().unwrap_or(0))?;
    Ok(counted)
}

fn totals_of<W: Weight>(counted: &[Counted<W>]) -> Vec<Totals<W>> {
    counted
        .iter()
        .map(Counted::totals)
        .map(|(least, weights)| Totals { least, weights: weights.to_vec() })
        .collect()
}
