//! Where things belong, worked out from the original's measurements.
//!
//! The picture is the menu bar, the client area and the status line at scale 1.

use super::{Board, Cell};

pub type Point = (i32, i32);

pub const CELL_SIDE: i32 = 16;
pub const MENU_BAR_HEIGHT: i32 = 19;
const STATUS_LINE_HEIGHT: i32 = 18;
const LEAST_WIDTH: i32 = 152;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Board,
    pub scale: i32,
    /// The picture's top left pixel in the window.
    origin: Point,
}

impl Layout {
    /// The picture of `board` at the largest whole scale that fits `window`, centred.
    pub fn fitted(board: Board, window: (i32, i32)) -> Self {
        let (width, height) = picture_size(board);
        let scale = (window.0 / width).min(window.1 / height).max(1);
        let origin = (
            (window.0 - width * scale) / 2,
            (window.1 - height * scale) / 2,
        );
        Self {
            board,
            scale,
            origin,
        }
    }

    /// The same in a window that the picture is stretched over, where it is centred in its own pixels.
    pub fn stretched(self, window: (i32, i32)) -> Self {
        let ((width, height), scale) = (picture_size(self.board), self.scale);
        let centre =
            |window: i32, picture: i32| ((window + scale - 1) / scale - picture) / 2 * scale;
        Self {
            origin: (centre(window.0, width), centre(window.1, height)),
            ..self
        }
    }

    /// A picture whose pixels are the window's own.
    pub fn of_window() -> Self {
        Self {
            board: Board::new(0, 0),
            scale: 1,
            origin: (0, 0),
        }
    }

    /// The size of the picture on the screen.
    pub fn size(self) -> (i32, i32) {
        let (width, height) = picture_size(self.board);
        (width * self.scale, height * self.scale)
    }

    /// The first pixel of the window that shows this pixel of the picture.
    pub fn to_window(self, (x, y): Point) -> Point {
        (
            self.origin.0 + x * self.scale,
            self.origin.1 + y * self.scale,
        )
    }

    /// The top left of a cell in the picture. The methods below are alike.
    pub fn cell(self, (column, row): Cell) -> Point {
        let left = (self.width() - CELL_SIDE * self.board.columns) / 2;
        (
            left + CELL_SIDE * column,
            MENU_BAR_HEIGHT + 55 + CELL_SIDE * row,
        )
    }

    pub fn face(self) -> Point {
        (self.width() / 2 - 13, MENU_BAR_HEIGHT + 15)
    }

    pub fn counter_digits(self) -> Point {
        (17, MENU_BAR_HEIGHT + 16)
    }

    pub fn timer_digits(self) -> Point {
        (self.width() - 58, MENU_BAR_HEIGHT + 16)
    }

    fn width(self) -> i32 {
        picture_size(self.board).0
    }
}

fn picture_size(board: Board) -> (i32, i32) {
    (
        (CELL_SIDE * board.columns + 24).max(LEAST_WIDTH),
        MENU_BAR_HEIGHT + CELL_SIDE * board.rows + 67 + STATUS_LINE_HEIGHT,
    )
}
