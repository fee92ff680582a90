//! The errors of building a layout, a position or a replay from its parts.

use super::{Point, SpecError};
use crate::catalogue::message;

/// Why a layout, a position or a replay could not be put together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The size, or the number of mines, is past a limit.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// A mine or a move is outside the board.
    #[error("{}", message!("model-off-the-board", cell = .0.to_string()))]
    OffTheBoard(Point),
    /// There is not exactly one tile for each cell.
    #[error("{}", message!("model-tile-count"))]
    TileCount,
    /// A tile shows a number that no cell of its shape can show.
    #[error("{}", message!("model-number-too-high", cell = .0.to_string()))]
    Number(Point),
    /// The move with this index is earlier than the one before.
    #[error("{}", message!("model-move-out-of-order", index = *.0))]
    OutOfOrder(usize),
}
