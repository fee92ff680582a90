//! Works out what one mine more or less does to a board's 3BV, which is the number of left clicks that clear it.
//!
//! Repair asks this very often, so it cuts out a *window* round the mine, and takes that for a whole board.

use super::classic_window::ClassicWindow;
use crate::model::{Grid, Layout, Point, Tiling, bbbv};
use crate::solver::Reach;

/// A mine alters the zeros one step away, and so which cells need a click two steps away. Whether those need one
/// depends on the mines up to four steps away.
pub const STEPS_THAT_MATTER: usize = 4;
/// What the budget is charged for one answer on classic squares.
const CLASSIC_WORK: usize = 150;
/// What it is charged on any other tiling, for each cell of the window.
const WORK_PER_CELL: usize = 40;

/// The change in 3BV from adding or removing the mine at `centre`.
///
/// It is exact, except that two openings which meet outside the window count as separate.
pub fn change_from_flip(grid: Grid, mines: &[bool], centre: Point) -> isize {
    if let Some(window) = ClassicWindow::round(centre, grid, mines) {
        return window.change_from_flip();
    }
    let window = Window::round(centre, grid);
    let mut mines_before = Vec::with_capacity(window.grid.cells());
    let mut mines_after = Vec::with_capacity(window.grid.cells());
    for &y in &window.rows {
        for &x in &window.columns {
            let cell = Point::new(x, y);
            let is_mine = mines[grid.id(cell)];
            mines_before.push(is_mine);
            mines_after.push(if cell == centre { !is_mine } else { is_mine });
        }
    }
    window.bbbv(mines_after) - window.bbbv(mines_before)
}

/// What the budget is charged for one call of [`change_from_flip`].
pub fn work_of_a_change(grid: Grid) -> usize {
    if grid.tiling.is_classic() {
        CLASSIC_WORK
    } else {
        WORK_PER_CELL * grid.cells().min(most_cells_in_a_window(grid))
    }
}

fn most_cells_in_a_window(grid: Grid) -> usize {
    let reach = Reach::of(STEPS_THAT_MATTER, grid.shape());
    (2 * reach.columns + 2) * (2 * reach.rows + 2)
}

struct Window {
    /// The window as a board of its own.
    grid: Grid,
    /// The columns and the rows of the real board that it shows.
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Window {
    fn round(centre: Point, grid: Grid) -> Self {
        if grid.cells() <= most_cells_in_a_window(grid) {
            return Self {
                grid,
                columns: (0..grid.width).collect(),
                rows: (0..grid.height).collect(),
            };
        }
        let reach = Reach::of(STEPS_THAT_MATTER, grid.shape());
        let columns = lines_round(centre.x, reach.columns, grid.width, grid.tiling.wraps);
        let rows = lines_round(centre.y, reach.rows, grid.height, grid.tiling.wraps);
        Self {
            grid: Grid {
                width: columns.len(),
                height: rows.len(),
                tiling: Tiling::new(grid.shape(), false),
            },
            columns,
            rows,
        }
    }

    fn bbbv(&self, mines: Vec<bool>) -> isize {
        // A window that is full of mines is no board, and takes no click.
        Layout::new(self.grid, mines).map_or(0, |layout| bbbv(&layout) as isize)
    }
}

/// The columns or rows within `reach` of `centre`, of the `count` that the board has. They start with an even one, so
/// that each cell has the same form in the window as on the board.
fn lines_round(centre: usize, reach: usize, count: usize, wraps: bool) -> Vec<usize> {
    let down_to_even = |line: usize| line - line % 2;
    if wraps {
        // A window that went all the way round a narrow board would show some cells twice.
        let reach = reach.min(count / 2 - 1);
        let lines = down_to_even(count + centre - reach)..=count + centre + reach;
        lines.map(|line| line % count).collect()
    } else {
        (down_to_even(centre.saturating_sub(reach))..count.min(centre + reach + 1)).collect()
    }
}
