//! Makes up a layout that fits a position. Fair and strict guesses use it to move the mines without
//! changing anything that the player has seen.

use super::budget::Budget;
use super::census::sample_mines;
use super::clues::{Clues, Status};
use crate::model::{Dealer, Layout, Point, View};

/// Picks one of the layouts that fit `view` and `given`, each being equally likely. `given` pairs
/// some cells with whether they must be mines.
///
/// Returns `None` if no layout fits, if the position is too tangled to count, or if the budget runs out.
pub fn draw_layout(
    view: &View,
    given: &[(Point, bool)],
    dice: &mut Dealer,
    budget: &mut Budget,
) -> Option<Layout> {
    let grid = view.grid();
    let mut clues = Clues::of(view).ok()?;
    for &(cell, is_mine) in given {
        clues.decide(clues.site(cell), is_mine);
    }
    clues.propagate().ok()?;
    let mut mines: Vec<bool> = clues
        .all_sites()
        .map(|site| clues.status(site) == Status::Mine)
        .collect();
    for site in budget.scope(|budget| sample_mines(&clues, dice, budget))? {
        mines[grid.id(clues.point(site))] = true;
    }
    let layout = Layout::new(grid, mines).ok()?;
    // `decide` ignores a cell that was known already, so a given cell may have come out the other way.
    let fits_given = given
        .iter()
        .all(|&(cell, is_mine)| layout.is_mine(cell) == is_mine);
    fits_given.then_some(layout)
}
