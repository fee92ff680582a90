//! Where the cells are.

use super::{Pos, Rect, Size};
use crate::model::{CELL_PIXELS, Grid, Point};

/// The size of a whole board.
pub fn size(grid: Grid) -> Size {
    Size::new(grid.width as i32, grid.height as i32) * CELL_PIXELS
}

/// The part of a board that shows in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub grid: Grid,
    pub area: Rect,
    /// The board's pixel at the top left corner.
    pub scroll: Pos,
}

impl Field {
    /// Scrolled as near to `scroll` as the board allows.
    pub fn new(grid: Grid, area: Rect, scroll: Pos) -> Self {
        let board = size(grid);
        Self {
            grid,
            area,
            scroll: Pos::new(
                scroll.x.clamp(0, board.w - area.w),
                scroll.y.clamp(0, board.h - area.h),
            ),
        }
    }

    /// The board's own pixel under `pos`. Outside the field it is never one of the cells, not even
    /// those that are scrolled out of sight.
    pub fn board_pixel(self, pos: Pos) -> Pos {
        let pixel = pos - self.area.corner() + self.scroll;
        if size(self.grid).area().contains(pixel) && !self.area.contains(pos) {
            Pos::new(-CELL_PIXELS, -CELL_PIXELS)
        } else {
            pixel
        }
    }

    pub fn cell_at(self, pos: Pos) -> Option<Point> {
        let Pos { x, y } = self.board_pixel(pos);
        self.area
            .contains(pos)
            .then(|| Point::new((x / CELL_PIXELS) as usize, (y / CELL_PIXELS) as usize))
    }

    pub fn cell_area(self, cell: Point) -> Rect {
        let corner = Pos::new(cell.x as i32 * CELL_PIXELS, cell.y as i32 * CELL_PIXELS);
        Size::new(CELL_PIXELS, CELL_PIXELS).at(self.area.corner() + corner - self.scroll)
    }

    /// The cells that show, so that a frame costs the same on any size of board.
    pub fn visible_cells(self) -> impl Iterator<Item = Point> {
        let span = |start: i32, length: i32| {
            (start / CELL_PIXELS) as usize..=((start + length - 1) / CELL_PIXELS) as usize
        };
        let columns = span(self.scroll.x, self.area.w);
        span(self.scroll.y, self.area.h)
            .flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }
}
