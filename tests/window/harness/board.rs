//! The size of a board, and the places of its cells.

/// A cell's column and row, from 0 at the top left.
pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub columns: i32,
    pub rows: i32,
}

pub const BEGINNER: Board = Board::new(8, 8);
pub const INTERMEDIATE: Board = Board::new(16, 16);
pub const EXPERT: Board = Board::new(30, 16);

impl Board {
    pub const fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (column, row)))
    }

    /// The top left, top right, bottom left and bottom right cells.
    pub fn corners(self) -> [Cell; 4] {
        let right = self.columns - 1;
        let bottom = self.rows - 1;
        [(0, 0), (right, 0), (0, bottom), (right, bottom)]
    }
}
