//! Lists the small groups of unknown cells that could turn into 50/50s. `threats.rs` finds out which of them are near to it.

use super::position::Position;
use super::swap::Swap;
use crate::model::Shape;

/// The groups in which some cell touches a number, in reading order. They are made one at a time, as a list of those on
/// the largest board would take a gigabyte.
pub fn small_swaps(position: &Position) -> Box<dyn Iterator<Item = Swap> + '_> {
    match Squares::of(position) {
        Some(squares) => Box::new(squares.pairs_and_blocks()),
        None => Box::new(touching_pairs(position)),
    }
}

/// Every two unknown cells that touch each other, of which one touches a number.
fn touching_pairs(position: &Position) -> impl Iterator<Item = Swap> {
    let site_count = position.clues.site_count();
    let mut touches_a_number = vec![false; site_count];
    let mut is_in_a_pair = vec![false; site_count];
    for (site, _) in position.frontier() {
        touches_a_number[site] = true;
        for other in position.unknown_neighbours(site) {
            is_in_a_pair[site] = true;
            is_in_a_pair[other] = true;
        }
    }
    let firsts = (0..site_count).filter(move |&site| is_in_a_pair[site]);
    firsts.flat_map(move |first| {
        let mut seconds: Vec<usize> = position
            .unknown_neighbours(first)
            .filter(|&second| second > first)
            .filter(|&second| touches_a_number[first] || touches_a_number[second])
            .collect();
        seconds.sort_unstable();
        seconds
            .into_iter()
            .map(move |second| Swap::pair(first, second))
    })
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

    fn pairs_and_blocks(self) -> impl Iterator<Item = Swap> {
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

        top_left_cells
            .into_iter()
            .flat_map(move |site| self.swaps_at(site))
            .flatten()
    }

    /// The pair across, the pair down and the block that have `site` at their top left.
    fn swaps_at(&self, site: usize) -> [Option<Swap>; 3] {
        let [.., right, _, below, below_right] = self.neighbours(site);
        [
            self.swap_of(&[site], &[right]),
            self.swap_of(&[site], &[below]),
            self.swap_of(&[site, below_right], &[right, below]),
        ]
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
