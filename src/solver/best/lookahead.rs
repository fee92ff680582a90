//! Scores a guess by the chance of surviving both it and what follows, over every number that it
//! might show. Guesses that come out close are compared again, one move deeper.

use super::candidates::{self, Candidate};
use super::outlook::{danger, leads};
use super::position::{Position, ROUNDING};
use super::threats::Threats;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;

/// A finalist's first score is at least this share of the best.
const CLOSE: f64 = 0.97;
const MAX_FINALISTS: usize = 6;
/// The weight of a finalist's first score beside its second. Each is blind in its own way.
const FIRST_WEIGHT: f64 = 0.2;
/// How many guesses are tried for the move after a finalist.
const REPLIES: usize = 6;

/// Gives the danger of the position that a move leads to.
type Judge = fn(&Position, &mut Budget) -> Result<f64, Exhausted>;

/// `None` if every candidate is dead, or if the budget allows for none to be scored.
pub fn best(position: &Position, candidates: &[Candidate], budget: &mut Budget) -> Option<usize> {
    let finalists = finalists(position, candidates, budget);
    let mut best = finalists.first()?.0.site;
    let mut to_beat = 0.0;
    for &(candidate, first) in finalists.iter().filter(|_| finalists.len() > 1) {
        let credit = FIRST_WEIGHT * first;
        match score(position, candidate, to_beat - credit, after_reply, budget) {
            Ok(Some(second)) => (best, to_beat) = (candidate.site, second + credit + ROUNDING),
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    Some(best)
}

/// The best few with their scores, from the highest.
fn finalists(
    position: &Position,
    candidates: &[Candidate],
    budget: &mut Budget,
) -> Vec<(Candidate, f64)> {
    let (mut finalists, mut least) = (Vec::new(), 0.0);
    for &candidate in candidates {
        match score(position, candidate, least, at_a_glance, budget) {
            Ok(Some(score)) => {
                least = least.max(CLOSE * score);
                finalists.push((candidate, score));
            }
            Ok(None) => {}
            Err(Exhausted) => break,
        }
    }
    finalists.retain(|&(_, score)| score >= least);
    finalists.sort_by(|a, b| b.1.total_cmp(&a.1));
    finalists.truncate(MAX_FINALISTS);
    finalists
}

fn at_a_glance(position: &Position, _: &mut Budget) -> Result<f64, Exhausted> {
    Ok(danger(position))
}

/// The danger once the best next move is made too.
fn after_reply(position: &Position, budget: &mut Budget) -> Result<f64, Exhausted> {
    let replies = match leads(position).take(2).collect::<Vec<_>>()[..] {
        [] => candidates::promising(position, &Threats::default()),
        [site] => vec![Candidate {
            site,
            safety: 1.0,
            promise: 1.0,
        }],
        _ => Vec::new(),
    };
    let mut best = None;
    for reply in replies.into_iter().take(REPLIES) {
        best = score(position, reply, best.unwrap_or(0.0), at_a_glance, budget)?.or(best);
    }
    Ok(best.map_or_else(|| danger(position), |score| 1.0 - score))
}

/// `None` if the cell is dead or cannot reach `to_beat`.
fn score(
    position: &Position,
    Candidate {
        site,
        safety,
        promise,
    }: Candidate,
    to_beat: f64,
    judge: Judge,
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    // Starts from the most that it could be, and falls with each number that is tried.
    let mut score = promise;
    let mut untried = 1.0;
    for number in numbers(position, site) {
        if score < to_beat || untried < ROUNDING {
            break;
        }
        let Some(outcome) = position.suppose(budget, |clues| clues.reveal(site, number))? else {
            continue;
        };
        let share = outcome.chance / safety;
        if share > 1.0 - ROUNDING {
            return Ok(None);
        }
        untried -= share;
        score -= promise * share * judge(&outcome.position, budget)?;
    }
    Ok((score >= to_beat).then_some(score))
}

/// The numbers that a cell might show, with the likelier ones first so that a poor cell fails early.
fn numbers(position: &Position, site: usize) -> impl Iterator<Item = u8> {
    let known = position
        .clues
        .directions_of(site, Status::Mine)
        .count_ones() as u8;
    let unknown = position.unknown_neighbours(site).count() as u8;
    let likeliest = (unknown + 2) / 4;
    let mut extra: Vec<u8> = (0..=unknown).collect();
    extra.sort_by_key(|&mines| (mines.abs_diff(likeliest), mines < likeliest));
    extra.into_iter().map(move |mines| known + mines)
}
