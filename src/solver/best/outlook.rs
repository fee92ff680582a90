//! A quick judgement of a position, for where the search stops.

use super::dead::is_dead;
use super::position::Position;

/// The weight of the second safest guess. Having a good one in reserve is worth something.
const RESERVE_WEIGHT: f64 = 0.25;
/// A stuck position is likely to be stuck again, which costs about this much. So is one with a single
/// safe cell, and each further safe cell halves the cost.
const STUCK_COST: f64 = 0.06;
/// Past this many safe cells, more make no difference.
const PLENTY: usize = 6;

/// The safe cells that tell something.
pub fn leads(position: &Position) -> impl Iterator<Item = usize> {
    position
        .clues
        .safe()
        .filter(|&site| !is_dead(&position.clues, site))
}

/// Roughly, the chance of losing in the next few moves.
pub fn danger(position: &Position) -> f64 {
    if position.clues.unknown_cells() == 0 {
        return 0.0;
    }
    match leads(position).take(PLENTY).count() {
        0 => STUCK_COST + next_guess_risk(position),
        leads => STUCK_COST / f64::from(1 << (leads - 1)),
    }
}

fn next_guess_risk(position: &Position) -> f64 {
    let mut least = [position.interior_risk().unwrap_or(1.0); 2];
    for (site, risk) in position.frontier() {
        if risk < least[1] && !is_dead(&position.clues, site) {
            least = [least[0].min(risk), least[0].max(risk)];
        }
    }
    let [best, reserve] = least.map(|risk| risk.min(0.5));
    best + RESERVE_WEIGHT * (reserve - best)
}
