//! What the player does, in the form that live play and replays share.

use super::{Grid, Point};

/// The side of a cell, in the pixels of the original game.
pub const CELL_PIXELS: i32 = 16;

/// A button edge, or something that stands in for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Motion,
    LeftDown,
    /// A left press whose release chords.
    ShiftLeftDown,
    /// A left press whose release opens a covered cell, and chords on a number.
    ChordingLeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A whole left click at once.
    Open,
    /// A whole right click at once.
    Mark,
    /// A whole chord at once.
    Chord,
    /// The window lost the buttons: whatever was held is forgotten.
    Cancel,
    ToggleMarks,
}

/// An action at a time and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub time_ms: u32,
    pub action: Action,
    /// Pixels from the board's top left corner. They may lie off the board.
    pub x: i32,
    pub y: i32,
}

impl Event {
    /// An event in the middle of a cell.
    pub fn on_cell(time_ms: u32, action: Action, cell: Point) -> Self {
        let middle = |index: usize| {
            i32::try_from(index)
                .unwrap_or(i32::MAX)
                .saturating_mul(CELL_PIXELS)
                | (CELL_PIXELS / 2)
        };
        Self {
            time_ms,
            action,
            x: middle(cell.x),
            y: middle(cell.y),
        }
    }

    /// The cell that it happened on, unless it was off the board.
    pub fn cell(self, grid: Grid) -> Option<Point> {
        let index = |pixel: i32| usize::try_from(pixel.div_euclid(CELL_PIXELS)).ok();
        Some(Point::new(index(self.x)?, index(self.y)?)).filter(|&point| grid.contains(point))
    }
}
