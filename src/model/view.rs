//! What the player sees, and so all that the solver may know.

use super::{BuildError, Grid, Look, Point, Spec, Tile};

/// A position: the tiles and the number of mines, without the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    spec: Spec,
    tiles: Vec<Tile>,
    /// How many of the tiles are flags.
    flags: usize,
}

impl View {
    /// `tiles` has one entry for each cell, in reading order.
    pub(crate) fn new(spec: Spec, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), spec.grid().cells());
        Self {
            spec,
            flags: tiles.iter().filter(|&&tile| tile == Tile::Flagged).count(),
            tiles,
        }
    }

    /// A position from one tile for each cell, in reading order. It does not check that any layout fits the numbers.
    pub fn from_tiles(
        spec: Spec,
        tiles: impl IntoIterator<Item = Tile>,
    ) -> Result<Self, BuildError> {
        let grid = spec.grid();
        // One tile too many is enough to show the fault, even if the iterator never ends.
        let tiles: Vec<Tile> = tiles.into_iter().take(grid.cells() + 1).collect();
        if tiles.len() != grid.cells() {
            return Err(BuildError::TileCount);
        }
        let highest = grid.shape().neighbour_count() as u8;
        let is_too_high = |tile: &Tile| matches!(*tile, Tile::Open(number) if number > highest);
        if let Some(id) = tiles.iter().position(is_too_high) {
            return Err(BuildError::Number(grid.point(id)));
        }
        Ok(Self::new(spec, tiles))
    }

    /// The board's size and number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// What shows at `cell`, or `None` off the board.
    pub fn tile(&self, cell: Point) -> Option<Tile> {
        let grid = self.grid();
        if grid.contains(cell) {
            Some(self.tiles[grid.id(cell)])
        } else {
            None
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.spec.grid()
    }

    /// The number of the open cell at `cell`, which may be 0. It is `None` for a hidden cell, for an exploded mine and
    /// off the board.
    pub(crate) fn number(&self, cell: Point) -> Option<u8> {
        if let Tile::Open(number) = self.tile(cell)? {
            Some(number)
        } else {
            None
        }
    }

    /// The picture to draw during play for `cell`, which must be on the board.
    pub(crate) fn look(&self, cell: Point) -> Look {
        Look::of(self.tiles[self.grid().id(cell)])
    }

    pub(crate) fn flags(&self) -> usize {
        self.flags
    }

    /// The number on the mine counter, which is the mines less the flags.
    pub(crate) fn mines_left(&self) -> i64 {
        self.spec.mines() as i64 - self.flags as i64
    }

    /// Every tile, in reading order.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}
