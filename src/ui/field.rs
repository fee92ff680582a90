//! The cells.

use super::badge::Badge;
use super::{Ink, Painter, Pos, Rect, Size, Sprite};
use crate::model::{CELL_PIXELS, Grid, Look, Point};

/// The size of a whole board.
pub fn size(grid: Grid) -> Size {
    Size::new(grid.width as i32, grid.height as i32) * CELL_PIXELS
}

/// The part of a board that shows in the window.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub grid: Grid,
    pub area: Rect,
}

impl Field {
    /// The board's own pixel under `pos`.
    pub fn board_pixel(self, pos: Pos) -> Pos {
        pos - self.area.corner()
    }

    pub fn cell_area(self, cell: Point) -> Rect {
        let corner = Pos::new(cell.x as i32 * CELL_PIXELS, cell.y as i32 * CELL_PIXELS);
        Size::new(CELL_PIXELS, CELL_PIXELS).at(self.area.corner() + corner)
    }

    /// The cells that show, so that a frame costs the same on any size of board.
    pub fn visible_cells(self) -> impl Iterator<Item = Point> {
        let span =
            |length: i32, cells: usize| 0..(((length + CELL_PIXELS - 1) / CELL_PIXELS) as usize).min(cells);
        let columns = span(self.area.w, self.grid.width);
        span(self.area.h, self.grid.height).flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// A recorded pointer at one of the board's pixels, over a mouse that shows which buttons are down.
    pub fn draw_pointer(self, painter: &mut Painter, pixel: Pos, down: [bool; 3]) {
        let at = self.area.corner() + Pos::new(pixel.x.clamp(-8, 1 << 20), pixel.y.clamp(-8, 1 << 20));
        let mut painter = painter.clipped(self.area.inset(-9));
        painter.sprite(Sprite::Pointer, at);
        for (index, is_down) in (0..).zip(down).filter(|_| down.contains(&true)) {
            let button = Rect::new(at.x + 9 + 4 * index, at.y + 13, 5, 7);
            painter.fill(button, if is_down { Ink::Danger } else { Ink::LowRisk });
            painter.outline(button, Ink::OnBadge);
        }
    }

    pub fn draw_badges(self, painter: &mut Painter, badges: &[(Point, Badge)]) {
        let mut painter = painter.clipped(self.area.inset(-2));
        badges.iter().for_each(|&(cell, badge)| badge.draw(&mut painter, self.cell_area(cell)));
    }

    pub fn draw(self, painter: &mut Painter, look: impl Fn(Point) -> Look) {
        let mut painter = painter.clipped(self.area);
        for cell in self.visible_cells() {
            painter.sprite(sprite(look(cell)), self.cell_area(cell).corner());
        }
    }
}

fn sprite(look: Look) -> Sprite {
    use Sprite::*;
    match look {
        Look::Covered => Covered,
        Look::Sunk => Open,
        Look::Flag => Flag,
        Look::Question => Question,
        Look::SunkQuestion => QuestionSunk,
        Look::Number(number) => [Open, One, Two, Three, Four, Five, Six, Seven, Eight][usize::from(number)],
        Look::Mine => Mine,
        Look::MineHit => MineHit,
        Look::WrongFlag => WrongFlag,
    }
}
