//! Connected regions, of pixels or of cells.

use crate::model::Grid;
use std::ops::Range;

/// The regions of places for which `is_in` holds. Two neighbours, even at a corner, join where `joins` allows it.
pub fn regions(
    grid: Grid,
    is_in: impl Fn(usize) -> bool,
    joins: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<usize>> {
    let mut is_waiting: Vec<bool> = (0..grid.cells()).map(is_in).collect();
    let mut regions = Vec::new();
    for first in 0..grid.cells() {
        if !is_waiting[first] {
            continue;
        }
        is_waiting[first] = false;
        let mut region = vec![first];
        let mut visited = 0;
        while let Some(&place) = region.get(visited) {
            visited += 1;
            let point = grid.point(place);
            for y in point.y.saturating_sub(1)..grid.height.min(point.y + 2) {
                for x in point.x.saturating_sub(1)..grid.width.min(point.x + 2) {
                    let neighbour = y * grid.width + x;
                    if is_waiting[neighbour] && joins(place, neighbour) {
                        is_waiting[neighbour] = false;
                        region.push(neighbour);
                    }
                }
            }
        }
        regions.push(region);
    }
    regions
}

/// The smallest rectangle round some places.
#[derive(Clone)]
pub struct Bounds {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Bounds {
    pub fn of(grid: Grid, places: &[usize]) -> Self {
        let mut x = grid.width..0;
        let mut y = grid.height..0;
        for &place in places {
            let point = grid.point(place);
            x = x.start.min(point.x)..x.end.max(point.x + 1);
            y = y.start.min(point.y)..y.end.max(point.y + 1);
        }
        Self { x, y }
    }
}
