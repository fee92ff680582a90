//! Where things belong in the window, worked out from the original game's measurements.
//!
//! The *picture* is what the game draws at scale 1: the menu bar, the counters and the field, and the status bar.
//! The window shows the picture enlarged by a whole number, and centred if the window is larger. That holds
//! in fullscreen, or in a maximised or tiled window, only if `--scale` is given. Otherwise the cells grow to any size.

use super::board::{Board, Cell};

/// The x and y of a pixel, from 0 at the top left.
pub type Point = (i32, i32);
/// A width and a height in pixels.
pub type Size = (i32, i32);

pub const CELL_SIDE: i32 = 16;
pub const FACE_SIDE: i32 = 26;
const MENU_BAR_HEIGHT: i32 = 19;
/// The height of the part between the menu bar and the field, which has the counters and the face.
const HEADER_HEIGHT: i32 = 55;
/// The width of the border to the left and right of the field, and under it.
const BORDER: i32 = 12;
const STATUS_BAR_HEIGHT: i32 = 18;
/// A narrower field is centred in a picture of this width.
const LEAST_WIDTH: i32 = 152;
const FACE_TOP: i32 = MENU_BAR_HEIGHT + 15;
const DIGITS_TOP: i32 = MENU_BAR_HEIGHT + 16;
const COUNTER_FROM_LEFT: i32 = 17;
const TIMER_FROM_RIGHT: i32 = 58;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Board,
    pub scale: i32,
    /// Where the picture's top left pixel is in the window.
    origin: Point,
}

impl Layout {
    /// Centres the picture of `board` in a window, at the largest whole scale that fits.
    pub fn fitted(board: Board, window: Size) -> Self {
        let (width, height) = picture_size(board);
        let (window_width, window_height) = window;
        let scale = (window_width / width).min(window_height / height).max(1);
        Self::centred(board, scale, window)
    }

    pub fn centred(board: Board, scale: i32, (window_width, window_height): Size) -> Self {
        let (width, height) = picture_size(board);
        let origin = (
            (window_width - width * scale) / 2,
            (window_height - height * scale) / 2,
        );
        Self {
            board,
            scale,
            origin,
        }
    }

    /// Centres the picture as the game does outside fullscreen, where each margin is a whole number of the
    /// picture's enlarged pixels.
    pub fn with_whole_margins(self, (window_width, window_height): Size) -> Self {
        let (width, height) = picture_size(self.board);
        let margin = |window_side: i32, picture_side: i32| {
            let unscaled_side = (window_side + self.scale - 1) / self.scale;
            (unscaled_side - picture_side) / 2 * self.scale
        };
        Self {
            origin: (margin(window_width, width), margin(window_height, height)),
            ..self
        }
    }

    /// The picture of `board` at scale 1, with the top left of its face at this point of the window.
    pub fn with_face_at(board: Board, (x, y): Point) -> Self {
        let in_corner = Self {
            board,
            ..Self::unscaled()
        };
        let (face_x, face_y) = in_corner.face();
        Self {
            origin: (x - face_x, y - face_y),
            ..in_corner
        }
    }

    /// A layout with no board, in which the picture's pixels are the window's own.
    pub fn unscaled() -> Self {
        Self {
            board: Board::new(0, 0),
            scale: 1,
            origin: (0, 0),
        }
    }

    /// The size of the picture on the screen.
    pub fn size(self) -> Size {
        let (width, height) = picture_size(self.board);
        (width * self.scale, height * self.scale)
    }

    /// The first pixel of the window that shows this pixel of the picture.
    pub fn to_window(self, (x, y): Point) -> Point {
        let (left, top) = self.origin;
        (left + x * self.scale, top + y * self.scale)
    }

    /// The top left of a cell, in the picture.
    pub fn cell(self, (column, row): Cell) -> Point {
        let left = (self.width() - CELL_SIDE * self.board.columns) / 2;
        let top = MENU_BAR_HEIGHT + HEADER_HEIGHT;
        (left + CELL_SIDE * column, top + CELL_SIDE * row)
    }

    /// The top left of the face, in the picture.
    pub fn face(self) -> Point {
        (self.width() / 2 - FACE_SIDE / 2, FACE_TOP)
    }

    /// The top left of the mine counter's digits, in the picture.
    pub fn counter_digits(self) -> Point {
        (COUNTER_FROM_LEFT, DIGITS_TOP)
    }

    /// The top left of the timer's digits, in the picture.
    pub fn timer_digits(self) -> Point {
        (self.width() - TIMER_FROM_RIGHT, DIGITS_TOP)
    }

    fn width(self) -> i32 {
        let (width, _) = picture_size(self.board);
        width
    }
}

fn picture_size(board: Board) -> Size {
    let width = BORDER + CELL_SIDE * board.columns + BORDER;
    let height =
        MENU_BAR_HEIGHT + HEADER_HEIGHT + CELL_SIDE * board.rows + BORDER + STATUS_BAR_HEIGHT;
    (width.max(LEAST_WIDTH), height)
}
