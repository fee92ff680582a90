//! Works out which pixels belong to a tile, from the corners in its shape's table. A *tile* is a cell as it is drawn.
//!
//! One [`Mask`] serves both to draw a tile and to find the tile under the pointer, so the two cannot disagree. All
//! lengths here are in the pixels of the art, which a large cell enlarges by a whole number.

use super::{Pos, Rect, Size};
use crate::model::{CELL_PIXELS, Point, Shape};

/// Some of a tile's edges. Bit 0 is the edge that starts at the first corner in the table, and so on clockwise.
pub type Edges = u8;
pub const ALL_EDGES: Edges = Edges::MAX;

/// Brings a shape's table to another size.
///
/// The size is rounded so that every corner lies a whole number of pixels across. Then all tiles of one form have the
/// same pixels, and slanting edges keep their slope.
#[derive(Clone, Copy)]
pub struct ScaledTable {
    shape: Shape,
    /// Every distance across in the table is a multiple of this.
    unit: i32,
    /// How many pixels that unit becomes.
    unit_length: i32,
    /// How far each column lies from the one before, and each row from the one above.
    pub pitch: Size,
}

impl ScaledTable {
    /// `side` is the side that a square would have at this size.
    pub fn new(shape: Shape, side: i32) -> Self {
        let table = shape.table();
        let (across, down) = table.pitch;
        let corners = table.forms.iter().flatten().flat_map(|form| form.corners);
        let unit = corners.fold(across, |unit, &(x, _)| greatest_common_divisor(unit, x));
        let unit_length = (unit * side + CELL_PIXELS / 2) / CELL_PIXELS;
        let pitch = Size::new(
            across / unit * unit_length,
            (down * unit_length + unit / 2) / unit,
        );
        Self {
            shape,
            unit,
            unit_length,
            pitch,
        }
    }

    /// Returns a cell's corners from the start of its column and row, in *fine* pixels, of which `unit` make one pixel.
    fn fine_corners(self, cell: Point) -> impl Iterator<Item = Pos> {
        let (_, down) = self.shape.table().pitch;
        self.shape.form(cell).corners.iter().map(move |&(x, y)| {
            // A corner that is shared with the next row counts from that row, so that both rows round it alike.
            let row_top = y / down * self.pitch.h * self.unit;
            Pos::new(x * self.unit_length, row_top + y % down * self.unit_length)
        })
    }

    /// Returns the box round a cell, from the start of its column and row.
    pub fn bounds(self, cell: Point) -> Rect {
        let mut least = Pos::new(i32::MAX, i32::MAX);
        let mut greatest = Size::default();
        for corner in self.fine_corners(cell) {
            least = Pos::new(least.x.min(corner.x), least.y.min(corner.y));
            greatest = greatest.max(Size::new(corner.x, corner.y));
        }
        let start = Pos::new(least.x / self.unit, least.y / self.unit);
        let end = greatest.divided_rounding_up(self.unit);
        Size::new(end.w - start.x, end.h - start.y).at(start)
    }
}

fn greatest_common_divisor(one: i32, other: i32) -> i32 {
    if other == 0 {
        one
    } else {
        greatest_common_divisor(other, one % other)
    }
}

/// Names a mask. It is small, because the blits of tiles hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outline {
    pub shape: Shape,
    side: i16,
    /// The column and the row of the first cell of a board that has this outline.
    column: u8,
    row: u8,
}

impl Outline {
    /// `side` is the side that a square would have at this size. Cells that look alike get equal outlines, and so share
    /// their pictures.
    pub fn new(shape: Shape, side: i32, cell: Point) -> Self {
        let from_first_corner = |cell: Point| {
            let corners = shape.form(cell).corners;
            let (left, top) = corners[0];
            corners.iter().map(move |&(x, y)| (x - left, y - top))
        };
        let first_alike = FIRST_CELLS
            .into_iter()
            .find(|&other| from_first_corner(other).eq(from_first_corner(cell)))
            .expect("every cell is like one of the first four");
        Self {
            shape,
            side: side as i16,
            column: first_alike.x as u8,
            row: first_alike.y as u8,
        }
    }

    pub fn side(self) -> i32 {
        self.side.into()
    }

    pub fn mask(self) -> Mask {
        let table = ScaledTable::new(self.shape, self.side());
        let cell = Point::new(self.column.into(), self.row.into());
        let bounds = table.bounds(cell);
        let start = Pos::new(bounds.x * table.unit, bounds.y * table.unit);
        let corners = table.fine_corners(cell).map(|corner| corner - start);
        Mask {
            size: bounds.size(),
            corners: corners.collect(),
            fine_pixels: table.unit,
        }
    }
}

/// The four cells whose pattern repeats across a board, in reading order.
pub const FIRST_CELLS: [Point; 4] = [
    Point::new(0, 0),
    Point::new(1, 0),
    Point::new(0, 1),
    Point::new(1, 1),
];

/// The pixels of one tile. Positions count from the corner of the box round it.
pub struct Mask {
    pub size: Size,
    /// These run clockwise, and are in fine pixels.
    corners: Vec<Pos>,
    /// How many fine pixels make one pixel.
    fine_pixels: i32,
}

impl Mask {
    /// Returns the corner with this index, which goes on round the tile.
    fn corner(&self, index: usize) -> Pos {
        self.corners[index % self.corners.len()]
    }

    /// Returns the edges that pass a test, which is given the way from an edge's start to its end.
    fn edges_where(&self, test: impl Fn(Pos) -> bool) -> Edges {
        (0..self.corners.len())
            .filter(|&edge| test(self.corner(edge + 1) - self.corner(edge)))
            .map(|edge| 1 << edge)
            .sum()
    }

    /// Returns the edges that face a light at the top left. Where two tiles meet, the edge is lit on just one of them.
    pub fn lit_edges(&self) -> Edges {
        self.edges_where(is_lit)
    }

    /// Returns the edges that are nearer to upright than to level.
    pub fn steep_edges(&self) -> Edges {
        self.edges_where(|way| way.y.abs() > way.x.abs())
    }

    /// Returns how many pixels lie between a pixel and the nearest of some edges. It is 0 for the tile's outermost
    /// pixels, negative beyond one of those edges, and the greatest number if there are none.
    pub fn depth(&self, pixel: Pos, edges: Edges) -> i32 {
        (0..self.corners.len())
            .filter(|edge| edges & (1 << edge) != 0)
            .map(|edge| self.depth_from(edge, pixel))
            .min()
            .unwrap_or(i32::MAX)
    }

    /// Counts along a row from a steep edge and along a column from any other, so that a line is evenly thick.
    fn depth_from(&self, edge: usize, pixel: Pos) -> i32 {
        let start = self.corner(edge);
        let way = self.corner(edge + 1) - start;
        // These are in halves of a fine pixel, so that the pixel's middle is a whole number.
        let across = (2 * pixel.x + 1) * self.fine_pixels - 2 * start.x;
        let down = (2 * pixel.y + 1) * self.fine_pixels - 2 * start.y;
        let inwards = way.x * down - way.y * across;
        // A pixel whose middle is exactly on an edge goes to the tile on which that edge is lit.
        let inwards = if is_lit(way) { inwards } else { inwards - 1 };
        inwards.div_euclid(2 * self.fine_pixels * way.length())
    }

    pub fn covers(&self, pixel: Pos) -> bool {
        self.size.area().contains(pixel) && self.depth(pixel, ALL_EDGES) >= 0
    }

    /// Whether so many steps, each of them across or down, can lead from a pixel onto the tile.
    pub fn is_within(&self, steps: i32, pixel: Pos) -> bool {
        let mut ways = Rect::new(0, 0, 1, 1).inset(-steps).pixels();
        ways.any(|way| way.x.abs() + way.y.abs() <= steps && self.covers(pixel + way))
    }

    /// Returns the point where a number has the most room, which is equally far from every edge.
    pub fn middle(&self) -> Pos {
        // That is a mean of the corners, in which each weighs as much as the distance between the two beside it.
        let mut sum_of_x = 0.0;
        let mut sum_of_y = 0.0;
        let mut total = 0.0;
        for index in 1..=self.corners.len() {
            let between = self.corner(index + 1) - self.corner(index - 1);
            let weight = f64::from(between.x).hypot(between.y.into());
            sum_of_x += weight * f64::from(self.corner(index).x);
            sum_of_y += weight * f64::from(self.corner(index).y);
            total += weight * f64::from(self.fine_pixels);
        }
        // Half a pixel has to round the same way whatever the error of these sums.
        let round = |sum: f64| (sum / total + 0.499).floor() as i32;
        Pos::new(round(sum_of_x), round(sum_of_y))
    }
}

/// Whether an edge that runs this way, clockwise round its tile, faces the top left.
fn is_lit(way: Pos) -> bool {
    way.x > way.y || (way.x == way.y && way.x > 0)
}
