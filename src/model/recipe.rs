//! A recipe is all that it takes to deal the same board again on any computer. Nearly all recipes also hold from one
//! release to the next: see [`Recipe::lasts`]. The codes that players share are recipes, and so is the board of the
//! day.

use super::{BbbvRange, Dealer, Grade, Level, Point, Rules, Shape, Spec};

/// This is mixed into the seed of a day's board, so that no seed which a player types gives it away.
const DAY_SALT: u64 = 0xDA11_B0A2_D5EE_D000;
/// Each day has this many seeds, and a level takes the one that its number of mines names.
const SEEDS_PER_DAY: u64 = 1000;
/// The last day of the year 9999, where the calendar ends.
const LAST_DAY: i64 = 2_932_896;
pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub spec: Spec,
    pub rules: Rules,
    /// The range in which the board's 3BV, the clicks that clear it without chords, must lie.
    pub bbbv: BbbvRange,
    pub seed: u64,
    /// The cell that is opened first. The layout depends on it, unless the rules promise the first
    /// click nothing.
    pub start: Point,
}

impl Recipe {
    /// The board of `day`, which counts the days since 1970-01-01. It must be the same in every release.
    pub fn of_the_day(level: Level, day: i64) -> Self {
        let spec = level.spec();
        let first_seed_of_day = (day as u64).wrapping_mul(SEEDS_PER_DAY);
        let seed = first_seed_of_day.wrapping_add(spec.mines() as u64) ^ DAY_SALT;
        // The seed is inverted, so that the start does not use the same random numbers as the mines.
        let start_id = Dealer::new(!seed).below(spec.grid().cells());
        let start = spec.grid().point(start_id);
        Self {
            spec,
            rules: Rules::NO_GUESS,
            bbbv: BbbvRange::ANY,
            seed,
            start,
        }
    }

    /// The day whose board this is, in days since 1970-01-01. It is `None` for any other recipe.
    pub fn day(self) -> Option<i64> {
        let day = i64::try_from((self.seed ^ DAY_SALT) / SEEDS_PER_DAY).ok()?;
        let level = self.spec.level()?;
        let is_that_days_board = day <= LAST_DAY && self == Self::of_the_day(level, day);
        is_that_days_board.then_some(day)
    }

    /// Whether every release deals the same board from it. That does not hold for a no-guess board which the dealer may
    /// repair, as later releases can improve the method.
    pub fn lasts(self) -> bool {
        !self.rules.is_no_guess() || !Self::may_be_repaired(self.spec, self.rules.grade())
    }

    /// Whether a no-guess board may be made by moving the mines of a deal, as too few deals might pass as they are.
    /// That is so at a custom size. It is also so for an easy Expert board of triangles, where one number at a
    /// time hardly ever clears a deal.
    pub(crate) fn may_be_repaired(spec: Spec, grade: Option<Grade>) -> bool {
        match spec.level() {
            None => true,
            Some(Level::Beginner | Level::Intermediate) => false,
            Some(Level::Expert) => {
                grade == Some(Grade::Easy) && spec.tiling().shape == Shape::Triangle
            }
        }
    }
}
