//! Deals until a board passes, which makes every no-guess board equally likely.

use super::playthrough::{Halt, Playthrough};
use super::sealed::has_sealed_pair;
use crate::model::{Dealer, FirstClick, Layout, Point, Spec};
use crate::solver::budget::{Budget, Exhausted};

const DEAL_STEPS: usize = 200;
const CELL_STEPS: usize = 4;

/// The dealer's first layout that deduction clears. No layout is skipped for being hard to judge.
pub fn first_clearable(
    spec: Spec,
    click: Point,
    dealer: &mut Dealer,
    budget: &mut Budget,
) -> Result<Layout, Exhausted> {
    loop {
        budget.spend(DEAL_STEPS + CELL_STEPS * spec.grid().cells())?;
        let layout = dealer.deal(spec, FirstClick::Opening, click);
        if has_sealed_pair(&layout, click) {
            continue;
        }
        match Playthrough::new(&layout, click, budget)?.advance(budget)? {
            Halt::Cleared => return Ok(layout),
            Halt::Stuck => {}
            Halt::Undecided => return Err(Exhausted),
        }
    }
}
