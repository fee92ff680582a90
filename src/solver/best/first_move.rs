//! Chooses the first cell of a game. A tiny board with few layouts is searched, and any other gets the cell
//! that has been measured to win the most games.

use super::endgame::Endgame;
use super::layouts::Layouts;
use crate::model::{FirstClick, Grid, Point, Spec};
use crate::solver::budget::Budget;
use crate::solver::clues::Clues;
use rustc_hash::FxHashMap;
use std::sync::{LazyLock, Mutex};

/// A board with no more cells than this counts as tiny.
pub const TINY_BOARD_CELLS: usize = 25;
/// What the search may spend on one move of a tiny board.
pub const TINY_BOARD_STEPS: u64 = 1_500_000_000;
/// A board counts as dense from this percentage of mines.
const DENSE_PERCENT: usize = 18;
/// A side counts as long from this many cells.
const LONG_SIDE: usize = 16;
/// This is added before a product is rounded down, so that 2.9999999 counts as the 3 that it should be.
const ROUNDING_MARGIN: f64 = 1e-6;

/// The answers for tiny boards. A search can take a second, and `autoplay` asks for every game.
static SEARCHED: LazyLock<Mutex<FxHashMap<(Spec, FirstClick), Point>>> =
    LazyLock::new(Mutex::default);

pub fn first_move(spec: Spec, rule: FirstClick) -> Point {
    if spec.grid().cells() > TINY_BOARD_CELLS {
        return usual_start(spec, rule);
    }
    let mut searched = SEARCHED.lock().expect("no search panics");
    *searched
        .entry((spec, rule))
        .or_insert_with(|| perfect_start(spec, rule).unwrap_or(usual_start(spec, rule)))
}

/// A corner is the likeliest cell to be a zero. Where a zero is promised, a cell a little way in
/// opens more, and still leaves the awkward corner within reach.
fn usual_start(spec: Spec, rule: FirstClick) -> Point {
    // A board that wraps has no corners, and every cell is as good as another. An opening in the middle is seen whole.
    if spec.tiling().wraps {
        return Point::new(spec.width() / 2, spec.height() / 2);
    }
    match rule {
        FirstClick::Opening => Point::new(inset(spec, spec.width()), inset(spec, spec.height())),
        FirstClick::Safe | FirstClick::Any => sharpest_corner(spec.grid()),
    }
}

/// The corner that has the fewest neighbours. Of equals, it is the first in reading order.
fn sharpest_corner(grid: Grid) -> Point {
    let right = grid.width - 1;
    let bottom = grid.height - 1;
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y));
    let sharpest = corners
        .into_iter()
        .min_by_key(|&corner| grid.neighbours(grid.id(corner)).count());
    sharpest.expect("a board has corners")
}

/// How far from the edge to start, along a side of this length. It is never past the middle.
fn inset(spec: Spec, side: usize) -> usize {
    let is_dense = spec.mines() * 100 >= spec.grid().cells() * DENSE_PERCENT;
    let middle = (side - 1) / 2;
    if is_dense && side >= LONG_SIDE {
        3
    } else {
        middle.min(2)
    }
}

/// The first cell that wins the greatest share of games under perfect play. It is `None` if the board
/// has too many layouts. If the budget runs out, it is the best of the cells that were searched.
fn perfect_start(spec: Spec, rule: FirstClick) -> Option<Point> {
    let clues = Clues::covered(spec);
    let budget = &mut Budget::of(TINY_BOARD_STEPS);
    let sites: Vec<usize> = clues.all_sites().collect();
    let all_layouts = Layouts::list(&clues, &sites, spec.mines(), budget)?;

    let mut best_cell = usual_start(spec, rule);
    let mut best_win_rate = 0.0;
    for cell in spec.points().filter(|&cell| is_worth_searching(spec, cell)) {
        let spared: u64 = rule.spared(spec, cell).iter().map(|id| 1 << id).sum();
        let layouts = all_layouts.without_mines_on(spared);
        // Each first cell allows a different number of layouts, so rates are compared, not wins.
        let count = layouts.mines.len() as f64;
        let to_beat = (best_win_rate * count + ROUNDING_MARGIN) as usize;
        let Ok(wins) = Endgame::new(&layouts, budget).wins_from(spec.grid().id(cell), to_beat)
        else {
            break;
        };
        if wins > to_beat {
            best_cell = cell;
            best_win_rate = wins as f64 / count;
        }
    }
    Some(best_cell)
}

/// Whether a cell has to be searched, as no earlier cell is known to win equally often.
fn is_worth_searching(spec: Spec, cell: Point) -> bool {
    if spec.tiling().wraps {
        // Sliding the board by whole periods of its pattern changes nothing.
        let (columns, rows) = spec.tiling().shape.table().period;
        return cell.x < columns && cell.y < rows;
    }
    !spec.tiling().is_classic() || is_first_of_its_mirror_images(spec, cell)
}

/// Classic squares look the same in a mirror, so only the top left quarter needs to be searched. If the board is as
/// wide as it is high, the half of that quarter above the diagonal is enough.
fn is_first_of_its_mirror_images(spec: Spec, cell: Point) -> bool {
    let is_in_top_left = 2 * cell.x < spec.width() && 2 * cell.y < spec.height();
    let is_below_diagonal = spec.width() == spec.height() && cell.y > cell.x;
    is_in_top_left && !is_below_diagonal
}
