//! Dims the number in an open cell by rubbing out every other pixel, which works in every theme.

use crate::ui::cell_art::CellArt;
use crate::ui::lattice::Tile;
use crate::ui::stamp::Motif;
use crate::ui::{Ink, Painter, Pos, Rect, Sprite};

/// Draws over a cell that has been drawn, and leaves its grid lines alone.
pub fn draw(painter: &mut Painter, tile: Tile) {
    if !tile.is_square() {
        painter.stencil_on(tile, Motif::Dither, Ink::Floor);
        return;
    }
    let area = tile.area;
    let line = CellArt::within(area.w).grid_line();
    let face = Rect::new(area.x + line, area.y + line, area.w - line, area.h - line);
    let dither = Sprite::Dither.patch(painter.theme());
    let size = dither.area.size();
    let mut painter = painter.clipped(face);
    for top in (face.y..face.bottom()).step_by(size.h as usize) {
        for left in (face.x..face.right()).step_by(size.w as usize) {
            painter.stencil(dither, size.at(Pos::new(left, top)), Ink::Floor);
        }
    }
}
