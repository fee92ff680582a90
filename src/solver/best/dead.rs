//! A *dead* cell can show only one number, so opening it tells nothing.

use crate::solver::clues::{Clues, Status, bits};

/// Whether numbers nearby already give the total of the mines round `site`, supposing that it is safe.
/// This is a quick test that misses some dead cells, and never takes a live one for dead.
pub fn is_dead(clues: &Clues, site: usize) -> bool {
    let neighbours = clues.neighbours(site);
    // The directions from `site` of a number's other unknown cells, if they all touch `site`.
    let within_reach = |clue: usize| {
        clues
            .unknown_around(clue)
            .filter(|&cell| cell != site)
            .try_fold(0_u8, |set, cell| {
                neighbours
                    .iter()
                    .position(|&neighbour| neighbour == cell)
                    .map(|direction| set | 1 << direction)
            })
    };
    let mut uncounted = clues.directions_of(site, Status::Unknown);
    while let Some(direction) = bits(uncounted.into()).next() {
        let sets = clues
            .open_around(neighbours[direction])
            .filter_map(within_reach);
        let Some(counted) = sets.filter(|set| set & !uncounted == 0).max() else {
            return false;
        };
        uncounted &= !counted;
    }
    true
}
