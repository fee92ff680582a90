//! Rows, columns, and which cells touch.
//!
//! A cell is named either by its [`Point`] or by its *id*. Ids count the cells from 0 in *reading
//! order*, which is left to right and then top to bottom. On a board 8 wide, 2,1 has the id 10.

use std::fmt;

/// A cell's place, counted from 0 at the top left. Points sort by column first, which is not reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Point {
    pub(crate) fn distance_squared(self, other: Self) -> usize {
        self.x.abs_diff(other.x).pow(2) + self.y.abs_diff(other.y).pow(2)
    }

    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// Whether `other` is this cell or one of the eight round it.
    pub(crate) fn is_near(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The size of a board. It turns points into ids and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    /// How many cells the board has.
    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The id of `point`, which must be on the board.
    pub const fn id(self, point: Point) -> usize {
        point.y * self.width + point.x
    }

    pub const fn point(self, id: usize) -> Point {
        Point::new(id % self.width, id / self.width)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The ids of a cell and its neighbours, in reading order.
    pub fn block(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let Point { x, y } = self.point(id);
        let columns = x.saturating_sub(1)..(x + 2).min(self.width);
        let rows = y.saturating_sub(1)..(y + 2).min(self.height);
        rows.flat_map(move |y| columns.clone().map(move |x| y * self.width + x))
    }

    /// The ids of the cells that touch a cell, in reading order.
    pub fn neighbours(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        self.block(id).filter(move |&other| other != id)
    }
}
