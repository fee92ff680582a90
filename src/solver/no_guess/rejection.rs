//! Deals until a board passes, which makes every no-guess board equally likely.

use super::playthrough::Playthrough;
use super::sealed::has_sealed_pair;
use super::wish::Wish;
use crate::model::{Dealer, FirstClick, Layout};
use crate::solver::budget::{Budget, Exhausted};

const DEAL_STEPS: usize = 200;
const CELL_STEPS: usize = 4;

/// The dealer's first layout that deduction clears. No layout is skipped for being hard to judge.
pub fn first_clearable(
    wish: Wish,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Layout, Exhausted> {
    let Wish {
        spec, click, grade, ..
    } = wish;
    loop {
        budget.spend(DEAL_STEPS + CELL_STEPS * spec.grid().cells())?;
        let layout = dealer.deal(spec, FirstClick::Opening, click);
        if !has_sealed_pair(&layout, click)
            && wish.has_its_bbbv(&layout, budget)?
            && Playthrough::new(&layout, click, budget)?.clears(grade, budget)?
        {
            return Ok(layout);
        }
    }
}
