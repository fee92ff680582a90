//! A layout says where the mines of a board are. It is hidden from the player during play, and the solver's advice does
//! not use it.

use super::{BuildError, Grid, Point, Spec, SpecError, Tiling};

/// The mines of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    mines: Vec<bool>,
}

impl Layout {
    /// `mines` has one entry for each cell, in reading order.
    pub(crate) fn new(grid: Grid, mines: Vec<bool>) -> Result<Self, SpecError> {
        assert_eq!(mines.len(), grid.cells());
        let count = mines.iter().filter(|&&mine| mine).count();
        Ok(Self {
            spec: Spec::of_grid(grid, count)?,
            mines,
        })
    }

    /// A board of classic squares with mines on these cells. A cell that is named twice has one mine.
    pub fn from_mines(
        width: usize,
        height: usize,
        mines: impl IntoIterator<Item = Point>,
    ) -> Result<Self, BuildError> {
        let grid = Spec::new(width, height, 0)?.grid();
        let mut cells = vec![false; grid.cells()];
        for mine in mines {
            if !grid.contains(mine) {
                return Err(BuildError::OffTheBoard(mine));
            }
            cells[grid.id(mine)] = true;
        }
        Ok(Self::new(grid, cells)?)
    }

    /// The same mines, with cells that are joined in another way. Not every size can wrap.
    ///
    /// ```
    /// use minesweeper::{BoardFigures, Layout, Point, Shape, Tiling};
    ///
    /// let squares = Layout::from_mines(3, 3, [Point::new(1, 1)])?;
    /// assert_eq!(BoardFigures::of(&squares).bbbv, 8);
    /// let hexagons = squares.with_tiling(Tiling::new(Shape::Hexagon, false))?;
    /// assert_eq!(BoardFigures::of(&hexagons).bbbv, 5);
    /// # Ok::<(), minesweeper::BuildError>(())
    /// ```
    pub fn with_tiling(self, tiling: Tiling) -> Result<Self, SpecError> {
        Ok(Self {
            spec: self.spec.with_tiling(tiling)?,
            mines: self.mines,
        })
    }

    /// The board's size and number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// Whether there is a mine at `point`. There is none off the board.
    pub fn is_mine(&self, point: Point) -> bool {
        self.grid().contains(point) && self.mines[self.grid().id(point)]
    }

    /// What a cell of the board shows when it is opened, or `None` for a mine.
    pub(crate) fn number(&self, cell: Point) -> Option<u8> {
        if self.is_mine(cell) {
            return None;
        }
        let neighbours = self.grid().neighbours(self.grid().id(cell));
        Some(neighbours.filter(|&id| self.mines[id]).count() as u8)
    }

    /// A good cell to start from: of those with the lowest number, the nearest to the centre.
    pub(crate) fn safe_start(&self) -> Point {
        let centre = Point::new(self.spec.width() / 2, self.spec.height() / 2);
        let safe_cells = self.grid().points().filter(|&cell| !self.is_mine(cell));
        let distance = |cell| self.grid().distance_squared(cell, centre);
        let start = safe_cells.min_by_key(|&cell| (self.number(cell), distance(cell)));
        start.expect("every board has a safe cell")
    }

    pub(crate) fn grid(&self) -> Grid {
        self.spec.grid()
    }

    /// Whether each cell is a mine, in reading order.
    pub(crate) fn mines(&self) -> &[bool] {
        &self.mines
    }
}
