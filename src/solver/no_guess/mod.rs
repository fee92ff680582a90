//! Boards that logic alone clears. `docs/no-guess.md` describes the method.

mod playthrough;

use super::budget::{Budget, Cancel, Exhausted};
use crate::model::{Dealer, FirstClick, Layout, Point, Spec};
use playthrough::Playthrough;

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
    let budget = if spec.level().is_some() { Budget::of(u64::MAX) } else { Budget::default() };
    search(spec, click, &mut Dealer::new(seed), &mut budget.until(cancel.clone()))
        .map_err(|Exhausted| NoBoard::NotFound(spec))
}

fn search(spec: Spec, click: Point, dealer: &mut Dealer, budget: &mut Budget) -> Result<Layout, Exhausted> {
    loop {
        let layout = dealer.deal(spec, FirstClick::Opening, click);
        if Playthrough::new(&layout, click).clears(budget)? {
            return Ok(layout);
        }
    }
}
