//! What the player does, in the form that live play and replays share.

use super::{Grid, Pixel, Point, Shape};

/// The side of a square cell, in the pixels of the original game.
pub const CELL_PIXELS: i32 = 16;

/// One thing that the player did with the mouse, a finger or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The pointer moved.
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
    /// The held buttons are forgotten without making a move, as when the window loses them.
    Cancel,
    /// Question marks were turned on or off.
    ToggleMarks,
}

/// An action at a time and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    /// The time on the game's own clock, which need not be 0 when the first cell is opened.
    pub time_ms: u32,
    pub action: Action,
    /// `x` and `y` are the board's pixels, from the top left corner of its first cell. They may lie off the board. A
    /// game takes a square to be [`CELL_PIXELS`] wide, but a replay may store its events at another scale.
    pub x: i32,
    pub y: i32,
}

impl Event {
    /// An event in the middle of a cell.
    pub fn on_cell(time_ms: u32, action: Action, cell: Point, shape: Shape) -> Self {
        let Pixel { x, y } = shape.centre(cell);
        Self {
            time_ms,
            action,
            x,
            y,
        }
    }

    /// Takes an event that was recorded on cells `cell_pixels` wide, and gives it at the scale that a game expects.
    pub fn scaled_from(self, cell_pixels: i32) -> Self {
        if cell_pixels == CELL_PIXELS {
            return self;
        }
        let scale = |pixel: i32| pixel.saturating_mul(CELL_PIXELS).div_euclid(cell_pixels);
        Self {
            x: scale(self.x),
            y: scale(self.y),
            ..self
        }
    }

    /// The cell that it happened on, unless it was off the board.
    #[inline]
    pub fn cell(self, grid: Grid) -> Option<Point> {
        grid.cell_at(Pixel::new(self.x, self.y))
    }
}
