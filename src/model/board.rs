//! The linked cells of one game. The board finds a cell by its place, opens cells by flood fill, and logs every change
//! of a tile so that a replay can seek backwards and the order of opening is known.

use super::cell::Cell;
use super::{Arena, Grid, Layout, Point, Tile};
use std::collections::VecDeque;

pub struct Board<'a> {
    grid: Grid,
    /// The cells in reading order, so that a cell's index is its id.
    cells: &'a [Cell<'a>],
    /// Every change of a tile, from the first.
    change_log: Vec<TileChange>,
}

struct TileChange {
    cell_id: u32,
    before: Tile,
    opened_safe_cell: bool,
}

impl<'a> Board<'a> {
    /// Makes a covered board with no mines, and links each cell to its neighbours.
    pub fn new(arena: &'a Arena<'a>, grid: Grid) -> Self {
        let cells = arena.allocate_cells(grid.cells());
        for (id, cell) in cells.iter().enumerate() {
            cell.link(grid.neighbours(id).map(|other| &cells[other]), arena);
        }
        Self {
            grid,
            cells,
            change_log: Vec::new(),
        }
    }

    pub fn lay_mines(&self, layout: &Layout) {
        assert_eq!(layout.grid(), self.grid);
        for (cell, &is_mine) in self.cells.iter().zip(layout.mines()) {
            cell.is_mine.set(is_mine);
        }
    }

    /// The cell at `point`, or `None` off the board.
    pub fn cell(&self, point: Point) -> Option<&'a Cell<'a>> {
        if self.grid.contains(point) {
            Some(&self.cells[self.grid.id(point)])
        } else {
            None
        }
    }

    /// A cell's id follows from its address in the slice, so it need not store one.
    fn id_of(&self, cell: &Cell<'a>) -> usize {
        self.cells
            .element_offset(cell)
            .expect("the cell is on this board")
    }

    pub fn point_of(&self, cell: &Cell<'a>) -> Point {
        self.grid.point(self.id_of(cell))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().map(|cell| cell.tile.get())
    }

    pub fn set_tile(&mut self, cell: &Cell<'a>, tile: Tile) {
        self.change_log.push(TileChange {
            cell_id: self.id_of(cell) as u32,
            before: cell.tile.get(),
            opened_safe_cell: matches!(tile, Tile::Open(_)),
        });
        cell.tile.set(tile);
    }

    /// Opens a safe cell. If it is a zero, its neighbours open too, and so on from each further zero. Flagged cells
    /// stay covered. Returns how many cells opened.
    ///
    /// The zeros wait in a queue, as recursion would overflow the stack on a large board.
    pub fn flood(&mut self, start: &'a Cell<'a>) -> usize {
        let changes_before = self.changes();
        let mut zeros = VecDeque::new();
        if start.can_open() {
            self.uncover(start, &mut zeros);
        }
        while let Some(zero) = zeros.pop_front() {
            for neighbour in zero.neighbours() {
                if neighbour.can_open() {
                    self.uncover(neighbour, &mut zeros);
                }
            }
        }
        self.changes() - changes_before
    }

    /// Opens one safe cell, and queues it if it is a zero.
    fn uncover(&mut self, cell: &'a Cell<'a>, zeros: &mut VecDeque<&'a Cell<'a>>) {
        let number = cell.mines_around();
        self.set_tile(cell, Tile::Open(number));
        if number == 0 {
            zeros.push_back(cell);
        }
    }

    /// How many times a tile has changed.
    pub fn changes(&self) -> usize {
        self.change_log.len()
    }

    /// Takes back every change after the first `changes_to_keep`.
    pub fn rewind(&mut self, changes_to_keep: usize) {
        for change in self.change_log.drain(changes_to_keep..).rev() {
            self.cells[change.cell_id as usize].tile.set(change.before);
        }
    }

    /// The ids of the safe cells that are open, in the order in which they opened.
    pub fn opened_ids(&self) -> impl Iterator<Item = u32> {
        self.change_log
            .iter()
            .filter(|change| change.opened_safe_cell)
            .map(|change| change.cell_id)
    }
}
