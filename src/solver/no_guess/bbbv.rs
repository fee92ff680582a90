//! Works out what one mine more or less does to a board's 3BV, which is the number of left clicks that clear it.
//!
//! Repair asks this very often, so it looks only at the 9 by 9 cells round the mine, which fit in one `u128`.

use crate::model::{Grid, Point};

/// How far the window reaches from its centre. A mine alters the zeros one cell away, and so which cells need a click
/// two cells away. Whether those need one depends on the mines up to four cells away.
const REACH: usize = 4;
/// The bits in a row of the window. One is spare, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 2 * REACH + 2;

/// A set of the cells within [`REACH`] of a centre, with a bit for each, row by row.
type WindowCells = u128;

const CENTRE: WindowCells = 1 << (REACH * STRIDE + REACH);

/// The change in 3BV from adding or removing the mine at `centre`.
///
/// It is exact, except that two openings which meet outside the window count as separate.
pub fn change_from_flip(grid: Grid, mines: &[bool], centre: Point) -> isize {
    let columns = centre.x.saturating_sub(REACH)..grid.width.min(centre.x + REACH + 1);
    let rows = centre.y.saturating_sub(REACH)..grid.height.min(centre.y + REACH + 1);
    let mut on_board: WindowCells = 0;
    let mut mines_before: WindowCells = 0;
    for y in rows {
        let row = &mines[grid.id(Point::new(0, y))..][columns.clone()];
        let mut row_mines: WindowCells = 0;
        for &is_mine in row.iter().rev() {
            row_mines = (row_mines << 1) | WindowCells::from(is_mine);
        }
        let first_bit = (y + REACH - centre.y) * STRIDE + (columns.start + REACH - centre.x);
        on_board |= ((1 << row.len()) - 1) << first_bit;
        mines_before |= row_mines << first_bit;
    }
    let mines_after = mines_before ^ CENTRE;
    window_bbbv(on_board, mines_after) - window_bbbv(on_board, mines_before)
}

/// The 3BV of a window as if it were a whole board: one for each opening, and one for each number outside them all.
fn window_bbbv(on_board: WindowCells, mines: WindowCells) -> isize {
    let mut zeros = on_board & !with_neighbours(mines);
    let lone_numbers = on_board & !mines & !with_neighbours(zeros);
    let mut openings = 0;
    while zeros != 0 {
        // Flood outwards from any one zero, and take away every zero that the flood reaches.
        let mut flood = 1 << zeros.trailing_zeros();
        while flood != 0 {
            zeros &= !flood;
            flood = with_neighbours(flood) & zeros;
        }
        openings += 1;
    }
    openings + lone_numbers.count_ones() as isize
}

/// These cells, and every cell that touches one of them.
fn with_neighbours(cells: WindowCells) -> WindowCells {
    let widened = cells | (cells << 1) | (cells >> 1);
    widened | (widened << STRIDE) | (widened >> STRIDE)
}
