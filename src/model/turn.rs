//! One move, and what it did.

use super::Point;

/// What a move did to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cells that the click or the chord opened itself, mines included. A *flood* then opens the cells round each
    /// zero, and those are not listed.
    Opened(Vec<Point>),
    Flagged,
    /// A flag was taken off, which left the cell bare or with a question mark.
    Unflagged,
}

/// A move that opened cells, or put a flag on or took one off. Taking off a question mark is no turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The index of the event that made the move, among the replay's events.
    pub event: usize,
    /// The time since the first cell was opened. It is 0 for a turn before that.
    pub time_ms: u32,
    /// The cell under the pointer. For a chord that is the number, and not a cell that it opened.
    pub clicked: Point,
    pub change: Change,
    /// How many safe cells were still covered after the move.
    pub safe_cells_left: usize,
}

impl Turn {
    /// The cells that the move opened itself, before any flood. A flag opens none.
    pub fn opened(&self) -> &[Point] {
        match &self.change {
            Change::Opened(cells) => cells,
            Change::Flagged | Change::Unflagged => &[],
        }
    }
}
