//! Picks one of the layouts that fit a position, each being as likely as any other.
//!
//! It counts as a census does, and then makes its choices from the whole down to the parts, each in
//! proportion to the layouts that it leaves: first the mines of the whole frontier, then those of
//! each component, then those of each box, and last the cells themselves. `frontier.rs` says what
//! boxes and components are.

use super::board_count::{BoardCount, MAX_ATTEMPTS};
use super::tree::Tree;
use super::unknowns::Unknowns;
use crate::model::Dealer;
use crate::solver::budget::Budget;
use crate::solver::clues::Clues;
use std::rc::Rc;

/// The sites of the unknown cells that are mines in a random layout. It is `None` if no layout fits,
/// if the position cannot be counted exactly, or if the budget runs out.
pub fn sample_mines(clues: &Clues, dice: &mut Dealer, budget: &mut Budget) -> Option<Vec<usize>> {
    let unknowns = Unknowns::of(clues);
    let frontier = &unknowns.frontier;
    let mut trees = Vec::new();
    unknowns.build_trees(&mut trees, budget).ok()?;
    let count = reliable_count(&unknowns, &trees, budget)?;

    let frontier_total = dice.pick(count.weights_by_total())?;
    let component_totals = count.product.sample(frontier_total, dice)?;
    let mut mines = Vec::new();
    for (index, component) in frontier.components.iter().enumerate() {
        let box_totals = count.components[index].sample(component_totals[index], dice)?;
        for (cell_box, box_total) in frontier.boxes_of(component).iter().zip(box_totals) {
            let mut sites = frontier.sites_of(cell_box).to_vec();
            mines.extend(dice.choose(&mut sites, box_total));
        }
    }
    let interior_total = unknowns.interior.mines_given(frontier_total)?;
    let mut interior_sites: Vec<usize> = clues
        .all_sites()
        .filter(|&site| clues.is_interior(site))
        .collect();
    mines.extend(dice.choose(&mut interior_sites, interior_total));
    Some(mines)
}

/// Counts the board, and tries other weights for a mine while the count is too near to underflow.
/// The weight only scales the counts, and changes no odds (see `board_count.rs`).
fn reliable_count<'t>(
    unknowns: &Unknowns,
    trees: &'t [Rc<Tree>],
    budget: &mut Budget,
) -> Option<BoardCount<'t>> {
    let mut mine_weight = unknowns.first_mine_weight();
    for _ in 0..MAX_ATTEMPTS {
        let count = budget
            .scope(|budget| BoardCount::new(trees, unknowns.interior, mine_weight, budget))
            .ok()?;
        if count.is_reliable() {
            return Some(count);
        }
        mine_weight = count.better_mine_weight();
    }
    None
}
