//! A map of a board that does not fit, with a box round the part that shows.

use crate::model::{Look, Point};
use crate::ui::field::{self, Field};
use crate::ui::{Ink, Painter, Pos, Rect, Size};

pub const WIDTH: i32 = 64;
const LEAST_SIDE: i32 = 12;
/// The box is never too small to find.
const LEAST_BOX: Size = Size::new(10, 10);

/// The board's shape, as large as fits beside a field of this height.
pub fn size(board: Size, height: i32) -> Size {
    let height = height.min(4 * WIDTH);
    let fitted = Size::new(
        (board.w * height / board.h).max(LEAST_SIDE),
        (board.h * WIDTH / board.w).max(LEAST_SIDE),
    );
    fitted.min(Size::new(WIDTH, height))
}

/// The board's pixel that a point of the map stands for.
pub fn board_pixel(map: Size, field: Field, Pos { x, y }: Pos) -> Pos {
    let board = field::size(field.grid);
    Pos::new(
        x.clamp(0, map.w) * board.w / map.w,
        y.clamp(0, map.h) * board.h / map.h,
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    field: Field,
    /// For each pixel, whether its cell is open. So a map costs the same on any size of board.
    open: Vec<bool>,
}

impl Map {
    pub fn new(size: Size, field: Field, look: impl Fn(Point) -> Look) -> Self {
        let sample = |at: i32, length: i32, cells: usize| {
            (2 * at as usize + 1) * cells / (2 * length as usize)
        };
        let columns: Vec<usize> = (0..size.w)
            .map(|x| sample(x, size.w, field.grid.width))
            .collect();
        let rows = (0..size.h).map(|y| sample(y, size.h, field.grid.height));
        let cells = rows.flat_map(|y| columns.iter().map(move |&x| Point::new(x, y)));
        Self {
            field,
            open: cells
                .map(|cell| matches!(look(cell), Look::Number(_)))
                .collect(),
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.sunken(area.inset(-1), 1);
        painter.fill(area, Ink::Shadow);
        for (y, row) in (area.y..).zip(self.open.chunks(area.w as usize)) {
            let mut x = area.x;
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    painter.fill(Rect::new(x, y, run.len() as i32, 1), Ink::Light);
                }
                x += run.len() as i32;
            }
        }
        let (field, board) = (self.field, field::size(self.field.grid));
        let size = Size::new(
            field.area.w * area.w / board.w,
            field.area.h * area.h / board.h,
        )
        .max(LEAST_BOX);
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
}
