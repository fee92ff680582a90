//! A shortcut for `bbbv.rs` that holds only for squares that do not wrap.
//!
//! The 9 by 9 squares round a mine fit in one `u128`, and a few shifts find the neighbours of them all. That is dozens of
//! times quicker than the model's survey, which the largest boards need.

use crate::model::{Grid, Point};

/// How far the window reaches from its centre.
const REACH: usize = super::bbbv::STEPS_THAT_MATTER;
/// The bits in a row of the window. One is spare, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 2 * REACH + 2;

/// A set of the cells within [`REACH`] of a centre, with a bit for each, row by row.
type WindowCells = u128;

const CENTRE: WindowCells = 1 << (REACH * STRIDE + REACH);

/// The cells round a centre, on a board of classic squares.
pub struct ClassicWindow {
    on_board: WindowCells,
    mines: WindowCells,
}

impl ClassicWindow {
    /// It is `None` on any other tiling.
    pub fn round(centre: Point, grid: Grid, mines: &[bool]) -> Option<Self> {
        if !grid.tiling.is_classic() {
            return None;
        }
        let columns = centre.x.saturating_sub(REACH)..grid.width.min(centre.x + REACH + 1);
        let rows = centre.y.saturating_sub(REACH)..grid.height.min(centre.y + REACH + 1);
        let mut on_board: WindowCells = 0;
        let mut mines_in_window: WindowCells = 0;
        for y in rows {
            let row = &mines[grid.id(Point::new(0, y))..][columns.clone()];
            let mut row_mines: WindowCells = 0;
            for &is_mine in row.iter().rev() {
                row_mines = (row_mines << 1) | WindowCells::from(is_mine);
            }
            let first_bit = (y + REACH - centre.y) * STRIDE + (columns.start + REACH - centre.x);
            on_board |= ((1 << row.len()) - 1) << first_bit;
            mines_in_window |= row_mines << first_bit;
        }
        Some(Self {
            on_board,
            mines: mines_in_window,
        })
    }

    /// The change in 3BV from adding or removing the mine at the centre.
    pub fn change_from_flip(&self) -> isize {
        window_bbbv(self.on_board, self.mines ^ CENTRE) - window_bbbv(self.on_board, self.mines)
    }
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
