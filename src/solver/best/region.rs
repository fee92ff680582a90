//! Finds a part of the board that is small enough to be played perfectly.

use super::endgame::Endgame;
use super::layouts::{Layouts, MAX_CELLS};
use super::merit::Merit;
use super::position::{Position, ROUNDING};
use crate::solver::budget::Budget;
use rustc_hash::{FxHashMap, FxHashSet};

/// With more layouts than this, the search seldom finishes within its budget.
pub const MAX_LAYOUTS: usize = 20_000;

/// The perfect move in a sealed region, or else on the whole board.
pub fn solve_any(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    sealed(position)
        .chain(whole(position))
        .find_map(|(sites, mines)| {
            let layouts = Layouts::list(&position.clues, &sites, mines, MAX_LAYOUTS, budget)?;
            let (cell, wins) = Endgame::new(&layouts, budget).best().ok()?;
            Some((
                sites[cell?],
                Merit::Endgame {
                    wins,
                    layouts: layouts.mines.len(),
                },
            ))
        })
}

/// All the unknown cells and their mines, if they have few enough layouts.
pub fn whole(position: &Position) -> Option<(Vec<usize>, usize)> {
    (position.layouts() <= MAX_LAYOUTS as f64).then(|| {
        (
            position.risks().map(|(site, _)| site).collect(),
            position.clues.mines_left(),
        )
    })
}

/// The small regions that no number ties to the rest and that hold a known number of mines, with
/// that number. Each is a game of its own.
fn sealed(position: &Position) -> impl Iterator<Item = (Vec<usize>, usize)> {
    let risks: FxHashMap<usize, f64> = position.frontier().collect();
    let mut seen = FxHashSet::default();
    position.frontier().filter_map(move |(start, _)| {
        let sites = region(position, start, &mut seen)?;
        let risk = |site| risks.get(site).copied().or(position.interior_risk());
        let expected: f64 = sites.iter().filter_map(risk).sum();
        let is_whole = (expected - expected.round()).abs() < ROUNDING;
        (is_whole && sites.len() < position.clues.unknown_cells())
            .then(|| (sites, expected.round() as usize))
    })
}

/// The unknown cells that are joined to `start` by touching or by sharing a number. It is `None` if
/// they are too many, or if they were met before.
fn region(position: &Position, start: usize, seen: &mut FxHashSet<usize>) -> Option<Vec<usize>> {
    let clues = &position.clues;
    let mut sites = seen.insert(start).then(|| vec![start])?;
    let mut visited = 0;
    while let Some(&site) = sites.get(visited) {
        visited += 1;
        let sharing = clues
            .open_around(site)
            .flat_map(|clue| clues.unknown_around(clue));
        for other in sharing.chain(position.unknown_neighbours(site)) {
            if !sites.contains(&other) {
                if sites.len() == MAX_CELLS || !seen.insert(other) {
                    return None;
                }
                sites.push(other);
            }
        }
    }
    Some(sites)
}
