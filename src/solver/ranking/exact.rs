//! Works out exact chances of winning, in a position that has few enough layouts to search them all.
//!
//! All layouts are equally likely, so a cell's chance is the share of them that perfect play wins after opening it.

use super::shortlist::{Candidate, outcomes};
use crate::model::Point;
use crate::solver::best::{Position, Standing, wins_of_each_cell};
use crate::solver::budget::Budget;
use rustc_hash::FxHashMap;

/// What each of the two searches here may spend. Together they leave half of the default budget for playouts.
const SEARCH_STEPS: u64 = 750_000_000;
/// A position with more layouts or unknown cells than these is beyond the endgame search.
const MAX_LAYOUTS: f64 = 20_000.5;
const MAX_UNKNOWN_CELLS: usize = 64;
/// The memory that a position takes, for each site.
const BYTES_PER_SITE: usize = 8;

/// The chance of every unknown cell, from one search. It is `None` if the position is too large, or if some cell is
/// safe, as that search would miss what a safe cell could tell.
pub fn chances_of_all_cells(
    position: &Position,
    budget: &mut Budget,
) -> Option<FxHashMap<Point, f64>> {
    if position.clues.safe().next().is_some() {
        return None;
    }
    let wins = budget.at_most(SEARCH_STEPS, |budget| wins_of_each_cell(position, budget))?;
    let layouts = possible_layouts(position);
    let chances = wins
        .into_iter()
        .map(|(cell, wins)| (cell, wins as f64 / layouts));
    Some(chances.collect())
}

/// The chance of each candidate, from a search for each. It is `None` unless all of them finish.
pub fn chances_of(
    position: &Position,
    candidates: &[Candidate],
    budget: &mut Budget,
) -> Option<Vec<f64>> {
    if position.layouts() > MAX_LAYOUTS || position.clues.unknown_cells() > MAX_UNKNOWN_CELLS {
        return None;
    }
    let clues = &position.clues;
    budget.at_most(SEARCH_STEPS, |budget| {
        // Safe cells lead to the same position in any order, so they all win equally often.
        let mut wins_of_safe_cells = 0;
        if clues.safe().next().is_some() {
            wins_of_safe_cells = best_wins(position, budget)?;
        }
        let mut chances = Vec::with_capacity(candidates.len());
        for candidate in candidates {
            let wins = if candidate.risk == 0.0 && !clues.is_untouched() {
                wins_of_safe_cells
            } else {
                wins_after(position, clues.site(candidate.cell), budget)?
            };
            chances.push(wins as f64 / possible_layouts(position));
        }
        Some(chances)
    })
}

/// How many layouts the game might have. A first click is safe, which rules out those with a mine under it.
fn possible_layouts(position: &Position) -> f64 {
    let mut layouts = position.layouts();
    if position.clues.is_untouched() {
        layouts *= 1.0 - position.interior_risk().unwrap_or(0.0);
    }
    layouts.round()
}

/// How many layouts are won by opening a cell, and playing perfectly afterwards.
fn wins_after(position: &Position, site: usize, budget: &mut Budget) -> Option<usize> {
    budget.scope(|budget| {
        let mut wins = 0;
        budget
            .hold(BYTES_PER_SITE * position.clues.site_count())
            .ok()?;
        for number in outcomes(position, site) {
            let next = position.suppose(budget, |clues| clues.reveal(site, number));
            if let Some(next) = next.ok()? {
                wins += best_wins(&next.position, budget)?;
            }
        }
        Some(wins)
    })
}

/// How many layouts perfect play wins.
fn best_wins(position: &Position, budget: &mut Budget) -> Option<usize> {
    let Some((safest, _)) = position.safest() else {
        // No cell is unknown, so just one layout is left.
        return Some(1);
    };
    let may_tell_something = |&site: &usize| position.unknown_neighbours(site).next().is_some();
    match position.clues.safe().find(may_tell_something) {
        Some(safe) => wins_after(position, safe, budget),
        None => Some(Standing::of(position, safest, budget)?.best_wins),
    }
}
