//! Judges the cells of a chord together. A chord opens them all at once, so it can be far worse than any one of them.

use super::stakes::{Ground, Kind, Stake, is_far_less};
use crate::solver::best::Position;
use crate::solver::budget::{Budget, Exhausted};

/// The chance that all the cells are safe.
///
/// Their risks depend on one another. Two cells that share a mine have a risk of 50% each, yet are never both safe. So
/// this counts the layouts that leave them all safe, and multiplies the chances if they cannot be counted exactly.
pub fn joint_survival(
    position: &Position,
    sites: &[usize],
    cells: &[Stake],
    budget: &mut Budget,
) -> f64 {
    let if_independent = cells.iter().map(|stake| 1.0 - stake.risk).product();
    if if_independent == 0.0 || risky(cells).count() < 2 {
        return if_independent;
    }
    let all_safe = position.suppose(budget, |clues| {
        for &site in sites {
            clues.decide(site, false);
        }
    });
    match all_safe {
        Ok(Some(outcome)) => outcome.chance,
        Ok(None) => 0.0,
        Err(Exhausted) => if_independent,
    }
}

/// Calls each guess a blunder. It is for a chord that no layout lets the player survive.
pub fn blame_sure_loss(cells: &mut [Stake]) {
    for stake in cells {
        if stake.kind.is_a_guess() {
            *stake = stake.judged(Kind::Blunder, Ground::Chord);
        }
    }
}

/// Calls guesses poor that would each pass alone, if their chord is survived far less often than a good guess.
pub fn blame_recklessness(cells: &mut [Stake], survival: f64, least_risk: f64) {
    // Each 50/50 has to be guessed some time, so taking several at once loses nothing.
    let has_a_fifty_fifty = cells.iter().any(|stake| stake.ground == Ground::FiftyFifty);
    if has_a_fifty_fifty || risky(cells).count() < 2 {
        return;
    }
    let chance_to_match = risky(cells)
        .map(|stake| good_chance(stake, least_risk))
        .fold(1.0, f64::min);
    if !is_far_less(survival, chance_to_match) {
        return;
    }
    for stake in cells {
        if stake.kind == Kind::ForcedGuess {
            *stake = stake.judged(Kind::PoorGuess, Ground::Chord);
        }
    }
}

/// The cells that are not proved safe.
fn risky(cells: &[Stake]) -> impl Iterator<Item = &Stake> {
    cells.iter().filter(|stake| stake.risk > 0.0)
}

/// The chance of the good guess against which this cell was measured. In an endgame it is a chance of winning, and
/// otherwise of surviving.
fn good_chance(stake: &Stake, least_risk: f64) -> f64 {
    match stake.ground {
        Ground::Endgame(standing) => standing.best_wins as f64 / standing.layouts as f64,
        Ground::Sealed(_, risk) => 1.0 - risk,
        Ground::Board => 1.0 - least_risk,
        Ground::FiftyFifty | Ground::Best(_) | Ground::Chord => 1.0 - stake.risk,
    }
}
