//! Judges a position quickly, at the point where the lookahead stops.
//!
//! A *dead* cell can show only one number, so opening it tells nothing. It counts neither as a safe
//! cell nor as a guess here.

use super::dead::is_dead;
use super::position::Position;

/// The weight of the second safest guess beside the safest. Having a good one in reserve is worth something.
const RESERVE_WEIGHT: f64 = 0.25;
/// A player with one safe cell or none is likely to be stuck again soon, which costs about this much.
/// Each further safe cell halves the cost.
const STUCK_COST: f64 = 0.06;
/// Past this many safe cells, more make no difference.
const PLENTY_OF_SAFE_CELLS: usize = 6;
/// No guess is counted as riskier than this.
const MAX_COUNTED_RISK: f64 = 0.5;

/// The safe cells whose number is not known in advance, so that opening them may tell something.
pub fn useful_safe_cells(position: &Position) -> impl Iterator<Item = usize> {
    position
        .clues
        .safe()
        .filter(|&site| !is_dead(&position.clues, site))
}

/// Estimates the chance of losing in the next few moves.
pub fn danger(position: &Position) -> f64 {
    if position.clues.unknown_cells() == 0 {
        return 0.0;
    }
    match useful_safe_cells(position)
        .take(PLENTY_OF_SAFE_CELLS)
        .count()
    {
        0 => STUCK_COST + next_guess_risk(position),
        safe_cells => STUCK_COST / f64::from(1 << (safe_cells - 1)),
    }
}

/// Blends the risks of the two safest guesses that could tell something.
fn next_guess_risk(position: &Position) -> f64 {
    let mut safest = position.interior_risk().unwrap_or(1.0);
    let mut reserve = safest;
    for (site, risk) in position.frontier() {
        if risk < reserve && !is_dead(&position.clues, site) {
            reserve = safest.max(risk);
            safest = safest.min(risk);
        }
    }
    let safest = safest.min(MAX_COUNTED_RISK);
    let reserve = reserve.min(MAX_COUNTED_RISK);
    safest + RESERVE_WEIGHT * (reserve - safest)
}
