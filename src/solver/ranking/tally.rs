//! Turns the results of playouts into a chance of winning, and compares two such chances.
//!
//! A cell's *safety*, the chance that it is not a mine, is known exactly. So playouts only have to measure how often
//! the game is won once the cell has proved safe, and the chance of winning is the safety times that rate.
//!
//! Two cells are compared layout by layout. Most layouts are won from both or lost from both, and those add no doubt
//! about which cell is better. The difference is therefore known better than the two intervals suggest.

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z_95: f64 = 1.959_963_984_540_054;
/// A lead counts as real from this many standard errors. That is more than [`Z_95`], because several cells are
/// compared, and again after each sharpening, which gives luck many tries.
const Z_MEASURABLE: f64 = 3.0;
/// With fewer playouts than this, a standard error is itself too uncertain to judge a lead by.
const LEAST_PLAYOUTS_FOR_A_LEAD: usize = 30;
/// This many layouts on which two cells differ are imagined beside the real ones. Without them, cells that had agreed
/// so far would seem sure to agree always.
const IMAGINED_DISAGREEMENTS: f64 = 2.0;

/// A chance, or a difference between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// Half the width of the 95% interval round the value. It is 0 only if the value is exact.
    pub error: f64,
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, error: 0.0 }
    }

    pub fn is_exact(self) -> bool {
        self.error == 0.0
    }
}

/// How one playout ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playout {
    /// The candidate itself was a mine.
    HitAMine,
    LostLater,
    Won,
}

/// The playouts of one cell.
pub struct Tally {
    safety: f64,
    /// There is one for each layout, in the order in which they were drawn.
    results: Vec<Playout>,
    survivals: usize,
    wins: usize,
}

impl Tally {
    pub fn new(safety: f64) -> Self {
        Self {
            safety,
            results: Vec::new(),
            survivals: 0,
            wins: 0,
        }
    }

    pub fn add(&mut self, result: Playout) {
        self.results.push(result);
        if result != Playout::HitAMine {
            self.survivals += 1;
        }
        if result == Playout::Won {
            self.wins += 1;
        }
    }

    pub fn playouts(&self) -> usize {
        self.results.len()
    }

    /// The chance of winning, or `None` before the first playout.
    pub fn chance(&self) -> Option<Estimate> {
        if self.results.is_empty() {
            return None;
        }
        Some(Estimate {
            value: self.safety * self.rate(),
            error: self.safety * self.error_of_rate(),
        })
    }

    /// How much more often this cell wins than `other`, whose playouts were on the same layouts. It is `None` unless
    /// the lead is more than luck could explain.
    pub fn lead_over(&self, other: &Self) -> Option<Estimate> {
        if self.playouts() < LEAST_PLAYOUTS_FOR_A_LEAD {
            return None;
        }
        let lead = self.chance()?.value - other.chance()?.value;
        let mut sum_of_squares = IMAGINED_DISAGREEMENTS;
        for (&ours, &theirs) in self.results.iter().zip(&other.results) {
            sum_of_squares += (self.surprise(ours) - other.surprise(theirs)).powi(2);
        }
        let standard_error = sum_of_squares.sqrt() / self.playouts() as f64;
        (lead > Z_MEASURABLE * standard_error).then_some(Estimate {
            value: lead,
            error: Z_95 * standard_error,
        })
    }

    /// The share of the games that were won, of those in which the cell was safe. With none to go by, it is a half.
    fn rate(&self) -> f64 {
        if self.survivals == 0 {
            0.5
        } else {
            self.wins as f64 / self.survivals as f64
        }
    }

    /// The distance from the rate to the further end of Wilson's interval. That interval holds even for few games and
    /// for rates near 0 or 1, where it is lopsided.
    fn error_of_rate(&self) -> f64 {
        if self.survivals == 0 {
            return 0.5;
        }
        let rate = self.rate();
        // The fewer the games, the more this pulls the centre of the interval towards one half.
        let pull = Z_95 * Z_95 / self.survivals as f64;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let half_width = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
        half_width + (centre - rate).abs()
    }

    /// How far one result moves the chance, times the number of playouts. A mine under the cell does not move it, as
    /// the safety is known.
    fn surprise(&self, result: Playout) -> f64 {
        let weight = self.safety * self.playouts() as f64 / self.survivals.max(1) as f64;
        match result {
            Playout::HitAMine => 0.0,
            Playout::LostLater => -weight * self.rate(),
            Playout::Won => weight * (1.0 - self.rate()),
        }
    }
}
