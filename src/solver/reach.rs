//! How far some steps from cell to neighbour can lead. A triangle's step can cross two columns.

use crate::model::{Grid, Point, Shape};

#[derive(Clone, Copy)]
pub struct Reach {
    pub columns: usize,
    pub rows: usize,
}

impl Reach {
    pub fn of(steps: usize, shape: Shape) -> Self {
        let (columns, rows) = shape.table().reach;
        Self {
            columns: steps * columns,
            rows: steps * rows,
        }
    }

    /// Whether two cells are at most this far apart. On a board that wraps, that may be across an edge.
    pub fn spans(self, grid: Grid, cell: Point, other: Point) -> bool {
        let shorter_way = |gap: usize, side: usize| {
            if grid.tiling.wraps {
                gap.min(side - gap)
            } else {
                gap
            }
        };
        shorter_way(cell.x.abs_diff(other.x), grid.width) <= self.columns
            && shorter_way(cell.y.abs_diff(other.y), grid.height) <= self.rows
    }
}
