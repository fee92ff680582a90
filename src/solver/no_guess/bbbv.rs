//! What one mine more or less does to a board's 3BV, the least number of clicks that clear it.

use crate::model::{Grid, Point};

/// A mine alters the zeros one cell away, and so the cells that need a click two away. Whether
/// those do depends on the mines four away.
const REACH: usize = 4;
/// Rows of the window are a bit apart, so that no shift wraps from one into the next.
const STRIDE: usize = 2 * REACH + 2;

/// A set of the cells within [`REACH`] of a centre.
type Window = u128;

/// The change in 3BV from adding or removing the mine at `centre`. It is an estimate only in that
/// openings which meet further away count as separate.
pub fn change_from_flip(grid: Grid, mines: &[bool], centre: Point) -> isize {
    let span =
        |middle: usize, end: usize| middle.saturating_sub(REACH)..end.min(middle + REACH + 1);
    let columns = span(centre.x, grid.width);
    let (mut cells, mut mined): (Window, Window) = (0, 0);
    for y in span(centre.y, grid.height) {
        let row = &mines[grid.id(Point::new(0, y))..][columns.clone()];
        let shift = (y + REACH - centre.y) * STRIDE + columns.start + REACH - centre.x;
        cells |= ((1 << row.len()) - 1) << shift;
        mined |= row
            .iter()
            .rev()
            .fold(0, |set, &mine| set << 1 | Window::from(mine))
            << shift;
    }
    bbbv(cells, mined ^ 1 << (REACH * STRIDE + REACH)) - bbbv(cells, mined)
}

fn bbbv(cells: Window, mines: Window) -> isize {
    let mut zeros = cells & !with_neighbours(mines);
    let mut clicks = (cells & !mines & !with_neighbours(zeros)).count_ones() as isize;
    while zeros != 0 {
        let mut flood = 1 << zeros.trailing_zeros();
        while flood != 0 {
            zeros &= !flood;
            flood = with_neighbours(flood) & zeros;
        }
        clicks += 1;
    }
    clicks
}

fn with_neighbours(set: Window) -> Window {
    let wide = set | set << 1 | set >> 1;
    wide | wide << STRIDE | wide >> STRIDE
}
