//! Deals boards that logic alone clears. `docs/programmers/no-guess.md` says what a seed promises.
//!
//! There are two methods. `rejection` deals layouts until one passes, which favours no board over another but is
//! hopeless where few pass. Where `Recipe::may_be_repaired` allows it, `repair` then takes over, and moves the mines of
//! a layout until it passes. Both test a layout with a `playthrough`.

mod bbbv;
mod classic_window;
mod draft;
mod no_board;
mod playthrough;
mod rejection;
mod repair;
mod sealed_pair;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tiling_tests;
mod wish;

pub use no_board::NoBoard;
pub use wish::Wish;

use super::budget::{Budget, Cancel, Exhausted};
use crate::model::{Dealer, Layout, Point, Recipe, Spec};
use rejection::first_clearable;
use repair::{RepairStyle, repaired_deal};

/// The budget for rejection on a custom board. It pays for some dozens of deals at Expert's size.
const REJECTION_STEPS: u64 = 600_000;
/// The budget for finding a 3BV in a range. It pays for some hundreds of thousands of Expert deals.
pub const MAX_RANGE_STEPS: u64 = 2_500_000_000;
/// A custom board gets less for that, as repair is still to come.
const CUSTOM_RANGE_STEPS: u64 = MAX_RANGE_STEPS / 8;
/// The budget for each style of repair grows with the board, as a small board has few layouts to try.
const REPAIR_STEPS_PER_CELL: u64 = 200_000;
/// The most that even repair gets. It is enough for the largest board at Expert's density.
const MAX_EVEN_STEPS: u64 = 1_600_000_000;
/// The most that crowded repair gets.
const MAX_CROWDED_STEPS: u64 = 500_000_000;

/// Deals a board that certain deductions, the count of mines included, clear from `click`.
///
/// The first click is a zero wherever the mines leave room for one. At the standard levels every
/// such board is equally likely, and a seed gives the same one in every release. At other sizes a
/// seed's board may change between releases.
///
/// ```
/// use minesweeper::{Level, Point, deal_no_guess};
///
/// let layout = deal_no_guess(Level::Expert.spec(), Point::new(3, 3), 7)?;
/// assert!(!layout.is_mine(Point::new(3, 4)));
/// # Ok::<(), minesweeper::NoBoard>(())
/// ```
///
/// # Errors
///
/// It fails if `click` is off the board, or a few seconds' work finds no board. The search never fails at a
/// standard level.
pub fn deal_no_guess(spec: Spec, click: Point, seed: u64) -> Result<Layout, NoBoard> {
    deal_wish(Wish::plain(spec, click), seed, &Cancel::default())
}

/// Does as [`deal_no_guess`] does, and also meets a wish for a grade or a 3BV. A cancelled search soon fails.
pub fn deal_wish(wish: Wish, seed: u64, cancel: &Cancel) -> Result<Layout, NoBoard> {
    if !wish.spec.grid().contains(wish.click) {
        return Err(NoBoard::OffBoard);
    }
    match search(wish, seed, cancel) {
        Ok(layout) => Ok(layout),
        Err(Exhausted) if wish.limits_bbbv() => Err(NoBoard::NoneInRange(wish.spec)),
        Err(Exhausted) if wish.grade.is_some() => Err(NoBoard::NoneOfGrade(wish.spec)),
        Err(Exhausted) => Err(NoBoard::NotFound(wish.spec)),
    }
}

/// Tries each method in turn. Each has a budget of its own, and starts afresh from the seed.
fn search(wish: Wish, seed: u64, cancel: &Cancel) -> Result<Layout, Exhausted> {
    let budget_of = |steps| Budget::of(steps).until(cancel.clone());

    // A board that is never repaired has a seed that gives the same board in every release.
    if !Recipe::may_be_repaired(wish.spec, wish.grade) {
        let steps = if wish.limits_bbbv() {
            MAX_RANGE_STEPS
        } else {
            u64::MAX
        };
        return first_clearable(wish, &mut Dealer::new(seed), &mut budget_of(steps));
    }

    let steps = if wish.limits_bbbv() {
        CUSTOM_RANGE_STEPS
    } else {
        REJECTION_STEPS
    };
    if let Ok(layout) = first_clearable(wish, &mut Dealer::new(seed), &mut budget_of(steps)) {
        return Ok(layout);
    }

    let steps_for_size = REPAIR_STEPS_PER_CELL * wish.spec.grid().cells() as u64;
    for (style, max_steps) in [
        (RepairStyle::Even, MAX_EVEN_STEPS),
        (RepairStyle::Crowded, MAX_CROWDED_STEPS),
    ] {
        let mut budget = budget_of(steps_for_size.min(max_steps));
        if let Ok(layout) = repaired_deal(wish, style, &mut Dealer::new(seed), &mut budget) {
            return Ok(layout);
        }
    }
    Err(Exhausted)
}
