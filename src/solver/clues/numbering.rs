//! Gives each cell its *site*, which is an index into the board with a margin round it.
//!
//! The margin is as wide as two steps from a cell to a neighbour. So on a board with edges, a step to a nearby cell
//! needs no test for the edge. The columns of margin between one row and the next serve both rows.

use crate::model::{Grid, Point};
use crate::solver::Reach;

#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// The difference between the sites of two cells, one above the other.
    pub stride: usize,
    /// The site of the top left cell.
    pub first_cell: usize,
    /// How many sites there are, with the margin.
    pub site_count: usize,
}

impl Numbering {
    pub fn of(grid: Grid) -> Self {
        let margin = Reach::of(2, grid.shape());
        let stride = grid.width + margin.columns;
        let first_cell = margin.rows * stride + margin.columns;
        Self {
            stride,
            first_cell,
            site_count: grid.height * stride + 2 * first_cell,
        }
    }

    pub fn site(self, cell: Point) -> usize {
        self.first_cell + cell.y * self.stride + cell.x
    }

    pub fn point(self, site: usize) -> Point {
        let from_first_cell = site - self.first_cell;
        Point::new(from_first_cell % self.stride, from_first_cell / self.stride)
    }

    /// What to add to the site of one cell to reach another.
    pub fn offset(self, from: Point, to: Point) -> isize {
        self.site(to) as isize - self.site(from) as isize
    }
}
