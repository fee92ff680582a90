//! The small map of a board that is too large for the window. It shows which cells are open, with a box round the part
//! that shows.

use crate::model::{Look, Point};
use crate::ui::field::Field;
use crate::ui::{Ink, Painter, Pos, Rect, Size};

/// The greatest width of a map.
pub const WIDTH: i32 = 64;
const GREATEST_HEIGHT: i32 = 4 * WIDTH;
const LEAST_SIDE: i32 = 12;
/// A smaller box would be hard to find.
const LEAST_BOX: Size = Size::new(10, 10);

/// Returns the size of the largest map that has the board's shape and fits beside the field. The map of a very thin
/// board is made thicker. `board` is in pixels.
pub fn size(board: Size, field_height: i32) -> Size {
    let room = Size::new(WIDTH, field_height.min(GREATEST_HEIGHT));
    let width_at_full_height = board.w * room.h / board.h;
    let height_at_full_width = board.h * room.w / board.w;
    Size::new(width_at_full_height, height_at_full_width)
        .max(Size::new(LEAST_SIDE, LEAST_SIDE))
        .min(room)
}

/// Returns the place on the board that a point of the map stands for, in the units of [`Field::scrolling_size`].
pub fn board_pixel(map: Size, field: Field, point: Pos) -> Pos {
    let board = field.scrolling_size();
    Pos::new(
        point.x.clamp(0, map.w) * board.w / map.w,
        point.y.clamp(0, map.h) * board.h / map.h,
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    field: Field,
    /// For each pixel of the map, row by row, this says whether the cell under it is open. Only
    /// those cells are looked at, so a map costs the same on any size of board.
    is_open: Vec<bool>,
}

impl Map {
    pub fn new(size: Size, field: Field, look: impl Fn(Point) -> Look) -> Self {
        let board = field.whole_board().size();
        // These are in halves of the map's pixels, so that the middle of each is a whole number.
        let cell_under = |pixel: Pos| {
            let middle = Pos::new(2 * pixel.x + 1, 2 * pixel.y + 1);
            field.cell_near(middle.stretched(size * 2, board))
        };
        // A cell's column follows from the pixel's column alone, and so does its row from the pixel's row.
        let columns: Vec<usize> = (0..size.w).map(|x| cell_under(Pos::new(x, 0)).x).collect();
        let mut is_open = Vec::new();
        for y in 0..size.h {
            let row = cell_under(Pos::new(0, y)).y;
            let looks = columns.iter().map(|&column| look(Point::new(column, row)));
            is_open.extend(looks.map(|look| matches!(look, Look::Number(_))));
        }
        Self { field, is_open }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.sunken(area.inset(-1), 1);
        painter.fill(area, Ink::Shadow);
        self.draw_open_cells(painter, area);

        // The box is red between two white lines, so that it stands out on any background.
        let shown = self.shown_part(area);
        painter.outline(shown.inset(-1), Ink::Paper);
        painter.outline(shown, Ink::Flag);
        painter.outline(shown.inset(1), Ink::Flag);
        painter.outline(shown.inset(2), Ink::Paper);
    }

    /// Each run of open pixels is one blit.
    fn draw_open_cells(&self, painter: &mut Painter, area: Rect) {
        for (y, row) in (area.y..).zip(self.is_open.chunks(area.w as usize)) {
            let mut x = area.x;
            for run in row.chunk_by(bool::eq) {
                let is_open = run[0];
                let length = run.len() as i32;
                if is_open {
                    painter.fill(Rect::new(x, y, length, 1), Ink::Light);
                }
                x += length;
            }
        }
    }

    /// Returns the part of the map that stands for the field. It slides over the map as the thumb of a scroll bar does.
    fn shown_part(&self, map: Rect) -> Rect {
        let board = self.field.scrolling_size();
        let shown = self.field.shown_part();
        let size = Size::new(shown.w * map.w / board.w, shown.h * map.h / board.h).max(LEAST_BOX);
        let greatest_scroll = Pos::new((board.w - shown.w).max(1), (board.h - shown.h).max(1));
        let offset = Pos::new(
            shown.x * (map.w - size.w) / greatest_scroll.x,
            shown.y * (map.h - size.h) / greatest_scroll.y,
        );
        size.at(map.corner() + offset)
    }
}
