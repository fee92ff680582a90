//! A *clue* is a number together with its neighbours that are not yet settled.

use super::proof::Number;
use crate::model::Point;
use crate::solver::clues::bits;

/// A set of cells that lie close together, with one bit for each.
///
/// Imagine the board tiled with squares of 8 by 8 cells. A cell has the bit of its place in its square, so x 9, y 2 has
/// bit `2 * 8 + 1`. Cells that are eight apart have the same bit, but no small step reads so wide an area. The patches
/// of nearby numbers can therefore be compared with `&` and `|`, with no shifting.
pub type Patch = u64;

const PATCH_SIDE: usize = 8;

/// The patch that holds only this cell.
pub fn patch_of(cell: Point) -> Patch {
    1 << (cell.y % PATCH_SIDE * PATCH_SIDE + cell.x % PATCH_SIDE)
}

/// The cells of a patch. They must all lie within three columns and rows of `centre`.
pub fn cells_of(patch: Patch, centre: Point) -> impl Iterator<Item = Point> {
    bits(patch).map(move |bit| {
        let x = coordinate_near(centre.x, bit % PATCH_SIDE);
        let y = coordinate_near(centre.y, bit / PATCH_SIDE);
        Point::new(x, y)
    })
}

/// The coordinate from `centre - 4` to `centre + 3` that has this place in its square.
fn coordinate_near(centre: usize, place: usize) -> usize {
    let half = PATCH_SIDE / 2;
    let offset_from_lowest = (place + PATCH_SIDE + half - centre % PATCH_SIDE) % PATCH_SIDE;
    centre + offset_from_lowest - half
}

/// How many cells a patch has. The type is that of [`Number::due`], with which it is compared.
pub fn size(patch: Patch) -> i8 {
    patch.count_ones() as i8
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub number: Number,
    /// The neighbours that are not known to be safe or to be mines.
    pub covered: Patch,
}

impl Clue {
    /// Where the number is.
    pub fn cell(&self) -> Point {
        self.number.cell
    }

    /// How many of its covered cells are mines.
    pub fn due(&self) -> i8 {
        self.number.due
    }

    pub fn covered_cells(&self) -> impl Iterator<Item = Point> + use<> {
        cells_of(self.covered, self.cell())
    }

    /// Whether `cell` is one of its covered cells.
    pub fn touches(&self, cell: Point) -> bool {
        self.cell().is_near(cell) && self.covered & patch_of(cell) != 0
    }

    /// Whether some of its cells are mines and some are safe, so that it settles nothing by itself.
    pub fn is_undecided(&self) -> bool {
        (1..size(self.covered)).contains(&self.due())
    }

    /// The covered cells that both clues touch. A clue shares nothing with itself.
    pub fn shared_with(&self, other: &Self) -> Patch {
        let here = self.cell();
        let there = other.cell();
        // The bits of distant clues may be equal although their cells are not.
        let is_close = here.x.abs_diff(there.x) <= 2 && here.y.abs_diff(there.y) <= 2;
        if is_close && here != there {
            self.covered & other.covered
        } else {
            0
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.shared_with(other) != 0
    }

    /// The covered cells that this clue touches and a nearby one does not.
    pub fn own_cells(&self, other: &Self) -> Patch {
        self.covered & !other.covered
    }

    /// Takes `cell` out of the clue, if it is one of its covered cells.
    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if self.touches(cell) {
            self.covered &= !patch_of(cell);
            if is_mine {
                self.number.due -= 1;
            }
        }
    }
}

pub fn numbers_of<'c>(clues: impl IntoIterator<Item = &'c Clue>) -> Vec<Number> {
    clues.into_iter().map(|clue| clue.number).collect()
}
