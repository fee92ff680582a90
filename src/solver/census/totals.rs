//! The count of mines, which ties the components and the interior together.

use super::weight::{Weight, convolve, correlate};
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};

/// The weight of each total of mines from `least` up.
#[derive(Clone)]
pub struct Totals<W> {
    pub least: usize,
    pub weights: Vec<W>,
}

/// Parts multiplied in a balanced tree. The first nodes are the parts and the last is their product.
pub struct Product<W> {
    parts: usize,
    nodes: Vec<Totals<W>>,
    /// The factors by which the nodes were normalised.
    pub factors: Vec<W>,
}

impl<W: Weight> Product<W> {
    pub fn of(mut nodes: Vec<Totals<W>>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let parts = nodes.len();
        if parts == 0 {
            nodes.push(Totals {
                least: 0,
                weights: vec![W::ONE],
            });
        }
        let mut factors = Vec::new();
        for pair in 0..parts.saturating_sub(1) {
            let (a, b) = (&nodes[2 * pair], &nodes[2 * pair + 1]);
            budget.spend(a.weights.len() * b.weights.len())?;
            // Its worth, on the way down, takes as much again.
            budget.hold(2 * size_of::<W>() * (a.weights.len() + b.weights.len()))?;
            let mut weights = vec![W::default(); a.weights.len() + b.weights.len() - 1];
            convolve(&mut weights, &a.weights, &b.weights);
            factors.push(W::normalise(&mut weights));
            // Cutting the tails is what keeps thousands of components affordable.
            let matters = |weight: &W| !weight.is_negligible();
            weights.truncate(weights.iter().rposition(matters).unwrap_or(0) + 1);
            let cut = weights.iter().position(matters).unwrap_or(0);
            weights.drain(..cut);
            nodes.push(Totals {
                least: a.least + b.least + cut,
                weights,
            });
        }
        Ok(Self {
            parts,
            nodes,
            factors,
        })
    }

    pub fn whole(&self) -> &Totals<W> {
        &self.nodes[self.nodes.len() - 1]
    }

    /// From what each total of the whole is worth, what each total of each part is worth.
    pub fn share_out(&self, whole: Vec<W>) -> Vec<Vec<W>> {
        let mut worth = vec![Vec::new(); self.nodes.len() - 1];
        worth.push(whole);
        for pair in (0..self.parts.saturating_sub(1)).rev() {
            let (a, b) = (&self.nodes[2 * pair], &self.nodes[2 * pair + 1]);
            let mut above = worth.pop().expect("each pair has a product");
            W::normalise(&mut above);
            let cut = self.nodes[self.parts + pair].least - a.least - b.least;
            above.splice(0..0, std::iter::repeat_n(W::default(), cut));
            above.resize(a.weights.len() + b.weights.len() - 1, W::default());
            for (index, own, other) in [(2 * pair, a, b), (2 * pair + 1, b, a)] {
                worth[index] = vec![W::default(); own.weights.len()];
                correlate(&mut worth[index], &above, &other.weights);
            }
        }
        worth
    }
}

impl Product<f64> {
    /// A total for each part, as likely as its weight says, such that they add up to `total`.
    pub fn draw(&self, total: usize, dice: &mut Dealer) -> Option<Vec<usize>> {
        let mut totals = vec![total; self.nodes.len()];
        for pair in (0..self.parts.saturating_sub(1)).rev() {
            let (a, b, both) = (
                &self.nodes[2 * pair],
                &self.nodes[2 * pair + 1],
                totals[self.parts + pair],
            );
            let rest = |ours: usize| b.weights.get(both.checked_sub(ours + b.least)?);
            let splits = (a.least..)
                .zip(&a.weights)
                .map(|(ours, weight)| (ours, weight * rest(ours).unwrap_or(&0.0)));
            totals[2 * pair] = dice.pick(splits)?;
            totals[2 * pair + 1] = both - totals[2 * pair];
        }
        totals.truncate(self.parts);
        Some(totals)
    }
}

/// The unknown cells that touch no number, and the mines that are left for all unknown cells.
#[derive(Clone, Copy)]
pub struct Interior {
    pub cells: usize,
    pub mines_left: usize,
}

impl Interior {
    /// Its mines when the frontier holds `total`, if that many fit.
    pub fn load(self, total: usize) -> Option<usize> {
        self.mines_left
            .checked_sub(total)
            .filter(|&mines| mines <= self.cells)
    }

    /// Its likeliest load when each mine weighs `tilt`.
    fn mode(self, tilt: f64) -> usize {
        (((self.cells + 1) as f64 * tilt / (1.0 + tilt)) as usize).min(self.cells)
    }

    /// For each of `whole`'s totals, C(cells, load) × tilt^load, relative to its value at the mode.
    /// It is built from ratios, as the binomials themselves are far past any float.
    pub fn weights(self, whole: &Totals<f64>, tilt: f64) -> Vec<f64> {
        let mut weights = vec![0.0; whole.weights.len()];
        let Some(most) = self.mines_left.checked_sub(whole.least) else {
            return weights;
        };
        let fewest = most.saturating_sub(weights.len() - 1);
        let mut put = |load: usize, weight| {
            (fewest..=most)
                .contains(&load)
                .then(|| weights[most - load] = weight)
        };
        let rise = |load: usize| tilt * (self.cells - load) as f64 / (load + 1) as f64;
        let mode = self.mode(tilt);
        put(mode, 1.0);
        let (mut above, mut below) = (1.0, 1.0);
        for load in mode..most.min(self.cells) {
            above = if above < 1e-250 {
                0.0
            } else {
                above * rise(load)
            };
            put(load + 1, above);
        }
        for load in (fewest..mode).rev() {
            below = if below < 1e-250 {
                0.0
            } else {
                below / rise(load)
            };
            put(load, below);
        }
        weights
    }

    /// The logarithm of the value that [`Self::weights`] is relative to.
    pub fn ln_scale(self, tilt: f64) -> f64 {
        let mode = self.mode(tilt);
        let (mut ln, mut binomial) = (mode as f64 * tilt.ln(), 1.0);
        for taken in 0..mode.min(self.cells - mode) {
            binomial *= (self.cells - taken) as f64 / (taken + 1) as f64;
            if binomial > 1e250 {
                ln += std::mem::replace(&mut binomial, 1.0).ln();
            }
        }
        ln + binomial.ln()
    }

    /// The tilt at which the whole board is expected to hold just the mines that are left, so that
    /// the totals which matter are the largest terms. `parts` were counted with `tilt`.
    pub fn balance(self, parts: &[Totals<f64>], tilt: f64) -> f64 {
        let expected = |ln_tilt: f64| {
            let mean = |part: &Totals<f64>| {
                let ln = |(extra, weight): (usize, &f64)| {
                    weight.ln() + extra as f64 * (ln_tilt - tilt.ln())
                };
                let lns = || part.weights.iter().enumerate().map(ln);
                let peak = lns().fold(f64::MIN, f64::max);
                let shares = || lns().map(|ln| (ln - peak).exp());
                part.least as f64
                    + shares()
                        .zip(0..)
                        .map(|(share, extra)| share * f64::from(extra))
                        .sum::<f64>()
                        / shares().sum::<f64>()
            };
            parts.iter().map(mean).sum::<f64>() + self.cells as f64 / (1.0 + (-ln_tilt).exp())
        };
        let (mut low, mut high) = (-20.0, 20.0);
        for _ in 0..20 {
            let middle = f64::midpoint(low, high);
            (low, high) = if expected(middle) < self.mines_left as f64 {
                (middle, high)
            } else {
                (low, middle)
            };
        }
        low.exp()
    }
}
