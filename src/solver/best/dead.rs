//! Recognises *dead* cells. A dead cell can show only one number, so opening it tells nothing new.
//!
//! ```text
//! a b     If a is safe, the 1s put a mine on b. That is a's only unknown
//! 1 1     neighbour, so a is sure to show 1.
//! ```

use crate::solver::clues::{Clues, Directions, Status, bits};

/// Whether numbers nearby already give the total of the mines round `site`, supposing that it is safe.
///
/// That is so if its unknown neighbours can be split into sets, each of which is all that some number
/// has left. The split is made greedily, so this misses some dead cells. It never takes a live one for dead.
pub fn is_dead(clues: &Clues, site: usize) -> bool {
    let neighbours = clues.neighbours(site);
    let mut uncounted = clues.directions_of(site, Status::Unknown);
    while let Some(direction) = bits(uncounted.into()).next() {
        let counted = clues
            .open_around(neighbours[direction])
            .filter_map(|clue| directions_counted_by(clues, clue, site, &neighbours))
            .filter(|directions| directions & !uncounted == 0)
            .max();
        let Some(counted) = counted else {
            return false;
        };
        uncounted &= !counted;
    }
    true
}

/// The directions from `site` in which the other unknown cells of `clue` lie, as one bit for each. It
/// is `None` if one of those cells is not among the `neighbours` of `site`.
fn directions_counted_by(
    clues: &Clues,
    clue: usize,
    site: usize,
    neighbours: &[usize],
) -> Option<Directions> {
    let mut directions = 0;
    for cell in clues.unknown_around(clue) {
        if cell != site {
            let direction = neighbours.iter().position(|&neighbour| neighbour == cell)?;
            directions |= 1 << direction;
        }
    }
    Some(directions)
}
