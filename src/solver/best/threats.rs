//! Finds the pairs, and the 2x2 blocks of squares, that will be 50/50s if a few more cells turn out to be mines.
//!
//! Such a pair or block is a *threat*, and the mines that would close it off are its *seals*. Half of the
//! layouts in which it is sealed are lost however one plays. A guess on the threat or on a seal fails
//! mostly in those same layouts, so it costs less than its risk says. The difference is its *relief*.

use super::position::{Position, ROUNDING};
use super::small_swaps::small_swaps;
use super::swap::Swap;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::{Clues, Status};
use rustc_hash::FxHashMap;

/// A 50/50 that needs more mines than this to seal it is too unlikely to matter.
const MAX_SEALS: usize = 2;

#[derive(Default)]
pub struct Threats {
    /// For each site, the chance of a loss to a 50/50 that the cell is in or would seal.
    relief: FxHashMap<usize, f64>,
    free_pair: Option<usize>,
}

impl Threats {
    /// Looks for threats. It stops early at a [`Self::free_pair`], as that decides the move.
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut threats = Self::default();
        let risks: FxHashMap<usize, f64> = position.frontier().collect();
        for swap in small_swaps(position) {
            let Some(seals) = seals(&position.clues, &swap) else {
                continue;
            };
            // Only one of the two ways is supposed, so this is the chance of the half that is lost.
            let Some(sealed) = position.suppose(budget, |clues| seal(clues, &swap, &seals))? else {
                continue;
            };
            // If that accounts for all of a cell's risk, the cell is a mine only within the 50/50.
            let is_free = |site: &usize| {
                risks
                    .get(site)
                    .is_some_and(|risk| sealed.chance > risk * (1.0 - ROUNDING))
            };
            let is_pair = swap.mines.len() == 1;
            if is_pair && let Some(site) = swap.cells().find(is_free) {
                threats.free_pair = Some(site);
                break;
            }
            for site in swap.cells().chain(seals) {
                *threats.relief.entry(site).or_default() += sealed.chance;
            }
        }
        Ok(threats)
    }

    /// A cell that is either safe or in a 50/50 pair, so that nothing is lost by opening it now.
    pub fn free_pair(&self) -> Option<usize> {
        self.free_pair
    }

    /// How much of a cell's `risk` would be lost to a 50/50 anyway.
    pub fn relief(&self, site: usize, risk: f64) -> f64 {
        match self.relief.get(&site) {
            Some(relief) => relief.min(risk).min(1.0 - risk),
            None => 0.0,
        }
    }
}

/// Records that the seals are mines, and that the threat lies in the first of its two ways.
fn seal(clues: &mut Clues, swap: &Swap, seals: &[usize]) {
    for &site in swap.mines.iter().chain(seals) {
        clues.decide(site, true);
    }
    for &site in &swap.safe {
        clues.decide(site, false);
    }
}

/// The unknown cells that must be mines for `swap` to be a 50/50. It is `None` if they are too many,
/// or if a cell that is known to be safe can tell the two ways apart.
fn seals(clues: &Clues, swap: &Swap) -> Option<Vec<usize>> {
    let mut seals = Vec::new();
    for site in swap.witnesses(clues) {
        if seals.contains(&site) {
            continue;
        }
        if clues.status(site) != Status::Unknown || seals.len() == MAX_SEALS {
            return None;
        }
        seals.push(site);
    }
    Some(seals)
}
