//! A chord opens its cells at once, so it can be far worse than any one of them.

use super::stakes::{Ground, Kind, Stake, is_far_less};
use crate::solver::Budget;
use crate::solver::best::Position;

/// The cells' risks depend on one another, so this is the share of the layouts that leave them all free.
pub fn joint_survival(
    position: &Position,
    sites: &[usize],
    cells: &[Stake],
    budget: &mut Budget,
) -> f64 {
    let as_if_independent = cells.iter().map(|stake| 1.0 - stake.risk).product();
    if as_if_independent == 0.0 || unproved(cells).count() < 2 {
        return as_if_independent;
    }
    let supposed = position.suppose(budget, |clues| {
        for &site in sites {
            clues.decide(site, false);
        }
    });
    match supposed {
        Ok(Some(outcome)) => outcome.chance,
        Ok(None) => 0.0,
        Err(_) => as_if_independent,
    }
}

/// Where no layout leaves all the cells safe, each guess among them is part of a blunder.
pub fn blame_sure_loss(cells: &mut [Stake]) {
    for stake in cells {
        if !matches!(stake.kind, Kind::Safe | Kind::Blunder) {
            *stake = Stake {
                kind: Kind::Blunder,
                ground: Ground::Chord,
                ..*stake
            };
        }
    }
}

/// Guesses that would each pass alone are poor together, if the chord is survived far less often than a good guess.
pub fn blame_recklessness(cells: &mut [Stake], survival: f64, least_risk: f64) {
    // Each 50/50 has to be guessed some time, so taking several at once loses nothing.
    let has_a_fifty_fifty = cells.iter().any(|stake| stake.ground == Ground::FiftyFifty);
    if has_a_fifty_fifty || unproved(cells).count() < 2 {
        return;
    }
    let to_match = unproved(cells)
        .map(|stake| good_chance(stake, least_risk))
        .fold(1.0, f64::min);
    if !is_far_less(survival, to_match) {
        return;
    }
    for stake in cells {
        if stake.kind == Kind::ForcedGuess {
            *stake = Stake {
                kind: Kind::PoorGuess,
                ground: Ground::Chord,
                ..*stake
            };
        }
    }
}

fn unproved(cells: &[Stake]) -> impl Iterator<Item = &Stake> {
    cells.iter().filter(|stake| stake.risk > 0.0)
}

/// The chance that a cell was measured against: of winning in an endgame, and otherwise of surviving.
fn good_chance(stake: &Stake, least_risk: f64) -> f64 {
    match stake.ground {
        Ground::Endgame(standing) => standing.best_wins as f64 / standing.layouts as f64,
        Ground::Sealed(_, risk) => 1.0 - risk,
        Ground::Board => 1.0 - least_risk,
        Ground::FiftyFifty | Ground::Best(_) | Ground::Chord => 1.0 - stake.risk,
    }
}
