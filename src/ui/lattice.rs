//! Lays the tiles of one shape and size side by side without end, in real pixels.
//!
//! A *slot* is a column and a row of that pattern. Unlike a cell's, they can be negative. Positions count from the
//! start of column 0 and row 0.

use super::cell_art::CellArt;
use super::mask::{Edges, FIRST_CELLS, Outline, ScaledTable};
use super::{Pos, Rect, Size};
use crate::model::{Point, Shape, Step};

pub type Slot = Pos;

/// A cell as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// The box round it. Only a square fills its box.
    pub area: Rect,
    pub outline: Outline,
    /// How many real pixels across make one pixel of its mask.
    pub scale: i32,
}

impl Tile {
    pub fn is_square(self) -> bool {
        self.outline.shape == Shape::Square
    }

    pub fn shifted(self, by: Pos) -> Self {
        Self {
            area: self.area.shifted(by),
            ..self
        }
    }

    fn covers(self, pos: Pos) -> bool {
        let pixel = (pos - self.area.corner()).rescaled(self.scale, 1);
        self.area.contains(pos) && self.outline.mask().covers(pixel)
    }

    /// Returns the area that a square cell of the same size would have, if it stood where this tile has the most room.
    pub fn inner_square(self) -> Rect {
        let side = self.outline.side();
        let corner = self.outline.mask().middle() - Pos::new(side / 2, side / 2);
        let size = Size::new(side, side) * self.scale;
        size.at(self.area.corner() + corner.rescaled(1, self.scale))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// How far each column lies from the one before, and each row from the one above.
    pub pitch: Size,
    /// The tiles of [`FIRST_CELLS`], each from the start of its own column and row.
    first_tiles: [Tile; 4],
}

impl Lattice {
    /// `cell_side` is the side that a square would have. Other shapes grow in step with it.
    pub fn new(shape: Shape, cell_side: i32) -> Self {
        let scale = mask_scale(shape, cell_side);
        let side = cell_side / scale;
        let table = ScaledTable::new(shape, side);
        let first_tiles = FIRST_CELLS.map(|cell| {
            let bounds = table.bounds(cell);
            Tile {
                area: (bounds.size() * scale).at(bounds.corner().rescaled(1, scale)),
                outline: Outline::new(shape, side, cell),
                scale,
            }
        });
        Self {
            pitch: table.pitch * scale,
            first_tiles,
        }
    }

    pub fn tile(&self, slot: Slot) -> Tile {
        let index = 2 * slot.y.rem_euclid(2) + slot.x.rem_euclid(2);
        self.first_tiles[index as usize].shifted(slot.times(self.pitch))
    }

    /// Returns the slot whose tile has this pixel.
    pub fn slot_at(&self, pos: Pos) -> Slot {
        let last = pos.stretched(self.pitch, Size::new(1, 1));
        // A tile can reach into the next column and the next row, so the pixel may belong to the one before.
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .into_iter()
            .map(|(left, up)| last - Pos::new(left, up))
            .find(|&slot| self.tile(slot).covers(pos))
            .expect("the tiles leave no gap")
    }

    /// Returns how many columns and rows further than its own a tile can reach into.
    pub fn overhang(&self) -> Size {
        let extents = self.first_tiles.map(|tile| tile.area.extent());
        let extent = extents.into_iter().fold(self.pitch, Size::max);
        Size::new((extent.w - 1) / self.pitch.w, (extent.h - 1) / self.pitch.h)
    }

    /// Returns the size of the box round a board of so many columns and rows.
    pub fn extent(&self, columns: i32, rows: i32) -> Size {
        let mut extent = Size::default();
        for row in (rows - 2).max(0)..rows {
            for column in (columns - 2).max(0)..columns {
                extent = extent.max(self.tile(Slot::new(column, row)).area.extent());
            }
        }
        extent
    }
}

/// A large tile has pixels as coarse as those of its number. A square has no slanting edge for them to show in, so it
/// can have exactly the side that was asked for.
fn mask_scale(shape: Shape, cell_side: i32) -> i32 {
    if shape == Shape::Square {
        1
    } else {
        CellArt::within(cell_side).scale
    }
}

/// Returns the edges of a cell that pass a test, which is given the step to the cell on the other side of an edge.
pub fn edges_towards(shape: Shape, cell: Point, test: impl Fn(Step) -> bool) -> Edges {
    /// A cell this many columns and rows further on has the same form, and no step from it leads below 0.
    const CLEAR_OF_ZERO: usize = 16;
    let cell = Point::new(cell.x + CLEAR_OF_ZERO, cell.y + CLEAR_OF_ZERO);
    let corners: Vec<_> = shape.corners(cell).collect();
    let mut edges = 0;
    for &(across, down) in shape.form(cell).steps {
        if !test((across, down)) {
            continue;
        }
        let neighbour = Point::new(
            cell.x.saturating_add_signed(across),
            cell.y.saturating_add_signed(down),
        );
        let is_shared = |index: usize| {
            let corner = corners[index % corners.len()];
            shape.corners(neighbour).any(|other| other == corner)
        };
        for edge in 0..corners.len() {
            if is_shared(edge) && is_shared(edge + 1) {
                edges |= 1 << edge;
            }
        }
    }
    edges
}
