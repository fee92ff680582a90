//! What can be wrong with the parts that a program hands in.

use super::{Point, SpecError};

/// Why a layout, a position or a replay could not be put together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The size, or the number of mines, is past a limit.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// A mine or a move is outside the board.
    #[error("{0} is off the board")]
    OffTheBoard(Point),
    /// There is not exactly one tile for each cell.
    #[error("there must be one tile for each cell")]
    TileCount,
    /// A tile shows more than 8.
    #[error("the number at {0} is more than 8")]
    Number(Point),
    /// The move with this index is earlier than the one before.
    #[error("move {0} is earlier than the one before it")]
    OutOfOrder(usize),
}
