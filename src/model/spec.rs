//! A board's size and number of mines, and the three standard levels.
//!
//! A [`Spec`] checks the limits when it is made, so that code which is given one never has to.

use super::{Grid, Point, Shape, Tiling};
use crate::catalogue::message;
use std::fmt;
use strum::IntoStaticStr;

/// A width, height, [`Tiling`] and number of mines that make a playable board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    grid: Grid,
    mines: usize,
}

/// Why a size or a number of mines was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// The width or the height is 0, or too great.
    #[error("{}", message!("model-side-out-of-range", longest = Spec::MAX_SIDE))]
    Side,
    /// The area is too great.
    #[error("{}", message!("model-too-many-cells", cells = Spec::MAX_CELLS))]
    Cells,
    /// No safe cell would be left.
    #[error("{}", message!("model-too-many-mines", width = *width, height = *height, mines = width * height - 1))]
    #[non_exhaustive]
    Mines {
        /// The width that was asked for.
        width: usize,
        /// The height that was asked for.
        height: usize,
    },
    /// The board is too small to wrap, or its edges would not fit together.
    #[error("{}", why_it_cannot_wrap(*.0))]
    #[non_exhaustive]
    Wrap(Shape),
}

fn why_it_cannot_wrap(shape: Shape) -> String {
    let (width, height) = shape.table().least_to_wrap;
    match shape {
        Shape::Square => message!("model-squares-cannot-wrap", width = width, height = height),
        Shape::Hexagon => message!("model-hexagons-cannot-wrap", width = width, height = height),
        Shape::Triangle => message!(
            "model-triangles-cannot-wrap",
            width = width,
            height = height
        ),
    }
}

impl Spec {
    /// The longest side of a board.
    pub const MAX_SIDE: usize = 16_384;
    /// The most cells in a board.
    pub const MAX_CELLS: usize = 2048 * 2048;

    /// Checks the size of a board of squares against the limits. At least one cell must be safe.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        Self::of_grid(Grid::classic(width, height), mines)
    }

    /// The same size and mines, with cells that are joined in another way. Not every size can wrap.
    pub fn with_tiling(self, tiling: Tiling) -> Result<Self, SpecError> {
        Self::of_grid(
            Grid {
                tiling,
                ..self.grid
            },
            self.mines,
        )
    }

    pub(crate) fn of_grid(grid: Grid, mines: usize) -> Result<Self, SpecError> {
        let sides = 1..=Self::MAX_SIDE;
        let Grid {
            width,
            height,
            tiling,
        } = grid;
        if !sides.contains(&width) || !sides.contains(&height) {
            Err(SpecError::Side)
        } else if grid.cells() > Self::MAX_CELLS {
            Err(SpecError::Cells)
        } else if mines >= grid.cells() {
            Err(SpecError::Mines { width, height })
        } else if tiling.wraps && !can_wrap(grid) {
            Err(SpecError::Wrap(tiling.shape))
        } else {
            Ok(Self { grid, mines })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.grid.height
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines
    }

    /// The shape of the cells, and whether the board wraps.
    pub const fn tiling(self) -> Tiling {
        self.grid.tiling
    }

    /// The level that has this size and these mines on this tiling, if one does.
    pub fn level(self) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|level| level.spec_on(self.tiling()) == self)
    }

    /// The level of the original game that this is, if it is one. What other programs define, such as STNB, holds
    /// only for those.
    pub(crate) fn classic_level(self) -> Option<Level> {
        self.level().filter(|_| self.tiling().is_classic())
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        self.grid.points()
    }

    /// The cells round `cell`, in reading order. There are none round a cell that is off the board.
    pub fn neighbours(self, cell: Point) -> impl Iterator<Item = Point> + Clone {
        let grid = self.grid;
        let on_board = grid.contains(cell).then_some(cell);
        let ids = on_board
            .into_iter()
            .flat_map(move |cell| grid.neighbours(grid.id(cell)));
        ids.map(move |id| grid.point(id))
    }

    pub(crate) const fn grid(self) -> Grid {
        self.grid
    }

    pub(crate) const fn safe_cells(self) -> usize {
        self.grid.cells() - self.mines
    }
}

fn can_wrap(grid: Grid) -> bool {
    let table = grid.shape().table();
    let (least_width, least_height) = table.least_to_wrap;
    let (columns, rows) = table.period;
    let is_large_enough = grid.width >= least_width && grid.height >= least_height;
    is_large_enough && grid.width.is_multiple_of(columns) && grid.height.is_multiple_of(rows)
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.width(), self.height(), self.mines)?;
        if !self.tiling().is_classic() {
            write!(f, " {}", self.tiling())?;
        }
        Ok(())
    }
}

/// The three boards of the original game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// 8x8 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The level's size and mines in the original game.
    pub const fn spec(self) -> Spec {
        self.spec_on(Tiling::CLASSIC)
    }

    /// The level on any tiling. Its size is always the same, and its mines make it about as hard as the original.
    pub const fn spec_on(self, tiling: Tiling) -> Spec {
        let table = tiling.shape.table();
        let [beginner, intermediate, expert] = if tiling.wraps {
            table.level_mines_wrapped
        } else {
            table.level_mines
        };
        let (width, height, mines) = match self {
            Self::Beginner => (8, 8, beginner),
            Self::Intermediate => (16, 16, intermediate),
            Self::Expert => (30, 16, expert),
        };
        Spec {
            grid: Grid {
                width,
                height,
                tiling,
            },
            mines,
        }
    }

    /// The level's name in settings, options and the history. It is stored, so it must never change.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The stored name of a level, where `None` stands for a custom board.
    pub(crate) fn name_of(level: Option<Self>) -> &'static str {
        level.map_or("custom", Self::name)
    }
}
