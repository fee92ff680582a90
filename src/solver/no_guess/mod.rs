//! Boards that logic alone clears. `docs/no-guess.md` describes the method.

mod bbbv;
mod draft;
mod playthrough;
mod rejection;
mod repair;
mod sealed;
#[cfg(test)]
mod tests;
mod wish;

pub use wish::Wish;

use super::budget::{Budget, Cancel, Exhausted};
use crate::catalogue::message;
use crate::model::{BbbvRange, Dealer, Layout, Point, Spec};
use rejection::first_clearable;
use repair::{Style, repaired};
use std::fmt;

/// Some dozens of deals at Expert's size, and more of a smaller board.
const REJECTION_STEPS: u64 = 600_000;
/// For each style of repair. A small board has few layouts to try, and is refused sooner.
const REPAIR_STEPS_PER_CELL: u64 = 200_000;
/// Enough for the largest board at Expert's density.
const MAX_EVEN_STEPS: u64 = 1_600_000_000;
const MAX_CROWDED_STEPS: u64 = 500_000_000;
/// Some hundreds of thousands of Expert deals.
pub const MAX_RANGE_STEPS: u64 = 2_500_000_000;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBoard {
    /// The first click is not on the board.
    OffBoard,
    /// The search ended without a board. There may be none.
    NotFound(Spec),
    /// The same, for a board of one grade.
    NoneOfGrade(Spec),
    /// The same, for a board with a 3BV in some range.
    NoneInRange(Spec),
}

impl fmt::Display for NoBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::OffBoard => message!("dealing-off-board"),
            Self::NotFound(spec) => message!("dealing-not-found", board = spec.to_string()),
            Self::NoneOfGrade(spec) => message!("dealing-none-of-grade", board = spec.to_string()),
            Self::NoneInRange(spec) => message!("dealing-none-in-range", board = spec.to_string()),
        };
        formatter.write_str(&text)
    }
}

impl std::error::Error for NoBoard {}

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
/// If `click` is off the board, or a few seconds' work finds no board. The search never fails at a
/// standard level.
pub fn deal_no_guess(spec: Spec, click: Point, seed: u64) -> Result<Layout, NoBoard> {
    deal_wish(Wish::plain(spec, click), seed, &Cancel::default())
}

/// As [`deal_no_guess`], for a board of some grade or 3BV too. A cancelled search soon fails.
pub fn deal_wish(wish: Wish, seed: u64, cancel: &Cancel) -> Result<Layout, NoBoard> {
    let (spec, has_a_range) = (wish.spec, wish.bbbv != BbbvRange::ANY);
    if !spec.grid().contains(wish.click) {
        return Err(NoBoard::OffBoard);
    }
    let budget = |steps| Budget::of(steps).until(cancel.clone());
    let reject = |steps| first_clearable(wish, &mut Dealer::new(seed), &mut budget(steps));
    let repair = |style, most: u64| {
        let steps = most.min(REPAIR_STEPS_PER_CELL * spec.grid().cells() as u64);
        repaired(wish, style, &mut Dealer::new(seed), &mut budget(steps))
    };
    let found = match spec.level() {
        Some(_) => reject(if has_a_range {
            MAX_RANGE_STEPS
        } else {
            u64::MAX
        }),
        None => reject(if has_a_range {
            MAX_RANGE_STEPS / 8
        } else {
            REJECTION_STEPS
        })
        .or_else(|_| repair(Style::Even, MAX_EVEN_STEPS))
        .or_else(|_| repair(Style::Crowded, MAX_CROWDED_STEPS)),
    };
    found.map_err(|Exhausted| match wish.grade {
        _ if has_a_range => NoBoard::NoneInRange(spec),
        Some(_) => NoBoard::NoneOfGrade(spec),
        None => NoBoard::NotFound(spec),
    })
}
