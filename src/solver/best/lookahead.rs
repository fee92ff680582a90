//! Scores a guess by the chance of surviving both it and the move after it.

use super::candidates::Candidate;
use super::dead::is_dead;
use super::position::{Position, ROUNDING};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;

/// The weight of the second safest next move. Having a good one in reserve is worth something.
const RESERVE_WEIGHT: f64 = 0.2;
/// Breaks ties in favour of a guess that leads to a safe cell.
const PROGRESS_BONUS: f64 = 0.001;

/// `None` if every cell is dead, or if the budget allows for none to be scored.
pub fn best(position: &Position, candidates: &[Candidate], budget: &mut Budget) -> Option<usize> {
    let (mut best, mut to_beat) = (None, 0.0);
    for &candidate in candidates {
        match score(position, candidate, to_beat, budget) {
            Ok(Some(score)) => (best, to_beat) = (Some(candidate.site), score + ROUNDING),
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    best
}

/// `None` if the cell is dead or cannot reach `to_beat`.
fn score(
    position: &Position,
    Candidate { site, safety, promise }: Candidate,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    // Starts from the most that it could be, and falls with each number that is tried.
    let mut score = promise;
    let mut untried = 1.0;
    for number in numbers(position, site) {
        if score < to_beat || untried < ROUNDING {
            break;
        }
        let Some(outcome) = position.suppose(budget, |clues| clues.reveal(site, number))? else { continue };
        let share = outcome.chance / safety;
        if share > 1.0 - ROUNDING {
            return Ok(None);
        }
        untried -= share;
        score -= promise * share * next_risk(&outcome.position);
    }
    Ok((score >= to_beat).then_some(score))
}

/// The numbers that a cell might show, with the likelier ones first so that a poor cell fails early.
fn numbers(position: &Position, site: usize) -> impl Iterator<Item = u8> {
    let known = position.clues.directions_of(site, Status::Mine).count_ones() as u8;
    let unknown = position.unknown_neighbours(site).count() as u8;
    let likeliest = (unknown + 2) / 4;
    let mut extra: Vec<u8> = (0..=unknown).collect();
    extra.sort_by_key(|&mines| (mines.abs_diff(likeliest), mines < likeliest));
    extra.into_iter().map(move |mines| known + mines)
}

/// The risk of the next move that tells something.
fn next_risk(position: &Position) -> f64 {
    let clues = &position.clues;
    if clues.unknown_cells() == 0 || clues.safe().any(|site| !is_dead(clues, site)) {
        return 0.0;
    }
    let mut least = [position.interior_risk().unwrap_or(1.0); 2];
    for (site, risk) in position.frontier() {
        if risk < least[1] && !is_dead(clues, site) {
            least = [least[0].min(risk), least[0].max(risk)];
        }
    }
    let [best, reserve] = least.map(|risk| risk.min(0.5));
    best + RESERVE_WEIGHT * (reserve - best) + PROGRESS_BONUS
}
