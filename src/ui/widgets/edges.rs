//! Draws what follows the edges of tiles: the rim of a ragged board, a box round some cells, and the lines round the
//! cells that a number counts.

use super::mark::is_lost_in_dither;
use crate::model::{Grid, Point, Step};
use crate::ui::cell_art::CellArt;
use crate::ui::chrome::BEVEL;
use crate::ui::field::Field;
use crate::ui::lattice::{Tile, edges_towards};
use crate::ui::mask::{ALL_EDGES, Edges};
use crate::ui::stamp::{Band, Motif};
use crate::ui::{Ink, Painter, Pos, Rect};

/// Draws a band, whose depth and thickness are in the pixels of the cell's art.
fn draw_band(painter: &mut Painter, tile: Tile, band: Band, ink: Ink) {
    if !tile.is_square() {
        painter.stencil_on(tile, Motif::Band(band), ink);
        return;
    }
    let scale = CellArt::within(tile.area.w).scale;
    let ring = tile.area.inset(i32::from(band.depth) * scale);
    let thickness = i32::from(band.thickness) * scale;
    let top = ring.with_height(thickness);
    let left = ring.with_width(thickness);
    let right = left.shifted(Pos::new(ring.w - thickness, 0));
    let bottom = top.shifted(Pos::new(0, ring.h - thickness));
    for (edge, area) in [top, right, bottom, left].into_iter().enumerate() {
        if band.edges & (1 << edge) != 0 {
            painter.fill(area, ink);
        }
    }
}

/// Draws the sunken bevel round a ragged board, before its cells are drawn. It is about as thick as the bevel round
/// squares in a picture of this `scale`.
pub fn draw_rim(painter: &mut Painter, field: &Field, scale: i32) {
    let tile_scale = field.tile(Pos::default()).scale;
    let thickness = (BEVEL * scale / tile_scale).clamp(1, 2 * BEVEL);
    let overhang = if field.scrolls() { 0 } else { thickness };
    let mut painter = painter.clipped(field.area.inset(-overhang * tile_scale));
    let grid = field.grid;
    for cell in field.visible_cells() {
        let is_inland = grid.neighbours(grid.id(cell)).count() == grid.shape().neighbour_count();
        if is_inland {
            continue;
        }
        let outer = edges_towards(grid.shape(), cell, |step| grid.step(cell, step).is_none());
        let tile = field.tile(field.slot_of(cell));
        let lit = tile.outline.mask().lit_edges();
        // The rim faces the tile, so it is dark where the tile is lit.
        for (edges, ink) in [(outer & !lit, Ink::Light), (outer & lit, Ink::Shadow)] {
            if edges != 0 {
                let band = Band {
                    edges,
                    depth: -thickness as i8,
                    thickness: thickness as i8,
                };
                draw_band(&mut painter, tile, band, ink);
            }
        }
    }
}

/// Returns the cells that a number counts, each with its edges that face away from the number and all the others.
pub fn counted_by(number: Point, grid: Grid) -> Vec<(Point, Edges)> {
    let steps = grid.shape().form(number).steps;
    let is_in_block = |step: Step| step == (0, 0) || steps.contains(&step);
    let mut counted = Vec::new();
    for &(across, down) in steps {
        if let Some(cell) = grid.step(number, (across, down)) {
            let outer = edges_towards(grid.shape(), cell, |(further_across, further_down)| {
                !is_in_block((across + further_across, down + further_down))
                    || grid.step(cell, (further_across, further_down)).is_none()
            });
            counted.push((cell, outer));
        }
    }
    counted
}

/// Rings a cell that a pressed number counts, and draws its part of a thick line round them all. That has two inks, so
/// that it stands out from any cell of any theme.
pub fn draw_counted(painter: &mut Painter, tile: Tile, outer: Edges) {
    let along_outer = |thickness| Band {
        edges: outer,
        depth: 0,
        thickness,
    };
    draw_band(painter, tile, Band::ring(1, 1), Ink::Accent);
    if is_lost_in_dither(painter, tile) {
        // The line grows outwards, where it hides no number.
        let outside = Band {
            depth: -2,
            ..along_outer(2)
        };
        draw_band(painter, tile, outside, Ink::Accent);
        draw_band(painter, tile, along_outer(5), Ink::OnAccent);
        draw_band(painter, tile, along_outer(3), Ink::Accent);
    } else {
        draw_band(painter, tile, along_outer(3), Ink::OnAccent);
        draw_band(painter, tile, along_outer(2), Ink::Accent);
    }
}

/// Returns each cell that lies along the outline of a block of columns and rows, with its edges that do.
pub fn outline_of(block: Rect, grid: Grid) -> Vec<(Point, Edges)> {
    let is_in_block = |cell: Point| block.contains(Pos::new(cell.x as i32, cell.y as i32));
    let mut outline = Vec::new();
    for Pos { x, y } in block.pixels() {
        let cell = Point::new(x as usize, y as usize);
        let inner = edges_towards(grid.shape(), cell, |step| {
            grid.step(cell, step).is_some_and(is_in_block)
        });
        let edge_count = grid.shape().form(cell).corners.len();
        if (inner.count_ones() as usize) < edge_count {
            outline.push((cell, ALL_EDGES & !inner));
        }
    }
    outline
}

/// Draws one tile's part of the line round a block of cells.
pub fn draw_box_edges(painter: &mut Painter, tile: Tile, edges: Edges) {
    let band = Band {
        edges,
        depth: 0,
        thickness: 2,
    };
    draw_band(painter, tile, band, Ink::Proof);
}
