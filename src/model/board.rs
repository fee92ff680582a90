//! The linked cells, and the flood fill that walks them.

use super::cell::Cell;
use super::{Arena, Grid, Layout, Point, Tile};
use std::collections::VecDeque;

pub struct Board<'a> {
    grid: Grid,
    cells: &'a [Cell<'a>],
}

impl<'a> Board<'a> {
    pub fn new(arena: &'a Arena<'a>, grid: Grid) -> Self {
        let cells = arena.cells(grid.cells());
        for (id, cell) in cells.iter().enumerate() {
            cell.link(grid.neighbours(id).map(|other| &cells[other]));
        }
        Self { grid, cells }
    }

    pub fn lay(&self, layout: &Layout) {
        assert_eq!(layout.grid(), self.grid);
        for (cell, &mine) in self.cells.iter().zip(layout.mines()) {
            cell.mine.set(mine);
        }
    }

    pub fn cell(&self, point: Point) -> Option<&'a Cell<'a>> {
        self.grid.contains(point).then(|| &self.cells[self.grid.id(point)])
    }

    pub fn cover(&self) {
        self.cells.iter().for_each(|cell| cell.tile.set(Tile::Covered));
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().map(|cell| cell.tile.get())
    }

    /// A cell's place follows from its address, so it need not store one.
    pub fn point_of(&self, cell: &Cell<'a>) -> Point {
        self.grid.point(self.cells.element_offset(cell).expect("the cell is on this board"))
    }

    /// Opens a safe cell and spreads from each zero. Returns how many cells opened.
    pub fn flood(start: &'a Cell<'a>) -> usize {
        let mut zeros = VecDeque::new();
        let mut opened = 0;
        let mut open = |cell: &'a Cell<'a>, zeros: &mut VecDeque<_>| {
            if cell.tile.get().can_open() {
                let number = cell.mines_around();
                cell.tile.set(Tile::Open(number));
                opened += 1;
                if number == 0 {
                    zeros.push_back(cell);
                }
            }
        };
        open(start, &mut zeros);
        while let Some(zero) = zeros.pop_front() {
            zero.neighbours().for_each(|cell| open(cell, &mut zeros));
        }
        opened
    }
}
