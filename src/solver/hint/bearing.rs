//! Says which way one cell lies from another. Across a joining edge, that is the shorter way round.

use crate::model::{Grid, Point};
use std::cmp::Ordering;

/// How many columns to the right and how many rows down `to` lies from `from`.
pub fn offset(grid: Grid, from: Point, to: Point) -> (isize, isize) {
    let across = to.x as isize - from.x as isize;
    let down = to.y as isize - from.y as isize;
    if grid.tiling.wraps {
        (
            shorter_way(across, grid.width as isize),
            shorter_way(down, grid.height as isize),
        )
    } else {
        (across, down)
    }
}

/// The shorter of the two ways round a ring of this length. If they are equal, it is the one that crosses no edge.
fn shorter_way(direct: isize, length: isize) -> isize {
    if 2 * direct.abs() > length {
        direct - direct.signum() * length
    } else {
        direct
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Upper,
    Lower,
}

/// What tells one of two cells from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub side: Side,
    /// Whether it is on that side only once the edges are joined. With the board laid flat, it is on the opposite side.
    pub crosses_an_edge: bool,
}

impl Bearing {
    /// The side of `other` on which `cell` lies. It is left or right unless their middles are one above the other.
    pub fn of(grid: Grid, cell: Point, other: Point) -> Self {
        // Columns would not do, as two hexagons of one column may lie half a cell apart.
        let here = grid.shape().centre(cell);
        let there = grid.shape().centre(other);
        let (column_pitch, row_pitch) = grid.shape().table().pitch;
        let is_across = here.x != there.x;
        let (direct, length) = if is_across {
            (here.x - there.x, grid.width as i32 * column_pitch)
        } else {
            (here.y - there.y, grid.height as i32 * row_pitch)
        };
        let direct = direct as isize;
        let way = if grid.tiling.wraps {
            shorter_way(direct, length as isize)
        } else {
            direct
        };
        let side = match way.cmp(&0) {
            Ordering::Less if is_across => Side::Left,
            Ordering::Less => Side::Upper,
            Ordering::Equal | Ordering::Greater if is_across => Side::Right,
            Ordering::Equal | Ordering::Greater => Side::Lower,
        };
        Self {
            side,
            crosses_an_edge: way != direct,
        }
    }
}
