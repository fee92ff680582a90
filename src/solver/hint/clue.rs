//! A number with its covered cells.

use super::proof::Number;
use crate::model::Point;
use crate::solver::clues::bits;

/// Cells that lie within eight columns and rows of each other. Each has the bit of its place in a
/// board that wraps round at eight, so that sets from nearby numbers compare without shifting.
pub type Patch = u64;

pub fn patch_of(cell: Point) -> Patch {
    1 << (cell.y % 8 * 8 + cell.x % 8)
}

/// The cells of a patch that reaches no further than three from `centre`.
pub fn cells_of(patch: Patch, centre: Point) -> impl Iterator<Item = Point> {
    let unwrap = |place: usize, near: usize| near + (place + 12 - near % 8) % 8 - 4;
    bits(patch).map(move |bit| Point::new(unwrap(bit % 8, centre.x), unwrap(bit / 8, centre.y)))
}

pub fn size(patch: Patch) -> i8 {
    patch.count_ones() as i8
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub number: Number,
    /// The neighbours that are not known to be safe or mines.
    pub covered: Patch,
}

impl Clue {
    pub fn cell(&self) -> Point {
        self.number.cell
    }

    pub fn due(&self) -> i8 {
        self.number.due
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        cells_of(self.covered, self.cell())
    }

    pub fn touches(&self, cell: Point) -> bool {
        self.cell().is_near(cell) && self.covered & patch_of(cell) != 0
    }

    /// Nothing is shared with itself.
    pub fn shared_with(&self, other: &Self) -> Patch {
        let (here, there) = (self.cell(), other.cell());
        let is_close =
            here.x.abs_diff(there.x) <= 2 && here.y.abs_diff(there.y) <= 2 && here != there;
        if is_close {
            self.covered & other.covered
        } else {
            0
        }
    }

    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if self.touches(cell) {
            self.covered &= !patch_of(cell);
            self.number.due -= i8::from(is_mine);
        }
    }
}
