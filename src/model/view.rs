//! What the player sees, and so all that the solver may know.

use super::{BuildError, Grid, Look, Point, Spec, Tile};

/// A position: the tiles and the number of mines, without the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    spec: Spec,
    tiles: Vec<Tile>,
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

    /// A position from one tile for each cell, in reading order.
    pub fn from_tiles(
        spec: Spec,
        tiles: impl IntoIterator<Item = Tile>,
    ) -> Result<Self, BuildError> {
        let tiles: Vec<Tile> = tiles.into_iter().take(spec.grid().cells() + 1).collect();
        match tiles
            .iter()
            .position(|tile| matches!(tile, Tile::Open(9..)))
        {
            _ if tiles.len() != spec.grid().cells() => Err(BuildError::TileCount),
            Some(id) => Err(BuildError::Number(spec.grid().point(id))),
            None => Ok(Self::new(spec, tiles)),
        }
    }

    /// The board's size and number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// What shows at `cell`, or `None` off the board.
    pub fn tile(&self, cell: Point) -> Option<Tile> {
        self.grid()
            .contains(cell)
            .then(|| self.tiles[self.grid().id(cell)])
    }

    pub(crate) fn grid(&self) -> Grid {
        self.spec.grid()
    }

    pub(crate) fn number(&self, cell: Point) -> Option<u8> {
        if let Tile::Open(number) = self.tile(cell)? {
            Some(number)
        } else {
            None
        }
    }

    pub(crate) fn look(&self, cell: Point) -> Look {
        Look::of(self.tiles[self.grid().id(cell)], false, false, None)
    }

    pub(crate) fn flags(&self) -> usize {
        self.flags
    }

    /// Mines less flags, as the counter shows it.
    pub(crate) fn mines_left(&self) -> i64 {
        self.spec.mines() as i64 - self.flags as i64
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}
