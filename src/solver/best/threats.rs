//! Pairs and 2x2 blocks that will be 50/50s if a few more cells turn out to be mines.
//!
//! Half of those layouts are lost whatever is played. So a guess that fails in them, because it is
//! in the 50/50 or is one of the mines that seal it, costs less than its risk says.

use super::fifty_fifty::Swap;
use super::position::{Position, ROUNDING};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::{Clues, Status};
use rustc_hash::FxHashMap;

/// A 50/50 that needs more mines than this is too unlikely to matter.
const MAX_SEALS: usize = 2;

#[derive(Default)]
pub struct Threats {
    relief: FxHashMap<usize, f64>,
    free_pair: Option<usize>,
}

impl Threats {
    pub fn of(position: &Position, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut threats = Self::default();
        let risks: FxHashMap<usize, f64> = position.frontier().collect();
        for swap in shapes(position) {
            let Some(seals) = seals(&position.clues, &swap) else {
                continue;
            };
            let sealed = position.suppose(budget, |clues| {
                swap.mines
                    .iter()
                    .chain(&seals)
                    .for_each(|&site| clues.decide(site, true));
                swap.safe.iter().for_each(|&site| clues.decide(site, false));
            })?;
            let Some(chance) = sealed.map(|outcome| outcome.chance) else {
                continue;
            };
            let is_free = |site: &usize| {
                risks
                    .get(site)
                    .is_some_and(|risk| chance > risk * (1.0 - ROUNDING))
            };
            if swap.mines.len() == 1
                && let Some(site) = swap.cells().find(is_free)
            {
                return Ok(Self {
                    free_pair: Some(site),
                    ..threats
                });
            }
            swap.cells()
                .chain(seals)
                .for_each(|site| *threats.relief.entry(site).or_default() += chance);
        }
        Ok(threats)
    }

    /// A cell that is either safe or in a 50/50 pair, so that nothing is lost by opening it now.
    pub fn free_pair(&self) -> Option<usize> {
        self.free_pair
    }

    /// How much of a cell's risk would be lost to a 50/50 anyway.
    pub fn relief(&self, site: usize, risk: f64) -> f64 {
        self.relief
            .get(&site)
            .map_or(0.0, |relief| relief.min(risk).min(1.0 - risk))
    }
}

/// The pairs and blocks of unknown cells that touch a number.
fn shapes(position: &Position) -> impl Iterator<Item = Swap> {
    let mut corners = Vec::new();
    for (site, _) in position.frontier() {
        let [above_left, above, _, left, ..] = position.clues.neighbours(site);
        corners.extend(
            [site, left, above, above_left]
                .into_iter()
                .filter(|&site| position.is_unknown(site)),
        );
    }
    corners.sort_unstable();
    corners.dedup();
    let fits = |cells: &[usize]| {
        cells.iter().all(|&site| position.is_unknown(site))
            && !cells.iter().all(|&site| position.is_interior(site))
    };
    corners.into_iter().flat_map(move |site| {
        let [.., right, _, below, across] = position.clues.neighbours(site);
        let pair = |other| {
            fits(&[site, other]).then(|| Swap {
                mines: vec![site],
                safe: vec![other],
            })
        };
        let block = fits(&[site, right, below, across]).then(|| Swap {
            mines: vec![site, across],
            safe: vec![right, below],
        });
        [pair(right), pair(below), block].into_iter().flatten()
    })
}

/// The unknown cells that must be mines for `swap` to be a 50/50, if they are few.
fn seals(clues: &Clues, swap: &Swap) -> Option<Vec<usize>> {
    let mut seals = Vec::new();
    for site in swap.witnesses(clues) {
        if !seals.contains(&site) {
            if clues.status(site) != Status::Unknown || seals.len() == MAX_SEALS {
                return None;
            }
            seals.push(site);
        }
    }
    Some(seals)
}
