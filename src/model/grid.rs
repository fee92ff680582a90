//! Rows, columns, and which cells touch.
//!
//! [`Grid::neighbours`] is the one place that says which cells touch. The arena's links, the solver, the figures and
//! the dealers all ask it, and so they all work on every shape.
//!
//! A cell is named either by its [`Point`] or by its *id*. Ids count the cells from 0 in *reading
//! order*, which is left to right and then top to bottom. On a board 8 wide, 2,1 has the id 10.

use super::{CELL_PIXELS, Pixel, Point, Shape, Step, Tiling};

/// The size of a board, and how its cells are joined. It turns points into ids and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub tiling: Tiling,
}

impl Grid {
    /// A board of squares that does not wrap.
    pub const fn classic(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            tiling: Tiling::CLASSIC,
        }
    }

    pub const fn shape(self) -> Shape {
        self.tiling.shape
    }

    /// How many cells the board has.
    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The id of `point`, which must be on the board.
    pub const fn id(self, point: Point) -> usize {
        point.y * self.width + point.x
    }

    pub const fn point(self, id: usize) -> Point {
        Point::new(id % self.width, id / self.width)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The ids of the cells that touch a cell, in reading order.
    #[inline]
    pub fn neighbours(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let cell = self.point(id);
        // The steps are in reading order, so they can be taken one by one as they are asked for. But a step that wraps
        // round lands out of turn, so a cell with such steps has its neighbours listed and sorted beforehand.
        let mut steps = self.shape().form(cell).steps.iter();
        let mut sorted = Vec::new().into_iter();
        if self.tiling.wraps && self.is_near_an_edge(cell) {
            steps = [].iter();
            sorted = self.sorted_ids_round(cell).into_iter();
        }
        std::iter::from_fn(move || {
            for &(across, down) in &mut steps {
                // A step past the left or the top overflows to a huge number, which is off the board too.
                let x = cell.x.wrapping_add_signed(across);
                let y = cell.y.wrapping_add_signed(down);
                let end = Point::new(x, y);
                if self.contains(end) {
                    return Some(self.id(end));
                }
            }
            sorted.next()
        })
    }

    #[cold]
    fn sorted_ids_round(self, cell: Point) -> Vec<usize> {
        let mut ids = Vec::with_capacity(Shape::MOST_NEIGHBOURS);
        ids.extend(self.cells_round(cell).map(|neighbour| self.id(neighbour)));
        ids.sort_unstable();
        ids
    }

    /// The cells that touch a cell, in the order of the shape's steps.
    pub fn cells_round(self, cell: Point) -> impl Iterator<Item = Point> + Clone {
        let steps = self.shape().form(cell).steps.iter();
        steps.filter_map(move |&step| self.step(cell, step))
    }

    /// Whether a step from the cell might cross an edge.
    fn is_near_an_edge(self, cell: Point) -> bool {
        let (columns, rows) = self.shape().table().reach;
        let is_near_a_side = cell.x < columns || cell.x + columns >= self.width;
        let is_near_the_top_or_bottom = cell.y < rows || cell.y + rows >= self.height;
        is_near_a_side || is_near_the_top_or_bottom
    }

    /// The ids of a cell and its neighbours, in reading order.
    #[inline]
    pub fn block(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let mut neighbours = self.neighbours(id);
        // Each neighbour is compared with the id that is held back, and the lower of the two goes first.
        let mut held_back = Some(id);
        std::iter::from_fn(move || {
            let Some(neighbour) = neighbours.next() else {
                return held_back.take();
            };
            let held = held_back?;
            held_back = Some(held.max(neighbour));
            Some(held.min(neighbour))
        })
    }

    /// Whether two cells of the board are neighbours. A cell does not touch itself.
    pub fn touches(self, cell: Point, other: Point) -> bool {
        self.cells_round(cell).any(|neighbour| neighbour == other)
    }

    /// The cell that a step from `cell` leads to. It is `None` past the edge of a board that does not wrap.
    pub fn step(self, cell: Point, (across, down): Step) -> Option<Point> {
        let along = |start: usize, by: isize, length: usize| {
            let end = start as isize + by;
            if (0..length as isize).contains(&end) {
                Some(end as usize)
            } else if self.tiling.wraps {
                Some(end.rem_euclid(length as isize) as usize)
            } else {
                None
            }
        };
        Some(Point::new(
            along(cell.x, across, self.width)?,
            along(cell.y, down, self.height)?,
        ))
    }

    /// The cell that has this pixel, unless it is off the board. Pixels do not wrap.
    #[inline]
    pub fn cell_at(self, pixel: Pixel) -> Option<Point> {
        // Every event of a replay comes through here, so squares take a short cut.
        if self.shape() == Shape::Square {
            self.square_at(pixel)
        } else {
            self.cell_whose_outline_has(pixel)
        }
    }

    fn square_at(self, pixel: Pixel) -> Option<Point> {
        let column = usize::try_from(pixel.x).ok()? / CELL_PIXELS as usize;
        let row = usize::try_from(pixel.y).ok()? / CELL_PIXELS as usize;
        let cell = Point::new(column, row);
        self.contains(cell).then_some(cell)
    }

    // Inlining this into `cell_at` would slow the short cut down.
    #[inline(never)]
    fn cell_whose_outline_has(self, pixel: Pixel) -> Option<Point> {
        let (across, down) = self.shape().table().pitch;
        let column = usize::try_from(pixel.x.div_euclid(across)).ok()?;
        let row = usize::try_from(pixel.y.div_euclid(down)).ok()?;
        // A cell can reach into the next column and the next row, so the pixel may belong to the one before.
        for y in [row, row.saturating_sub(1)] {
            for x in [column, column.saturating_sub(1)] {
                let cell = Point::new(x, y);
                if self.contains(cell) && self.shape().covers(cell, pixel) {
                    return Some(cell);
                }
            }
        }
        None
    }

    /// The square of the distance between two of the board's pixels. On a board that wraps, it is measured the shorter
    /// way round.
    #[inline]
    pub fn pixel_distance_squared(self, from: Pixel, to: Pixel) -> u64 {
        let mut across = u64::from(from.x.abs_diff(to.x));
        let mut down = u64::from(from.y.abs_diff(to.y));
        if self.tiling.wraps {
            let shorter_way = |gap: u64, lines: usize, pitch: i32| {
                let whole_way = lines as u64 * pitch as u64;
                (gap % whole_way).min(whole_way - gap % whole_way)
            };
            let (column_pitch, row_pitch) = self.shape().table().pitch;
            across = shorter_way(across, self.width, column_pitch);
            down = shorter_way(down, self.height, row_pitch);
        }
        across.pow(2) + down.pow(2)
    }

    /// The square of the distance between the middles of two cells, in the board's pixels. On a board that wraps, it is
    /// measured the shorter way round.
    pub fn distance_squared(self, cell: Point, other: Point) -> u64 {
        self.pixel_distance_squared(self.shape().centre(cell), self.shape().centre(other))
    }
}
