//! Deals layouts until one passes, which makes every board that can pass equally likely.

use super::playthrough::Playthrough;
use super::sealed_pair::has_sealed_pair;
use super::wish::Wish;
use crate::model::{Dealer, FirstClick, Layout};
use crate::solver::budget::{Budget, Exhausted};

/// What the budget is charged for each deal, and for each cell of it besides.
const DEAL_WORK: usize = 200;
const DEAL_WORK_PER_CELL: usize = 4;

/// The dealer's first layout that meets the wish.
///
/// If a layout is too hard to judge, the search fails. Skipping it would make a seed's board depend on the solver.
pub fn first_clearable(
    wish: Wish,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Layout, Exhausted> {
    loop {
        budget.spend(DEAL_WORK + DEAL_WORK_PER_CELL * wish.spec.grid().cells())?;
        let layout = dealer.deal(wish.spec, FirstClick::Opening, wish.click);
        // The cheap tests come first.
        if has_sealed_pair(&layout, wish.click) || !wish.accepts_bbbv_of(&layout, budget)? {
            continue;
        }
        let mut play = Playthrough::new(&layout, wish.click, budget)?;
        if play.clears(wish.grade, budget)? {
            return Ok(layout);
        }
    }
}
