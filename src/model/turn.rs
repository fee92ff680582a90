//! One move, and what it did.

use super::Point;

/// What a move did to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cells that the click or the chord opened itself, before any flood.
    Opened(Vec<Point>),
    Flagged,
    Unflagged,
}

/// A move that changed the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its place among the replay's events.
    pub event: usize,
    /// From the first cell opened.
    pub time_ms: u32,
    pub clicked: Point,
    pub change: Change,
    pub safe_cells_left: usize,
}

impl Turn {
    pub fn opened(&self) -> &[Point] {
        if let Change::Opened(cells) = &self.change {
            cells
        } else {
            &[]
        }
    }
}
