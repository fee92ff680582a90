//! A *patch* is a set of cells that one number touches, or a part of that set.
//!
//! It simply lists its cells, so it knows nothing of their shape, nor of whether the board wraps.

use crate::model::{Point, Shape};

/// A [`Point`] in a quarter of the room, as patches are copied often. No board has a side that is too long for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PackedPoint {
    x: u16,
    y: u16,
}

impl PackedPoint {
    fn of(cell: Point) -> Self {
        Self {
            x: cell.x as u16,
            y: cell.y as u16,
        }
    }

    fn unpacked(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Patch {
    /// Only the first `count` of these are in use.
    slots: [PackedPoint; Shape::MOST_NEIGHBOURS],
    count: u8,
    /// The columns that have a cell of the patch, and the rows that do. Most patches lie far apart, and these show that
    /// at once.
    columns: Lines,
    rows: Lines,
}

/// A set of columns, or of rows. Those that are 32 apart have the same bit, so it may seem to hold more than it does.
type Lines = u32;

fn line(index: u16) -> Lines {
    1 << (u32::from(index) % Lines::BITS)
}

impl Patch {
    /// Adds a cell, unless the patch has it already.
    pub fn insert(&mut self, cell: Point) {
        if !self.contains(cell) {
            self.push(PackedPoint::of(cell));
        }
    }

    fn push(&mut self, cell: PackedPoint) {
        self.slots[usize::from(self.count)] = cell;
        self.count += 1;
        self.columns |= line(cell.x);
        self.rows |= line(cell.y);
    }

    fn packed_cells(&self) -> &[PackedPoint] {
        &self.slots[..usize::from(self.count)]
    }

    /// Puts the cells in the order of [`listing_order`]. Every patch that is taken from this one keeps that order.
    pub fn sort(&mut self) {
        self.slots[..usize::from(self.count)]
            .sort_unstable_by_key(|cell| listing_order(cell.unpacked()));
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        let in_use = self.slots.into_iter().take(self.count.into());
        in_use.map(PackedPoint::unpacked)
    }

    /// How many cells it has. The type is that of a number's `due`, with which it is compared.
    pub fn size(&self) -> i8 {
        self.count as i8
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.has(PackedPoint::of(cell))
    }

    fn has(&self, cell: PackedPoint) -> bool {
        let may_have_it = self.columns & line(cell.x) != 0 && self.rows & line(cell.y) != 0;
        may_have_it && self.packed_cells().contains(&cell)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let may_overlap = self.columns & other.columns != 0 && self.rows & other.rows != 0;
        may_overlap && self.packed_cells().iter().any(|&cell| other.has(cell))
    }

    /// The cells that are in both patches.
    pub fn and(&self, other: &Self) -> Self {
        self.only(|cell| other.has(cell))
    }

    /// The cells that are in this patch and not in the other.
    pub fn without(&self, other: &Self) -> Self {
        self.only(|cell| !other.has(cell))
    }

    pub fn remove(&mut self, cell: Point) {
        *self = self.only(|other| other != PackedPoint::of(cell));
    }

    fn only(&self, is_kept: impl Fn(PackedPoint) -> bool) -> Self {
        let mut kept = Self::default();
        for &cell in self.packed_cells() {
            if is_kept(cell) {
                kept.push(cell);
            }
        }
        kept
    }
}

/// The order in which a step lists its cells. It is reading order, but starts again at every eighth column and row.
///
/// It decides between proofs that are equally simple. The drill of a seed depends on that, so it must never change.
pub fn listing_order(cell: Point) -> impl Ord {
    (cell.y % 8 * 8 + cell.x % 8, cell)
}
