//! Lists the small groups of unknown cells that could turn into 50/50s. `threats.rs` finds out which of them are near to it.

use super::position::Position;
use super::swap::Swap;
use crate::model::Shape;

/// The groups in which some cell touches a number, in reading order.
pub fn small_swaps(position: &Position) -> Vec<Swap> {
    match Squares::of(position) {
        Some(squares) => squares.pairs_and_blocks(),
        None => touching_pairs(position),
    }
}

/// Every two unknown cells that touch each other, of which one touches a number.
fn touching_pairs(position: &Position) -> Vec<Swap> {
    let mut pairs = Vec::new();
    for (site, _) in position.frontier() {
        for other in position.unknown_neighbours(site) {
            pairs.push([site.min(other), site.max(other)]);
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    let swaps = pairs
        .into_iter()
        .map(|[first, second]| Swap::pair(first, second));
    swaps.collect()
}

/// A position whose cells are squares, on a board that may wrap. Two squares that meet only at a corner have too few
/// neighbours in common to be worth a look, but four in a block have enough.
struct Squares<'p>(&'p Position);

impl<'p> Squares<'p> {
    fn of(position: &'p Position) -> Option<Self> {
        let is_of_squares = position.clues.spec().tiling().shape == Shape::Square;
        is_of_squares.then_some(Self(position))
    }

    fn neighbours(&self, site: usize) -> [usize; Shape::Square.neighbour_count()] {
        let neighbours = self.0.clues.neighbours(site);
        std::array::from_fn(|direction| neighbours[direction])
    }

    fn pairs_and_blocks(&self) -> Vec<Swap> {
        let mut top_left_cells = Vec::new();
        for (site, _) in self.0.frontier() {
            let [above_left, above, _, left, ..] = self.neighbours(site);
            for corner in [site, left, above, above_left] {
                if self.0.is_unknown(corner) {
                    top_left_cells.push(corner);
                }
            }
        }
        top_left_cells.sort_unstable();
        top_left_cells.dedup();

        let mut swaps = Vec::new();
        for site in top_left_cells {
            let [.., right, _, below, below_right] = self.neighbours(site);
            swaps.extend(self.swap_of(&[site], &[right]));
            swaps.extend(self.swap_of(&[site], &[below]));
            swaps.extend(self.swap_of(&[site, below_right], &[right, below]));
        }
        swaps
    }

    /// It is `None` unless all the cells are unknown, and one of them touches a number.
    fn swap_of(&self, mines: &[usize], safe: &[usize]) -> Option<Swap> {
        let cells = || mines.iter().chain(safe);
        let is_unknown = cells().all(|&cell| self.0.is_unknown(cell));
        if !is_unknown || cells().all(|&cell| self.0.is_interior(cell)) {
            return None;
        }
        let mut swap = Swap {
            mines: mines.to_vec(),
            safe: safe.to_vec(),
        };
        // A block that crosses an edge has its sites out of order.
        swap.mines.sort_unstable();
        swap.safe.sort_unstable();
        Some(swap)
    }
}
