//! Draws one cell of the board.

use crate::model::{CELL_PIXELS, Look};
use crate::ui::{Painter, Place, Pos, Rect, Sprite};

/// The sprite of an open cell, for each number of neighbouring mines.
const NUMBERS: [Sprite; 9] = [
    Sprite::Open,
    Sprite::One,
    Sprite::Two,
    Sprite::Three,
    Sprite::Four,
    Sprite::Five,
    Sprite::Six,
    Sprite::Seven,
    Sprite::Eight,
];

/// Draws a cell in a square area.
pub fn draw(painter: &mut Painter, look: Look, area: Rect) {
    let target = painter.place().project(area);
    let place = Place {
        origin: target.corner(),
        scale: (target.w + CELL_PIXELS - 1) / CELL_PIXELS,
    };
    painter
        .unscaled()
        .clipped(target)
        .placed(place)
        .sprite(sprite(look), Pos::default());
}

fn sprite(look: Look) -> Sprite {
    match look {
        Look::Covered => Sprite::Covered,
        Look::Sunk => Sprite::Open,
        Look::Flag => Sprite::Flag,
        Look::Question => Sprite::Question,
        Look::SunkQuestion => Sprite::QuestionSunk,
        Look::Number(number) => NUMBERS[usize::from(number)],
        Look::Mine => Sprite::Mine,
        Look::MineHit => Sprite::MineHit,
        Look::WrongFlag => Sprite::WrongFlag,
    }
}
