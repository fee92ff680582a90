//! 50/50s that no later move could settle. The risk has to be taken some time, so it is best taken
//! at once, while the number that it shows may still help.

use super::position::{Position, ROUNDING};
use crate::solver::budget::Budget;
use crate::solver::clues::{Clues, Status};
use rustc_hash::FxHashSet;

/// Two sets of cells, either of which may hold the mines while the other is safe. Both are sorted.
pub struct Swap {
    pub mines: Vec<usize>,
    pub safe: Vec<usize>,
}

impl Swap {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// The other cells whose number would tell the two ways apart, leaving out known mines.
    /// A cell may come more than once.
    pub fn witnesses(&self, clues: &Clues) -> impl Iterator<Item = usize> {
        let count = |side: &[usize], sites: &[usize]| {
            sites
                .iter()
                .filter(|site| side.binary_search(site).is_ok())
                .count()
        };
        let sees = move |sites: &[usize]| (count(&self.mines, sites), count(&self.safe, sites));
        let tells = move |site: usize| {
            let (mines, safe) = sees(&clues.neighbours(site));
            mines != safe && sees(&[site]) == (0, 0)
        };
        self.cells()
            .flat_map(|cell| clues.neighbours(cell))
            .filter(move |&site| {
                !matches!(clues.status(site), Status::Mine | Status::Margin) && tells(site)
            })
    }

    /// Neither a number nor the count of mines can ever tell the two ways apart.
    fn is_sealed(&self, clues: &Clues) -> bool {
        self.mines.len() == self.safe.len() && self.witnesses(clues).next().is_none()
    }
}

/// The 50/50 that a cell is in, if no later move could settle it. Past the work budget it may be missed.
pub fn fifty_fifty_at(position: &Position, site: usize, budget: &mut Budget) -> Option<Swap> {
    if (position.risk(site) - 0.5).abs() >= ROUNDING {
        return None;
    }
    unavoidable(position, budget).find(|swap| swap.cells().any(|cell| cell == site))
}

pub fn unavoidable(position: &Position, budget: &mut Budget) -> impl Iterator<Item = Swap> {
    let mut seen = FxHashSet::default();
    let even = position
        .risks()
        .filter(|(_, risk)| (risk - 0.5).abs() < ROUNDING);
    let mut even: Vec<usize> = even.map(|(site, _)| site).collect();
    even.sort_unstable();
    (0..even.len()).filter_map(move |index| {
        let site = Some(even[index]).filter(|site| !seen.contains(site))?;
        let swap = sealed_pair(&position.clues, site)
            .or_else(|| tied_to(position, site, &even, budget))?;
        seen.extend(swap.cells());
        swap.is_sealed(&position.clues).then_some(swap)
    })
}

/// The commonest 50/50 needs no counting, which matters on a board that has thousands.
fn sealed_pair(clues: &Clues, site: usize) -> Option<Swap> {
    let clue = clues
        .open_around(site)
        .find(|&clue| clues.demand(clue) == (2, 1))?;
    let other = clues.unknown_around(clue).find(|&other| other != site)?;
    Some(Swap {
        mines: vec![site],
        safe: vec![other],
    })
    .filter(|pair| pair.is_sealed(clues))
}

/// Those of `others` that are proved one way if `site` is a mine, and the other way if it is safe.
fn tied_to(
    position: &Position,
    site: usize,
    others: &[usize],
    budget: &mut Budget,
) -> Option<Swap> {
    let mut supposing = |mine| {
        position
            .suppose(budget, |clues| clues.decide(site, mine))
            .ok()
            .flatten()
    };
    let (if_mine, if_safe) = (
        supposing(true)?.position.clues,
        supposing(false)?.position.clues,
    );
    let turning = |from, to| {
        let turns = |&other: &usize| (if_mine.status(other), if_safe.status(other)) == (from, to);
        others.iter().copied().filter(turns).collect()
    };
    Some(Swap {
        mines: turning(Status::Mine, Status::Safe),
        safe: turning(Status::Safe, Status::Mine),
    })
}
