//! Combines the components into one table for the whole frontier.
//!
//! Components share no number, so their tables are simply multiplied. That is done in pairs, and then
//! in pairs of pairs, which is much quicker than one after another when there are thousands.

use super::weight::{Weight, convolve, correlate};
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};

/// The weight of each total of mines that some cells can hold, from `least` up.
pub struct Totals<W> {
    pub least: usize,
    pub weights: Vec<W>,
}

impl<W: Weight> Totals<W> {
    /// Each total with its weight.
    pub fn iter(&self) -> impl Iterator<Item = (usize, W)> + Clone {
        (self.least..).zip(self.weights.iter().copied())
    }

    /// Drops the negligible weights at both ends, but always keeps one. Without this, the tables of
    /// thousands of components would grow too long to multiply.
    fn trim(&mut self) {
        let matters = |weight: &W| !weight.is_negligible();
        let last = self.weights.iter().rposition(matters).unwrap_or(0);
        self.weights.truncate(last + 1);
        let first = self.weights.iter().position(matters).unwrap_or(0);
        self.weights.drain(..first);
        self.least += first;
    }
}

/// The product of the components' tables, with all the steps that led to it.
pub struct Product<W> {
    components: usize,
    /// The components' tables come first. Step `n` multiplies the tables at `2n` and `2n + 1`, and
    /// appends the result. The last table is therefore the product of them all.
    tables: Vec<Totals<W>>,
    /// The factors by which the results of steps were normalised. Most steps need none.
    pub scale_factors: Vec<W>,
}

impl<W: Weight> Product<W> {
    pub fn of(mut tables: Vec<Totals<W>>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let components = tables.len();
        if components == 0 {
            // An empty frontier has one solution, with no mines.
            tables.push(Totals {
                least: 0,
                weights: vec![W::ONE],
            });
        }
        let mut scale_factors = Vec::new();
        for step in 0..components.saturating_sub(1) {
            let left = &tables[2 * step];
            let right = &tables[2 * step + 1];
            budget.spend(left.weights.len() * right.weights.len())?;
            // The memory is doubled, as `share_out` will need as much again.
            budget.hold(2 * size_of::<W>() * (left.weights.len() + right.weights.len()))?;
            let mut product = Totals {
                least: left.least + right.least,
                weights: vec![W::default(); left.weights.len() + right.weights.len() - 1],
            };
            convolve(&mut product.weights, &left.weights, &right.weights);
            let factor = W::normalise(&mut product.weights);
            if factor != W::ONE {
                scale_factors.push(factor);
            }
            product.trim();
            tables.push(product);
        }
        Ok(Self {
            components,
            tables,
            scale_factors,
        })
    }

    /// The table of the whole frontier.
    pub fn whole(&self) -> &Totals<W> {
        &self.tables[self.tables.len() - 1]
    }

    /// The steps of the multiplication, from the last to the first.
    fn steps_backwards(&self) -> impl Iterator<Item = usize> + use<W> {
        (0..self.components.saturating_sub(1)).rev()
    }

    /// Takes the weight of the interior for each total of the frontier. Returns, for each component
    /// and each of its totals, the weight of the interior and all the other components together.
    pub fn share_out(&self, outside_whole: Vec<W>) -> Vec<Vec<W>> {
        let mut outside = vec![Vec::new(); self.tables.len() - 1];
        outside.push(outside_whole);
        for step in self.steps_backwards() {
            let left = &self.tables[2 * step];
            let right = &self.tables[2 * step + 1];
            let mut outside_both = outside.pop().expect("each step has a result");
            W::normalise(&mut outside_both);
            // Zeros stand in for the entries that were trimmed from both ends.
            let trimmed = self.tables[self.components + step].least - left.least - right.least;
            outside_both.splice(0..0, std::iter::repeat_n(W::default(), trimmed));
            outside_both.resize(left.weights.len() + right.weights.len() - 1, W::default());
            for (index, sibling) in [(2 * step, right), (2 * step + 1, left)] {
                outside[index] = vec![W::default(); self.tables[index].weights.len()];
                correlate(&mut outside[index], &outside_both, &sibling.weights);
            }
        }
        outside
    }
}

impl Totals<f64> {
    /// The weight of `total`, which is 0 outside the table.
    fn weight_of(&self, total: usize) -> f64 {
        let entry = total
            .checked_sub(self.least)
            .and_then(|index| self.weights.get(index));
        entry.copied().unwrap_or(0.0)
    }
}

impl Product<f64> {
    /// Divides `total` mines among the components at random, each way being as likely as its weight says.
    pub fn sample(&self, total: usize, dice: &mut Dealer) -> Option<Vec<usize>> {
        // Every entry but the last is overwritten before it is read.
        let mut totals = vec![total; self.tables.len()];
        for step in self.steps_backwards() {
            let left = &self.tables[2 * step];
            let right = &self.tables[2 * step + 1];
            let in_both = totals[self.components + step];
            let splits = left
                .iter()
                .take_while(|&(in_left, _)| in_left <= in_both)
                .map(|(in_left, weight)| (in_left, weight * right.weight_of(in_both - in_left)));
            let in_left = dice.pick(splits)?;
            totals[2 * step] = in_left;
            totals[2 * step + 1] = in_both - in_left;
        }
        totals.truncate(self.components);
        Some(totals)
    }
}
