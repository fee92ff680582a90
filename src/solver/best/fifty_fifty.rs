//! Finds the 50/50s that no later move could settle.
//!
//! ```text
//! a b     On a board two cells wide, one of a and b is a mine. Every cell that touches
//! 1 1     one of them touches both, so no number will ever say which.
//! ```
//!
//! Such a risk has to be taken at some time. It is best taken at once, while the number that it
//! uncovers may still help.

use super::position::{Position, ROUNDING};
use super::swap::Swap;
use crate::solver::budget::Budget;
use crate::solver::clues::{Clues, Status};
use rustc_hash::FxHashSet;

/// The 50/50 that a cell is in, if no later move could settle it. It may be missed if the budget runs out, or if the
/// odds are only estimates.
pub fn fifty_fifty_at(position: &Position, site: usize, budget: &mut Budget) -> Option<Swap> {
    if !is_even(position.risk(site)) {
        return None;
    }
    find_fifty_fifty(position, budget, |swap| swap.contains(site))
}

/// The first 50/50 in reading order that no later move could settle.
pub fn any_fifty_fifty(position: &Position, budget: &mut Budget) -> Option<Swap> {
    find_fifty_fifty(position, budget, |_| true)
}

fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < ROUNDING
}

fn find_fifty_fifty(
    position: &Position,
    budget: &mut Budget,
    is_wanted: impl Fn(&Swap) -> bool,
) -> Option<Swap> {
    let mut even_cells: Vec<usize> = position
        .risks()
        .filter(|&(_, risk)| is_even(risk))
        .map(|(site, _)| site)
        .collect();
    even_cells.sort_unstable();
    let mut seen = FxHashSet::default();
    for &site in &even_cells {
        if seen.contains(&site) {
            continue;
        }
        let swap = sealed_pair(&position.clues, site)
            .or_else(|| cells_tied_to(position, site, &even_cells, budget));
        let Some(swap) = swap else {
            continue;
        };
        if swap.is_sealed(&position.clues) && is_wanted(&swap) {
            return Some(swap);
        }
        seen.extend(swap.cells());
    }
    None
}

/// Finds the commonest 50/50, in which a number has two cells left for one mine and no other number could ever tell
/// them apart. It counts no layouts,
/// which matters on a board that has thousands of them.
fn sealed_pair(clues: &Clues, site: usize) -> Option<Swap> {
    let has_two_cells_for_one_mine = |&clue: &usize| clues.demand(clue) == (2, 1);
    let clue = clues.open_around(site).find(has_two_cells_for_one_mine)?;
    let other = clues.unknown_around(clue).find(|&other| other != site)?;
    let pair = Swap::pair(site, other);
    pair.is_sealed(clues).then_some(pair)
}

/// Those of `others` that are proved one way if `site` is a mine, and the other way if it is safe.
/// It is `None` if [`clues_supposing`] fails for either case.
fn cells_tied_to(
    position: &Position,
    site: usize,
    others: &[usize],
    budget: &mut Budget,
) -> Option<Swap> {
    let if_mine = clues_supposing(position, site, true, budget)?;
    let if_safe = clues_supposing(position, site, false, budget)?;
    let mut swap = Swap {
        mines: Vec::new(),
        safe: Vec::new(),
    };
    for &other in others {
        let statuses = (if_mine.status(other), if_safe.status(other));
        if statuses == (Status::Mine, Status::Safe) {
            swap.mines.push(other);
        } else if statuses == (Status::Safe, Status::Mine) {
            swap.safe.push(other);
        }
    }
    Some(swap)
}

/// All that can be proved once `site` is decided. It is `None` if that cannot be, or cannot be counted exactly.
fn clues_supposing(
    position: &Position,
    site: usize,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Clues> {
    match position.suppose(budget, |clues| clues.decide(site, is_mine)) {
        Ok(Some(supposed)) => Some(supposed.position.clues),
        Ok(None) | Err(_) => None,
    }
}
