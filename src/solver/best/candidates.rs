//! The few cells that are worth a look ahead.

use super::dead::is_dead;
use super::fifty_fifty::Swap;
use super::position::Position;
use super::threats::Threats;

/// A candidate's promise is at least this share of the greatest.
const NEAR_BEST: f64 = 0.9;
/// How many interior cells to try, of those beside the frontier.
const OUTSKIRTS: usize = 8;
/// How much of the relief from 50/50s is believed.
const RELIEF_WEIGHT: f64 = 0.9;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub site: usize,
    pub safety: f64,
    /// Its safety and its relief from 50/50s: the most that it can score.
    pub promise: f64,
}

/// The most promising come first.
pub fn promising(position: &Position, threats: &Threats) -> Vec<Candidate> {
    let interior = position.interior_risk().into_iter();
    let interior =
        interior.flat_map(|risk| sample_interior(position).map(move |site| (site, risk)));
    let live = position
        .frontier()
        .chain(interior)
        .filter(|&(site, _)| !is_dead(&position.clues, site));
    let mut candidates: Vec<Candidate> = live
        .map(|(site, risk)| {
            let promise = 1.0 - risk + RELIEF_WEIGHT * threats.relief(site, risk);
            Candidate {
                site,
                safety: 1.0 - risk,
                promise,
            }
        })
        .collect();
    candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let least = candidates
        .first()
        .map_or(0.0, |best| NEAR_BEST * best.promise);
    candidates.retain(|candidate| candidate.promise >= least);
    candidates
}

/// The cells of a 50/50.
pub fn sides(swap: &Swap) -> Vec<Candidate> {
    swap.cells()
        .map(|site| Candidate {
            site,
            safety: 0.5,
            promise: 0.5,
        })
        .collect()
}

/// Interior cells are equally safe, and those with few interior neighbours tell the most.
/// Away from the frontier one stands for all: the nearest, whose opening is likeliest to reach it.
fn sample_interior(position: &Position) -> impl Iterator<Item = usize> {
    let (mut outskirts, mut remote) = (Vec::new(), None);
    let anchor = position
        .frontier()
        .next()
        .map(|(site, _)| position.clues.point(site))
        .unwrap_or_default();
    for site in position.interior() {
        let unknown = position.unknown_neighbours(site).count();
        let interior = position
            .unknown_neighbours(site)
            .filter(|&other| position.is_interior(other))
            .count();
        if interior < unknown {
            outskirts.push(((interior, unknown), site));
        } else if unknown > 0 && remote.is_none_or(|((fewest, _), _)| unknown <= fewest) {
            let ranked = (
                (unknown, position.clues.point(site).distance_squared(anchor)),
                site,
            );
            remote = Some(remote.map_or(ranked, |best| ranked.min(best)));
        }
    }
    outskirts.sort_unstable();
    let outskirts = outskirts.into_iter().take(OUTSKIRTS).map(|(_, site)| site);
    remote.map(|(_, site)| site).into_iter().chain(outskirts)
}
