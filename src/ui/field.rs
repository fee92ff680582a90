//! Converts between cells and pixels. The field is the part of the window that shows the board. A large board does not
//! fit into it, and is scrolled. Positions and areas are in real pixels, unless they are called the board's.
//! `geometry.rs` defines both.

use super::{Pos, Rect, Size};
use crate::model::{CELL_PIXELS, Grid, Point};
use std::ops::RangeInclusive;

/// A pixel that lies on no cell of any board.
const OFF_THE_BOARD: Pos = Pos::new(-CELL_PIXELS, -CELL_PIXELS);

/// Returns the size of a whole board whose cells have this side.
pub fn size(grid: Grid, cell_side: i32) -> Size {
    Size::new(grid.width as i32, grid.height as i32) * cell_side
}

/// The part of a board that shows, and where it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub grid: Grid,
    pub cell_side: i32,
    pub area: Rect,
    /// How much of the board is scrolled out of sight, at the left and at the top.
    pub scroll: Pos,
}

impl Field {
    /// Makes a field that is scrolled as near to `scroll` as the board's edges allow. `area` must not be larger than
    /// the board.
    pub fn new(grid: Grid, cell_side: i32, area: Rect, scroll: Pos) -> Self {
        let board = size(grid, cell_side);
        let scroll = Pos::new(
            scroll.x.clamp(0, board.w - area.w),
            scroll.y.clamp(0, board.h - area.h),
        );
        Self {
            grid,
            cell_side,
            area,
            scroll,
        }
    }

    /// Returns the area that the whole board would cover, with the part that is out of sight.
    pub fn whole_board(self) -> Rect {
        size(self.grid, self.cell_side).at(self.area.corner() - self.scroll)
    }

    /// Returns the part of the board that shows, in the board's pixels. It is never rounded up, so a scroll bar that
    /// goes by it can reach the last real pixel.
    pub fn shown_part(self) -> Rect {
        let size = self.area.size() * CELL_PIXELS / self.cell_side;
        size.at(self.scroll.rescaled(self.cell_side, CELL_PIXELS))
    }

    /// Turns a distance in the board's pixels into real ones. It rounds away from zero, so that the smallest movement
    /// of a touchpad still scrolls.
    pub fn real_distance(self, distance: Pos) -> Pos {
        let convert = |length: i32| {
            let sixteenths = length.saturating_abs().saturating_mul(self.cell_side);
            length.signum() * (sixteenths.saturating_add(CELL_PIXELS - 1) / CELL_PIXELS)
        };
        Pos::new(convert(distance.x), convert(distance.y))
    }

    /// Returns the pixel of the board that is under `pos`. A position outside the field always gives
    /// a pixel off the board, so that a cell that is scrolled out of sight cannot be clicked.
    pub fn board_pixel(self, pos: Pos) -> Pos {
        let board = self.whole_board();
        let is_on_hidden_cell = board.contains(pos) && !self.area.contains(pos);
        if is_on_hidden_cell {
            OFF_THE_BOARD
        } else {
            (pos - board.corner()).rescaled(self.cell_side, CELL_PIXELS)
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
        let side = self.cell_side;
        let on_board = Pos::new(cell.x as i32 * side, cell.y as i32 * side);
        Size::new(side, side).at(self.whole_board().corner() + on_board)
    }

    /// Returns the cells that show at least in part, row by row. Only these are drawn, so the cost of drawing follows
    /// the size of the field, and not that of the board.
    pub fn visible_cells(self) -> impl Iterator<Item = Point> {
        let columns = self.cells_covering(self.scroll.x, self.area.w);
        let rows = self.cells_covering(self.scroll.y, self.area.h);
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// Returns the columns or the rows that a stretch of the board falls on.
    fn cells_covering(self, start: i32, length: i32) -> RangeInclusive<usize> {
        let first = start / self.cell_side;
        let last = (start + length - 1) / self.cell_side;
        first as usize..=last as usize
    }
}
