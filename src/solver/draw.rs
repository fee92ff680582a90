//! Makes up a layout that fits a position.

use super::Budget;
use super::census::Census;
use super::clues::{Clues, Status};
use crate::model::{Dealer, Layout, Point, View};

/// One of the layouts that fit `view` and have a mine, or none, on each cell of `given`. All are equally
/// likely. `None` if there is none, or the budget runs out.
pub fn draw_layout(
    view: &View,
    given: &[(Point, bool)],
    dice: &mut Dealer,
    budget: &mut Budget,
) -> Option<Layout> {
    let (mut clues, grid) = (Clues::of(view).ok()?, view.grid());
    given
        .iter()
        .for_each(|&(cell, is_mine)| clues.decide(clues.site(cell), is_mine));
    clues.propagate().ok()?;
    let mut mines: Vec<bool> = clues
        .all_sites()
        .map(|site| clues.status(site) == Status::Mine)
        .collect();
    for site in budget.scope(|budget| Census::draw(&clues, dice, budget))? {
        mines[grid.id(clues.point(site))] = true;
    }
    let layout = Layout::new(grid, mines).ok()?;
    given
        .iter()
        .all(|&(cell, is_mine)| layout.is_mine(cell) == is_mine)
        .then_some(layout)
}
