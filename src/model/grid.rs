//! Rows, columns, and which cells touch.
//!
//! [`Grid::neighbours`] is the one place that says which cells touch. The arena's links, the solver, the figures and
//! the dealers all ask it, and so they all work on every shape.
//!
//! A cell is named either by its [`Point`] or by its *id*. Ids count the cells from 0 in *reading
//! order*, which is left to right and then top to bottom. On a board 8 wide, 2,1 has the id 10.

use super::{Pixel, Point, Shape, Step, Tiling};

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
    pub fn neighbours(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let cell = self.point(id);
        let mut ids = [0; Shape::MOST_NEIGHBOURS];
        let mut count = 0;
        for &step in self.shape().form(cell).steps {
            if let Some(neighbour) = self.step(cell, step) {
                ids[count] = self.id(neighbour);
                count += 1;
            }
        }
        // The steps are in reading order, but one that crosses an edge lands out of turn.
        if self.tiling.wraps {
            ids[..count].sort_unstable();
        }
        ids.into_iter().take(count)
    }

    /// The ids of a cell and its neighbours, in reading order.
    pub fn block(self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let neighbours = self.neighbours(id);
        let before = neighbours.clone().take_while(move |&other| other < id);
        let after = neighbours.skip_while(move |&other| other < id);
        before.chain([id]).chain(after)
    }

    /// Whether two cells of the board are neighbours. A cell does not touch itself.
    pub fn touches(self, cell: Point, other: Point) -> bool {
        let mut steps = self.shape().form(cell).steps.iter();
        steps.any(|&step| self.step(cell, step) == Some(other))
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
    pub fn cell_at(self, pixel: Pixel) -> Option<Point> {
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
}
