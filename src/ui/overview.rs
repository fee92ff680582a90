//! A map of a board that does not fit, with a box round the part that shows.

use super::field::{self, Field};
use super::{Ink, Painter, Pos, Rect, Size};
use crate::model::{Look, Point};

pub const WIDTH: i32 = 64;
const LEAST_SIDE: i32 = 12;
/// The box is never too small to find.
const LEAST_BOX: Size = Size::new(10, 10);

/// The board's shape, as large as fits beside a field of this height.
pub fn size(board: Size, height: i32) -> Size {
    let height = height.min(4 * WIDTH);
    let fitted =
        Size::new((board.w * height / board.h).max(LEAST_SIDE), (board.h * WIDTH / board.w).max(LEAST_SIDE));
    fitted.min(Size::new(WIDTH, height))
}

/// The board's pixel that a point of the map stands for.
pub fn board_pixel(area: Rect, field: Field, pos: Pos) -> Pos {
    let (board, Pos { x, y }) = (field::size(field.grid), pos - area.corner());
    Pos::new(x.clamp(0, area.w) * board.w / area.w, y.clamp(0, area.h) * board.h / area.h)
}

/// Each pixel shows one cell, so the map costs the same on any size of board.
pub fn draw(painter: &mut Painter, area: Rect, field: Field, look: impl Fn(Point) -> Look) {
    painter.sunken(area.inset(-1), 1);
    painter.fill(area, Ink::Shadow);
    let sample = |at: i32, length: i32, cells: usize| (2 * at as usize + 1) * cells / (2 * length as usize);
    for y in 0..area.h {
        let row = sample(y, area.h, field.grid.height);
        let is_open =
            |x| matches!(look(Point::new(sample(x, area.w, field.grid.width), row)), Look::Number(_));
        let mut x = area.x;
        for run in (0..area.w).map(is_open).collect::<Vec<_>>().chunk_by(bool::eq) {
            if run[0] {
                painter.fill(Rect::new(x, area.y + y, run.len() as i32, 1), Ink::Light);
            }
            x += run.len() as i32;
        }
    }
    let board = field::size(field.grid);
    let size = Size::new(field.area.w * area.w / board.w, field.area.h * area.h / board.h).max(LEAST_BOX);
    let slide = |scroll: i32, hidden: i32, free: i32| scroll * free / hidden.max(1);
    let corner = Pos::new(
        slide(field.scroll.x, board.w - field.area.w, area.w - size.w),
        slide(field.scroll.y, board.h - field.area.h, area.h - size.h),
    );
    let shown = size.at(area.corner() + corner);
    painter.outline(shown.inset(-1), Ink::Paper);
    painter.outline(shown, Ink::Flag);
    painter.outline(shown.inset(1), Ink::Flag);
    painter.outline(shown.inset(2), Ink::Paper);
}
