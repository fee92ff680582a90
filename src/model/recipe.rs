//! All that it takes to deal a board again, anywhere.

use super::{BbbvRange, Dealer, Level, Point, Rules, Spec};

const DAY_SALT: u64 = 0xDA11_B0A2_D5EE_D000;
/// The last day of the year 9999, where the calendar ends.
const LAST_DAY: i64 = 2_932_896;
pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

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
        let seed = (day as u64)
            .wrapping_mul(1000)
            .wrapping_add(spec.mines() as u64)
            ^ DAY_SALT;
        let start = spec
            .grid()
            .point(Dealer::new(!seed).below(spec.grid().cells()));
        Self {
            spec,
            rules: Rules::NO_GUESS,
            bbbv: BbbvRange::ANY,
            seed,
            start,
        }
    }

    /// The day whose board this is, if it is one.
    pub fn day(self) -> Option<i64> {
        let day = i64::from(i32::try_from((self.seed ^ DAY_SALT) / 1000).ok()?);
        (day <= LAST_DAY && self == Self::of_the_day(self.spec.level()?, day)).then_some(day)
    }

    /// Whether every release deals the same board from it. Other no-guess boards may be repaired,
    /// in ways that are free to improve.
    pub fn lasts(self) -> bool {
        !self.rules.is_no_guess() || self.spec.level().is_some()
    }
}
