//! Boards that logic alone clears. `docs/no-guess.md` describes the method.

mod bbbv;
mod draft;
mod playthrough;
mod rejection;
mod repair;
mod sealed;
#[cfg(test)]
mod tests;

use super::budget::{Budget, Cancel, Exhausted};
use crate::model::{Dealer, Layout, Point, Spec};
use rejection::first_clearable;
use repair::{Style, repaired};

/// Some dozens of deals at Expert's size, and more of a smaller board.
const REJECTION_STEPS: u64 = 600_000;
/// For each style of repair. A small board has few layouts to try, and is refused sooner.
const REPAIR_STEPS_PER_CELL: u64 = 200_000;
/// Enough for the largest board at Expert's density.
const MAX_EVEN_STEPS: u64 = 1_600_000_000;
const MAX_CROWDED_STEPS: u64 = 500_000_000;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoBoard {
    /// The first click is not on the board.
    #[error("the first click is off the board")]
    OffBoard,
    /// The search ended without a board. There may be none.
    #[error("found no {0} board that can be cleared without guessing: try fewer mines")]
    NotFound(Spec),
}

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
    deal_no_guess_until(spec, click, seed, &Cancel::default())
}

/// As [`deal_no_guess`], but a cancelled search soon ends with [`NoBoard::NotFound`].
pub fn deal_no_guess_until(spec: Spec, click: Point, seed: u64, cancel: &Cancel) -> Result<Layout, NoBoard> {
    if !spec.grid().contains(click) {
        return Err(NoBoard::OffBoard);
    }
    let budget = |steps| Budget::of(steps).until(cancel.clone());
    let reject = |steps| first_clearable(spec, click, &mut Dealer::new(seed), &mut budget(steps));
    let repair = |style, most: u64| {
        let steps = most.min(REPAIR_STEPS_PER_CELL * spec.grid().cells() as u64);
        repaired(spec, click, style, &mut Dealer::new(seed), &mut budget(steps))
    };
    let found = match spec.level() {
        Some(_) => reject(u64::MAX),
        None => reject(REJECTION_STEPS)
            .or_else(|_| repair(Style::Even, MAX_EVEN_STEPS))
            .or_else(|_| repair(Style::Crowded, MAX_CROWDED_STEPS)),
    };
    found.map_err(|Exhausted| NoBoard::NotFound(spec))
}
