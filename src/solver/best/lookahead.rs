//! Scores a guess by the chance of surviving both it and what follows.
//!
//! For each number that the cell might show, the position is counted again. That gives the number's
//! chance, and the *danger* that follows it: roughly the chance of losing soon (see `danger.rs`).
//! The score is the cell's safety times the mean of 1 - danger. Take two cells:
//!
//! | cell | safety | what it shows, if it is safe | danger | score |
//! | --- | --- | --- | --- | --- |
//! | A | 0.90 | 6 times in 10, a number that proves two cells safe | 0.03 | |
//! | | | 4 times in 10, a number that leaves a guess of 20% | 0.26 | 0.90 × 0.878 = 0.79 |
//! | B | 0.88 | always a number that proves two cells safe | 0.03 | 0.88 × 0.970 = 0.85 |
//!
//! So B is the better guess, though A is safer. Near a possible 50/50, the cell's *promise* (see
//! `candidates.rs`) takes the place of its safety.
//!
//! The few cells that score nearly the best are the *finalists*. They are scored a second time, with
//! the danger judged after one more move.

use super::candidates::{self, Candidate};
use super::danger::{danger, useful_safe_cells};
use super::position::{Position, ROUNDING};
use super::threats::Threats;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;

/// A finalist's first score is at least this share of the best.
const FINALIST_SHARE: f64 = 0.97;
const MAX_FINALISTS: usize = 6;
/// A finalist's first score counts this much beside its second, as each misses things that the other sees.
const FIRST_SCORE_WEIGHT: f64 = 0.2;
/// Two moves ahead is too near to see all that a fresh start is worth. At Expert, after a 1 in the first corner, another
/// corner scores 0.011 less than a cell beside the number. Yet in playouts it wins more often, by what would be 0.007.
const FRESH_START_BONUS: f64 = 0.018;
/// How many guesses are tried for the move after a finalist.
const MAX_NEXT_GUESSES: usize = 6;

/// When the danger is judged.
#[derive(Clone, Copy)]
enum Depth {
    AfterThisMove,
    AfterNextMove,
}

struct Finalist {
    candidate: Candidate,
    first_score: f64,
}

/// The site of the best candidate. It is `None` if every candidate is dead (see `dead.rs`), or if the
/// budget runs out before any is scored.
pub fn best(position: &Position, candidates: &[Candidate], budget: &mut Budget) -> Option<usize> {
    let finalists = finalists(position, candidates, budget);
    let mut best_site = finalists.first()?.candidate.site;
    if finalists.len() == 1 {
        return Some(best_site);
    }
    let mut to_beat = 0.0;
    for finalist in finalists {
        let mut head_start = FIRST_SCORE_WEIGHT * finalist.first_score;
        if is_fresh_start(position, finalist.candidate.site) {
            head_start += FRESH_START_BONUS;
        }
        match score(
            position,
            finalist.candidate,
            to_beat - head_start,
            Depth::AfterNextMove,
            budget,
        ) {
            Ok(Some(second_score)) => {
                best_site = finalist.candidate.site;
                // A later finalist must be better by more than a rounding error.
                to_beat = second_score + head_start + ROUNDING;
            }
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    Some(best_site)
}

/// Whether only one corner of a classic board is open, and `site` is another corner.
fn is_fresh_start(position: &Position, site: usize) -> bool {
    let clues = &position.clues;
    let grid = clues.spec().grid();
    if !grid.tiling.is_classic() || clues.unknown_cells() + 1 != grid.cells() {
        return false;
    }
    let is_corner = |site: usize| grid.cells_round(clues.point(site)).count() == 3;
    is_corner(site) && clues.frontier().all(is_corner)
}

/// Gives each candidate its first score, and returns the best few, from the highest.
fn finalists(position: &Position, candidates: &[Candidate], budget: &mut Budget) -> Vec<Finalist> {
    let mut finalists = Vec::new();
    let mut cutoff = 0.0;
    for &candidate in candidates {
        match score(position, candidate, cutoff, Depth::AfterThisMove, budget) {
            Ok(Some(first_score)) => {
                cutoff = cutoff.max(FINALIST_SHARE * first_score);
                finalists.push(Finalist {
                    candidate,
                    first_score,
                });
            }
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    finalists.retain(|finalist| finalist.first_score >= cutoff);
    finalists.sort_by(|a, b| b.first_score.total_cmp(&a.first_score));
    finalists.truncate(MAX_FINALISTS);
    finalists
}

/// The candidate's score, or `None` if the cell is dead or its score is below `to_beat`.
fn score(
    position: &Position,
    candidate: Candidate,
    to_beat: f64,
    depth: Depth,
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    // The score starts at the most that it could be, and each number takes off its danger. A poor
    // cell can therefore be dropped before all its numbers are tried.
    let mut score = candidate.promise;
    let mut untried_share = 1.0;
    for number in possible_numbers(position, candidate.site) {
        if score < to_beat || untried_share < ROUNDING {
            break;
        }
        let Some(next) = position.suppose(budget, |clues| clues.reveal(candidate.site, number))?
        else {
            continue;
        };
        // This is the chance of the number, given that the cell is safe.
        let share = next.chance / candidate.safety;
        let is_dead = share > 1.0 - ROUNDING;
        if is_dead {
            return Ok(None);
        }
        let danger = match depth {
            Depth::AfterThisMove => danger(&next.position),
            Depth::AfterNextMove => danger_after_best_move(&next.position, budget)?,
        };
        untried_share -= share;
        score -= candidate.promise * share * danger;
    }
    Ok((score >= to_beat).then_some(score))
}

/// The danger of a position, judged by trying its best moves.
fn danger_after_best_move(position: &Position, budget: &mut Budget) -> Result<f64, Exhausted> {
    let safe_cells: Vec<usize> = useful_safe_cells(position).take(2).collect();
    let moves = match safe_cells[..] {
        [] => candidates::promising(position, &Threats::default()),
        [site] => vec![Candidate {
            site,
            safety: 1.0,
            promise: 1.0,
        }],
        // With two safe cells or more, the danger is too small to be worth a search.
        _ => return Ok(danger(position)),
    };
    let mut best_score = None;
    for candidate in moves.into_iter().take(MAX_NEXT_GUESSES) {
        let to_beat = best_score.unwrap_or(0.0);
        if let Some(better) = score(position, candidate, to_beat, Depth::AfterThisMove, budget)? {
            best_score = Some(better);
        }
    }
    match best_score {
        Some(score) => Ok(1.0 - score),
        None => Ok(danger(position)),
    }
}

/// The numbers that a cell might show, with the likelier ones first so that a poor cell fails early.
fn possible_numbers(position: &Position, site: usize) -> impl Iterator<Item = u8> {
    let known_mines = position
        .clues
        .directions_of(site, Status::Mine)
        .count_ones() as u8;
    let unknown_cells = position.unknown_neighbours(site).count() as u8;
    // About a quarter of the unknown cells are expected to be mines. Adding 2 rounds to the nearest.
    let likeliest = (unknown_cells + 2) / 4;
    // The counts alternate about the likeliest: one more, one fewer, two more, and so on.
    let others = (1..=unknown_cells)
        .flat_map(move |gap| [Some(likeliest + gap), likeliest.checked_sub(gap)]);
    std::iter::once(likeliest)
        .chain(others.flatten())
        .filter(move |&mines| mines <= unknown_cells)
        .map(move |mines| known_mines + mines)
}

#[cfg(test)]
mod tests {
    use crate::model::{Point, Spec, Tile, View};
    use crate::solver::best_move;

    fn move_after_a_one_in_the_corner(mines: usize) -> Point {
        let spec = Spec::new(30, 16, mines).unwrap();
        let mut tiles = vec![Tile::Covered; spec.grid().cells()];
        tiles[0] = Tile::Open(1);
        best_move(&View::new(spec, tiles)).unwrap().unwrap()
    }

    #[test]
    fn a_one_in_the_first_corner_leads_to_another_corner_unless_the_board_is_dense() {
        assert_eq!(move_after_a_one_in_the_corner(99), Point::new(0, 15));
        assert_eq!(move_after_a_one_in_the_corner(130), Point::new(2, 0));
    }
}
