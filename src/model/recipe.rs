//! All that it takes to deal a board again, anywhere.

use super::{BbbvRange, Dealer, Level, Point, Rules, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub spec: Spec,
    pub rules: Rules,
    pub bbbv: BbbvRange,
    pub seed: u64,
    /// The first cell, on which the layout depends.
    pub start: Point,
}

impl Recipe {
    /// The board of a day, counted from 1970-01-01. It must be the same in every release.
    pub fn of_the_day(level: Level, day: i64) -> Self {
        let spec = level.spec();
        let seed = (day as u64).wrapping_mul(1000).wrapping_add(spec.mines() as u64) ^ 0xDA11_B0A2_D5EE_D000;
        let start = spec.grid().point(Dealer::new(!seed).below(spec.grid().cells()));
        Self { spec, rules: Rules::NO_GUESS, bbbv: BbbvRange::ANY, seed, start }
    }

    /// Whether every release deals the same board from it. Other no-guess boards may be repaired,
    /// in ways that are free to improve.
    pub fn lasts(self) -> bool {
        !self.rules.is_no_guess() || self.spec.level().is_some()
    }
}
