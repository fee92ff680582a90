//! The shapes that cells can have. All that is particular to one shape is in its [`Table`].
//!
//! Whatever the shape, a board is columns and rows. The pattern of cells repeats every two columns and every two rows,
//! so a table describes four cells: those at 0,0 and 1,0, and below them those at 0,1 and 1,1.
//!
//! Replays store the pointer's place in the pixels of these tables, and seeds depend on the levels' mines. So no number
//! in a table may ever change.

use super::{Pixel, Point};
use strum::VariantArray;

/// The shape of a board's cells. Two cells are neighbours where they share a corner.
///
/// Whatever the shape, a board is columns and rows, and a [`Point`] names a cell.
/// [`Spec::neighbours`](crate::Spec::neighbours) lists the cells round one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Shape {
    /// The cell of the original game, with 8 neighbours.
    #[default]
    Square,
    /// It has 6 neighbours. Its points are up and down, and odd rows lie half a cell to the right.
    Hexagon,
    /// It has 12 neighbours. It points up where its column and row add up to an even number, and down elsewhere.
    Triangle,
}

/// How many columns across and how many rows down it is from a cell to one of its neighbours.
pub type Step = (isize, isize);

/// One of the four cells whose pattern repeats across the board.
pub struct Form {
    /// The steps to its neighbours, in reading order.
    pub steps: &'static [Step],
    /// Its corners, clockwise. They count from its column times the pitch across, and its row times the pitch down.
    pub corners: &'static [(i32, i32)],
    /// The mean of its corners, rounded down.
    pub centre: (i32, i32),
}

pub struct Table {
    pub name: &'static str,
    /// How far each column lies from the one before, and each row from the one above, in the board's pixels.
    pub pitch: (i32, i32),
    /// The cells of even and odd columns, first in an even row and then in an odd one.
    pub forms: [[Form; 2]; 2],
    /// The most columns across and the most rows down that any step goes.
    pub reach: (usize, usize),
    /// The fewest columns and rows that can wrap. On a smaller board, a cell would touch another from both sides.
    pub least_to_wrap: (usize, usize),
    /// After how many columns and rows the forms repeat. To wrap, a board's sides must be multiples of these, or its
    /// edges would not fit together.
    pub period: (usize, usize),
    /// The mines of Beginner, Intermediate and Expert. The solver wins about as often with these as on the classic
    /// levels.
    pub level_mines: [usize; 3],
    /// The same for a board that wraps.
    pub level_mines_wrapped: [usize; 3],
}

#[rustfmt::skip]
const SQUARE: Form = Form {
    steps: &[
        (-1, -1), (0, -1), (1, -1),
        (-1,  0),          (1,  0),
        (-1,  1), (0,  1), (1,  1),
    ],
    corners: &[(0, 0), (16, 0), (16, 16), (0, 16)],
    centre: (8, 8),
};

const SQUARES: Table = Table {
    name: "square",
    pitch: (16, 16),
    forms: [[SQUARE, SQUARE], [SQUARE, SQUARE]],
    reach: (1, 1),
    least_to_wrap: (3, 3),
    period: (1, 1),
    level_mines: [10, 40, 99],
    level_mines_wrapped: [10, 40, 118],
};

#[rustfmt::skip]
const HEXAGON_IN_EVEN_ROW: Form = Form {
    steps: &[
            (-1, -1), (0, -1),
        (-1,  0),         (1,  0),
            (-1,  1), (0,  1),
    ],
    corners: &[(10, 0), (20, 5), (20, 17), (10, 22), (0, 17), (0, 5)],
    centre: (10, 11),
};

#[rustfmt::skip]
const HEXAGON_IN_ODD_ROW: Form = Form {
    steps: &[
            (0, -1), (1, -1),
        (-1,  0),        (1,  0),
            (0,  1), (1,  1),
    ],
    corners: &[(20, 0), (30, 5), (30, 17), (20, 22), (10, 17), (10, 5)],
    centre: (20, 11),
};

const HEXAGONS: Table = Table {
    name: "hexagon",
    pitch: (20, 17),
    forms: [
        [HEXAGON_IN_EVEN_ROW, HEXAGON_IN_EVEN_ROW],
        [HEXAGON_IN_ODD_ROW, HEXAGON_IN_ODD_ROW],
    ],
    reach: (1, 1),
    least_to_wrap: (3, 4),
    period: (1, 2),
    level_mines: [11, 43, 100],
    level_mines_wrapped: [10, 42, 118],
};

#[rustfmt::skip]
const TRIANGLE_POINTING_UP: Form = Form {
    steps: &[
                  (-1, -1), (0, -1), (1, -1),
        (-2,  0), (-1,  0),          (1,  0), (2,  0),
        (-2,  1), (-1,  1), (0,  1), (1,  1), (2,  1),
    ],
    corners: &[(16, 0), (32, 32), (0, 32)],
    centre: (16, 21),
};

#[rustfmt::skip]
const TRIANGLE_POINTING_DOWN: Form = Form {
    steps: &[
        (-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1),
        (-2,  0), (-1,  0),          (1,  0), (2,  0),
                  (-1,  1), (0,  1), (1,  1),
    ],
    corners: &[(0, 0), (32, 0), (16, 32)],
    centre: (16, 10),
};

const TRIANGLES: Table = Table {
    name: "triangle",
    pitch: (16, 32),
    forms: [
        [TRIANGLE_POINTING_UP, TRIANGLE_POINTING_DOWN],
        [TRIANGLE_POINTING_DOWN, TRIANGLE_POINTING_UP],
    ],
    reach: (2, 1),
    least_to_wrap: (6, 4),
    period: (2, 2),
    level_mines: [10, 39, 106],
    level_mines_wrapped: [8, 36, 118],
};

impl Shape {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// No cell of any shape has more neighbours than this.
    pub(crate) const MOST_NEIGHBOURS: usize = 12;

    pub(crate) const fn table(self) -> &'static Table {
        match self {
            Self::Square => &SQUARES,
            Self::Hexagon => &HEXAGONS,
            Self::Triangle => &TRIANGLES,
        }
    }

    /// The shape's name in settings, options, text and JSON. It is stored, so it must never change.
    pub(crate) const fn name(self) -> &'static str {
        self.table().name
    }

    /// How many neighbours a cell has away from the edges, which is also the highest number that it can show.
    pub(crate) const fn neighbour_count(self) -> usize {
        self.table().forms[0][0].steps.len()
    }

    pub(crate) const fn form(self, cell: Point) -> &'static Form {
        &self.table().forms[cell.y % 2][cell.x % 2]
    }

    /// The pixel that lies this far from where a cell's form counts from. A cell whose place is too great gives a pixel
    /// that is off every board.
    fn pixel_of(self, cell: Point, (x, y): (i32, i32)) -> Pixel {
        let (across, down) = self.table().pitch;
        let along = |line: usize, pitch: i32, further: i32| {
            let line = i32::try_from(line).unwrap_or(i32::MAX);
            line.saturating_mul(pitch).saturating_add(further)
        };
        Pixel::new(along(cell.x, across, x), along(cell.y, down, y))
    }

    /// A cell's corners in the board's pixels, clockwise.
    pub(crate) fn corners(self, cell: Point) -> impl Iterator<Item = Pixel> + Clone {
        let corners = self.form(cell).corners.iter();
        corners.map(move |&corner| self.pixel_of(cell, corner))
    }

    /// The pixel in the middle of a cell.
    pub(crate) fn centre(self, cell: Point) -> Pixel {
        self.pixel_of(cell, self.form(cell).centre)
    }

    /// Whether the middle of a pixel lies within a cell's outline.
    pub(crate) fn covers(self, cell: Point, pixel: Pixel) -> bool {
        let corners = self.corners(cell);
        let next_corners = corners.clone().cycle().skip(1);
        corners.zip(next_corners).all(|(from, to)| {
            // These are in half pixels, so that the pixel's middle is a whole number.
            let across = 2 * i64::from(pixel.x - from.x) + 1;
            let down = 2 * i64::from(pixel.y - from.y) + 1;
            // The corners run clockwise, so the inside is to the right of every edge.
            i64::from(to.x - from.x) * down >= i64::from(to.y - from.y) * across
        })
    }
}
