//! The linked cells, and the flood fill that walks them.

use super::cell::Cell;
use super::{Arena, Grid, Layout, Point, Tile};
use std::collections::VecDeque;

pub struct Board<'a> {
    grid: Grid,
    cells: &'a [Cell<'a>],
    /// Every change of a tile, so that play can be wound back.
    trail: Vec<Step>,
}

struct Step {
    id: u32,
    before: Tile,
    opened: bool,
}

impl<'a> Board<'a> {
    pub fn new(arena: &'a Arena<'a>, grid: Grid) -> Self {
        let cells = arena.cells(grid.cells());
        for (id, cell) in cells.iter().enumerate() {
            cell.link(grid.neighbours(id).map(|other| &cells[other]));
        }
        Self {
            grid,
            cells,
            trail: Vec::new(),
        }
    }

    pub fn lay(&self, layout: &Layout) {
        assert_eq!(layout.grid(), self.grid);
        for (cell, &mine) in self.cells.iter().zip(layout.mines()) {
            cell.mine.set(mine);
        }
    }

    pub fn cell(&self, point: Point) -> Option<&'a Cell<'a>> {
        self.grid
            .contains(point)
            .then(|| &self.cells[self.grid.id(point)])
    }

    pub fn set(&mut self, cell: &Cell<'a>, tile: Tile) {
        let (id, before) = (self.id_of(cell) as u32, cell.tile.replace(tile));
        self.trail.push(Step {
            id,
            before,
            opened: matches!(tile, Tile::Open(_)),
        });
    }

    /// How many times a tile has changed.
    pub fn changes(&self) -> usize {
        self.trail.len()
    }

    /// Takes back all but the first `changes`.
    pub fn rewind(&mut self, changes: usize) {
        self.trail
            .drain(changes..)
            .rev()
            .for_each(|step| self.cells[step.id as usize].tile.set(step.before));
    }

    pub fn opened_ids(&self) -> impl Iterator<Item = u32> {
        self.trail
            .iter()
            .filter(|step| step.opened)
            .map(|step| step.id)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().map(|cell| cell.tile.get())
    }

    /// A cell's place follows from its address, so it need not store one.
    fn id_of(&self, cell: &Cell<'a>) -> usize {
        self.cells
            .element_offset(cell)
            .expect("the cell is on this board")
    }

    pub fn point_of(&self, cell: &Cell<'a>) -> Point {
        self.grid.point(self.id_of(cell))
    }

    /// Opens a safe cell and spreads from each zero. Returns how many cells opened.
    pub fn flood(&mut self, start: &'a Cell<'a>) -> usize {
        let mut zeros = VecDeque::new();
        let mut opened = 0;
        let mut open = |cell: &'a Cell<'a>, zeros: &mut VecDeque<_>| {
            if cell.tile.get().can_open() {
                let number = cell.mines_around();
                self.set(cell, Tile::Open(number));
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
