//! Converts between cells and pixels. The field is the part of the window that shows the board. A large board does not
//! fit into it, and is scrolled. Positions and areas are in the picture's pixels, unless they are called the board's.
//! `geometry.rs` defines both.

use super::{Pos, Rect, Size};
use crate::model::{CELL_PIXELS, Grid, Point};
use std::ops::RangeInclusive;

/// A pixel that lies on no cell of any board.
const OFF_THE_BOARD: Pos = Pos::new(-CELL_PIXELS, -CELL_PIXELS);

/// Returns the size of a whole board in pixels.
pub fn size(grid: Grid) -> Size {
    Size::new(grid.width as i32, grid.height as i32) * CELL_PIXELS
}

/// The part of a board that shows, and where it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub grid: Grid,
    pub area: Rect,
    /// The pixel of the board that is at the top left corner of `area`.
    pub scroll: Pos,
}

impl Field {
    /// Makes a field that is scrolled as near to `scroll` as the board's edges allow. `area` must not be larger than
    /// the board.
    pub fn new(grid: Grid, area: Rect, scroll: Pos) -> Self {
        let board = size(grid);
        let scroll = Pos::new(
            scroll.x.clamp(0, board.w - area.w),
            scroll.y.clamp(0, board.h - area.h),
        );
        Self { grid, area, scroll }
    }

    /// Returns the pixel of the board that is under `pos`. A position outside the field always gives
    /// a pixel off the board, so that a cell that is scrolled out of sight cannot be clicked.
    pub fn board_pixel(self, pos: Pos) -> Pos {
        let pixel = pos - self.area.corner() + self.scroll;
        let is_on_hidden_cell = size(self.grid).area().contains(pixel) && !self.area.contains(pos);
        if is_on_hidden_cell {
            OFF_THE_BOARD
        } else {
            pixel
        }
    }

    pub fn cell_at(self, pos: Pos) -> Option<Point> {
        if !self.area.contains(pos) {
            return None;
        }
        let pixel = self.board_pixel(pos);
        Some(Point::new(
            (pixel.x / CELL_PIXELS) as usize,
            (pixel.y / CELL_PIXELS) as usize,
        ))
    }

    pub fn cell_area(self, cell: Point) -> Rect {
        let on_board = Pos::new(cell.x as i32 * CELL_PIXELS, cell.y as i32 * CELL_PIXELS);
        Size::new(CELL_PIXELS, CELL_PIXELS).at(self.area.corner() + on_board - self.scroll)
    }

    /// Returns the cells that show at least in part, row by row. Only these are drawn, so the cost of drawing follows
    /// the size of the field, and not that of the board.
    pub fn visible_cells(self) -> impl Iterator<Item = Point> {
        let columns = cells_covering(self.scroll.x, self.area.w);
        let rows = cells_covering(self.scroll.y, self.area.h);
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }
}

/// Returns the columns or the rows that a stretch of the board's pixels falls on.
fn cells_covering(start: i32, length: i32) -> RangeInclusive<usize> {
    let first = start / CELL_PIXELS;
    let last = (start + length - 1) / CELL_PIXELS;
    first as usize..=last as usize
}
