//! The interior, which is the unknown cells that touch no number.
//!
//! It holds whatever mines the frontier leaves, and `k` mines can lie on its `n` cells in C(n, k)
//! ways. On a large board those binomials are far beyond the range of a float. So each is worked
//! out from the one beside it, and only relative to the largest, which is called the *peak*.

use super::totals::Totals;

/// A weight below this is treated as zero, before it can become a slow subnormal float.
const TINY: f64 = 1e-250;
/// A running product above this is moved into a logarithm, before it can overflow.
const HUGE: f64 = 1e250;

#[derive(Clone, Copy)]
pub struct Interior {
    pub cells: usize,
    /// The mines that the interior and the frontier hold together.
    pub mines_left: usize,
}

impl Interior {
    /// The interior's mines when the frontier holds `frontier_total`, or `None` if that cannot be.
    pub fn mines_given(self, frontier_total: usize) -> Option<usize> {
        let mines = self.mines_left.checked_sub(frontier_total)?;
        (mines <= self.cells).then_some(mines)
    }

    /// The count of mines `k` for which C(cells, k) × mine_weight^k is greatest.
    fn peak(self, mine_weight: f64) -> usize {
        let peak = (self.cells + 1) as f64 * mine_weight / (1.0 + mine_weight);
        (peak as usize).min(self.cells)
    }

    /// The interior's weight for each total in the frontier's table. For `k` mines in the interior it
    /// is C(cells, k) × mine_weight^k, divided by the same at the peak.
    pub fn weights(self, frontier: &Totals<f64>, mine_weight: f64) -> Vec<f64> {
        let mut weights = vec![0.0; frontier.weights.len()];
        // The frontier's first entry leaves the most mines for the interior, and its last the fewest.
        let Some(most) = self.mines_left.checked_sub(frontier.least) else {
            return weights;
        };
        let fewest = most.saturating_sub(weights.len() - 1);
        let mut record = |mines: usize, weight: f64| {
            if (fewest..=most).contains(&mines) {
                weights[most - mines] = weight;
            }
        };
        let ratio_to_next =
            |mines: usize| mine_weight * (self.cells - mines) as f64 / (mines + 1) as f64;

        let peak = self.peak(mine_weight);
        record(peak, 1.0);
        let mut weight = 1.0;
        for mines in peak..most.min(self.cells) {
            if weight < TINY {
                break;
            }
            weight *= ratio_to_next(mines);
            record(mines + 1, weight);
        }
        weight = 1.0;
        for mines in (fewest..peak).rev() {
            if weight < TINY {
                break;
            }
            weight /= ratio_to_next(mines);
            record(mines, weight);
        }
        weights
    }

    /// The logarithm of the weight at the peak, by which [`Self::weights`] are divided.
    pub fn ln_peak_weight(self, mine_weight: f64) -> f64 {
        let peak = self.peak(mine_weight);
        let mut logarithm = peak as f64 * mine_weight.ln();
        let mut binomial = 1.0;
        for taken in 0..peak.min(self.cells - peak) {
            binomial *= (self.cells - taken) as f64 / (taken + 1) as f64;
            if binomial > HUGE {
                logarithm += binomial.ln();
                binomial = 1.0;
            }
        }
        logarithm + binomial.ln()
    }
}
