//! A *clue* is a number together with its neighbours that are not yet settled.

use super::patch::Patch;
use super::proof::Number;
use crate::model::Point;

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
        self.covered.cells()
    }

    /// Whether `cell` is one of its covered cells.
    pub fn touches(&self, cell: Point) -> bool {
        self.covered.contains(cell)
    }

    /// Whether some of its cells are mines and some are safe, so that it settles nothing by itself.
    pub fn is_undecided(&self) -> bool {
        (1..self.covered.size()).contains(&self.due())
    }

    /// The covered cells that both clues touch.
    pub fn shared_with(&self, other: &Self) -> Patch {
        self.covered.and(&other.covered)
    }

    /// Whether the two clues share a covered cell. A clue does not overlap itself.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.covered.overlaps(&other.covered) && self.cell() != other.cell()
    }

    /// The covered cells that this clue touches and the other does not.
    pub fn own_cells(&self, other: &Self) -> Patch {
        self.covered.without(&other.covered)
    }

    /// Takes `cell` out of the clue, if it is one of its covered cells.
    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if self.touches(cell) {
            self.covered.remove(cell);
            if is_mine {
                self.number.due -= 1;
            }
        }
    }
}

pub fn numbers_of<'c>(clues: impl IntoIterator<Item = &'c Clue>) -> Vec<Number> {
    clues.into_iter().map(|clue| clue.number).collect()
}
