//! Draws one cell of the board, with any side from 12 pixels up.
//!
//! A cell that is not square is one blit, of a stamp.
//!
//! A square whose side is a whole multiple of a set's is one blit. Any other is put together from a *ground*, which has
//! the bevel or the grid lines and is cut to size, and a *figure*, such as a number or a flag, which is centred on it.

use crate::model::{Look, Shape};
use crate::ui::atlas::Patch;
use crate::ui::cell_art::CellArt;
use crate::ui::lattice::Tile;
use crate::ui::stamp::Motif;
use crate::ui::{Painter, Pos, Rect, Sprite};

/// The sprite of an open cell, for each number of neighbouring mines.
pub const NUMBERS: [Sprite; Shape::MOST_NEIGHBOURS + 1] = [
    Sprite::Open,
    Sprite::One,
    Sprite::Two,
    Sprite::Three,
    Sprite::Four,
    Sprite::Five,
    Sprite::Six,
    Sprite::Seven,
    Sprite::Eight,
    Sprite::Nine,
    Sprite::Ten,
    Sprite::Eleven,
    Sprite::Twelve,
];

/// Draws a cell of any shape.
pub fn draw_on(painter: &mut Painter, look: Look, tile: Tile) {
    if tile.is_square() {
        draw(painter, look, tile.area);
    } else if is_raised(look) {
        painter.stamp(tile, Motif::Raised(sprite(look)));
    } else {
        painter.stamp(tile, Motif::Flat(sprite(look)));
    }
}

/// Draws a cell in a square area.
pub fn draw(painter: &mut Painter, look: Look, area: Rect) {
    let art = CellArt::within(area.w);
    let sprite = sprite(look);
    let pieces = sprite.pieces(art.set, painter.theme());
    if art.side() == area.w {
        painter.copy(pieces.whole, area.corner(), art.scale);
        return;
    }

    let ground = pieces.ground.expect("every cell has a ground");
    let face = if is_raised(look) {
        draw_raised_ground(painter, ground, art, area)
    } else {
        draw_flat_ground(painter, ground, art, area)
    };
    if pieces.figure.is_some() {
        draw_figure(painter, sprite, area.w, face);
    }
}

/// The ground is larger than the cell, so each corner of the cell is cut from the same corner of the ground. The cuts
/// run along the bevel, which leaves a pattern on the face in one piece. Returns the face, which lies inside the bevel.
fn draw_raised_ground(painter: &mut Painter, ground: Patch, art: CellArt, area: Rect) -> Rect {
    let bevel = art.bevel();
    let cut = area.w - bevel;
    let excess = ground.area.w * art.scale - area.w;
    let mut draw_part = |part: Rect, shift: Pos| {
        painter
            .clipped(part.shifted(area.corner()))
            .copy(ground, area.corner() - shift, art.scale);
    };
    draw_part(Rect::new(0, 0, cut, cut), Pos::new(0, 0));
    draw_part(Rect::new(cut, 0, bevel, cut), Pos::new(excess, 0));
    draw_part(Rect::new(0, cut, cut, bevel), Pos::new(0, excess));
    draw_part(Rect::new(cut, cut, bevel, bevel), Pos::new(excess, excess));
    area.inset(bevel)
}

/// Returns the face, which is all but the grid lines.
fn draw_flat_ground(painter: &mut Painter, ground: Patch, art: CellArt, area: Rect) -> Rect {
    painter.clipped(area).copy(ground, area.corner(), art.scale);
    let line = art.grid_line();
    Rect::new(area.x + line, area.y + line, area.w - line, area.h - line)
}

/// Draws the largest figure that suits a cell of `side`. One that is meant for a larger cell must keep clear of the
/// edges of the face.
fn draw_figure(painter: &mut Painter, sprite: Sprite, side: i32, face: Rect) {
    let theme = painter.theme();
    let figure_in = |art: CellArt| sprite.pieces(art.set, theme).figure;
    let room = face.inset(1).size();
    let art = CellArt::filling(side, |art| {
        figure_in(art).is_some_and(|figure| figure.area.size().times_into(room) >= art.scale)
    });
    if let Some(figure) = figure_in(art) {
        let corner = face.centre(figure.area.size() * art.scale);
        painter.copy(figure, corner, art.scale);
    }
}

fn is_raised(look: Look) -> bool {
    match look {
        Look::Covered | Look::Flag | Look::Question => true,
        Look::Sunk
        | Look::SunkQuestion
        | Look::Number(_)
        | Look::Mine
        | Look::MineHit
        | Look::WrongFlag => false,
    }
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
