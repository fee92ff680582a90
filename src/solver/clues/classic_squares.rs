//! A shortcut that holds only for squares that do not wrap.
//!
//! There every cell has its neighbours at the same offsets, in three short rows. So no table has to be looked up, and
//! the sites round a cell can be read a row at a time.

use super::link_table::{Link, Partner};
use super::numbering::Numbering;
use super::overlap::Overlap;
use super::site::{Directions, Site};
use crate::model::{Grid, Point, Shape};
use crate::solver::clues::bits;
use std::sync::LazyLock;

const DIRECTION_COUNT: usize = Shape::Square.neighbour_count();
/// Two squares can share a neighbour only if they are at most this far apart.
const REACH: usize = 2;
/// So a cell's partners lie in a block of this many columns and rows.
const SIDE: usize = 2 * REACH + 1;
/// A *place* in that block is its row times this, plus its column. A power of two is quick to divide by.
const PLACES_PER_ROW: usize = 8;

/// What the middle cell of the block shares with the cell at each place.
static OVERLAPS: LazyLock<[Overlap; SIDE * PLACES_PER_ROW]> = LazyLock::new(|| {
    let block = Grid::classic(PLACES_PER_ROW, SIDE);
    let middle = Point::new(REACH, REACH);
    std::array::from_fn(|place| Overlap::of(block, middle, block.point(place)))
});

#[derive(Clone, Debug)]
pub struct ClassicSquares {
    stride: usize,
    /// What to add to a site to reach its neighbour in each direction.
    pub offsets: [isize; DIRECTION_COUNT],
}

impl ClassicSquares {
    /// It is `None` for any other tiling.
    pub fn of(grid: Grid) -> Option<Self> {
        if !grid.tiling.is_classic() {
            return None;
        }
        let stride = Numbering::of(grid).stride;
        let steps = Shape::Square.form(Point::default()).steps;
        let offsets = std::array::from_fn(|direction| {
            let (across, down) = steps[direction];
            down * stride as isize + across
        });
        Some(Self { stride, offsets })
    }

    pub fn link(&self, direction: usize) -> Link {
        Link {
            offset: self.offsets[direction],
            // The directions are in reading order, so opposite ones are equally far from the two ends of the list.
            way_back: DIRECTION_COUNT - 1 - direction,
        }
    }

    #[inline]
    pub fn directions_where<T: Copy>(
        &self,
        by_site: &[T],
        site: usize,
        is_wanted: impl Fn(T) -> bool,
    ) -> Directions {
        let row = |centre: usize| &by_site[centre - 1..centre + 2];
        let above = row(site - self.stride);
        let beside = row(site);
        let below = row(site + self.stride);
        let around = [
            above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2],
        ];
        // This is the solver's hottest code, so each comparison becomes a bit without a branch.
        let directions = around.iter().rev().fold(0, |set: u8, &neighbour| {
            set << 1 | u8::from(is_wanted(neighbour))
        });
        directions.into()
    }

    /// For each site from `first_cell` on, the sum of its neighbours' values. The loops get vector instructions.
    pub fn sums_of_neighbours(&self, values: &[u8], first_cell: usize) -> Vec<u8> {
        let mut sums = vec![0; values.len()];
        for offset in self.offsets {
            let neighbours = &values[first_cell.wrapping_add_signed(offset)..];
            for (sum, value) in sums[first_cell..].iter_mut().zip(neighbours) {
                *sum += value;
            }
        }
        sums
    }

    /// The clues near `clue` that touch an unknown cell, in reading order. It is among them itself.
    #[inline]
    pub fn partners(&self, sites: &[Site], clue: usize) -> impl Iterator<Item = Partner> {
        let to_corner = REACH * (self.stride + 1);
        let mut places = 0;
        for row in 0..SIDE {
            let row_of_sites = &sites[clue - to_corner + row * self.stride..][..SIDE];
            for (column, site) in row_of_sites.iter().enumerate() {
                places |= u64::from(site.is_in_frontier()) << (PLACES_PER_ROW * row + column);
            }
        }
        let overlaps = &*OVERLAPS;
        bits(places).map(move |place| {
            let from_corner = place / PLACES_PER_ROW * self.stride + place % PLACES_PER_ROW;
            Partner {
                offset: from_corner as isize - to_corner as isize,
                overlap: overlaps[place],
            }
        })
    }
}
