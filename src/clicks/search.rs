//! Chooses the chords. It solves the whole board at once where it can, and otherwise one *window* at a time, which is a
//! small rectangle of the board.

use super::board::ClickBoard;
use super::groups::clicks_with;
use super::order::choose_order;
use super::plan::Plan;
use super::problem::ChordProblem;
use super::prune::prune;
use super::sweep::sweep;
use crate::model::{Grid, Layout, Level, Point, greedy_chords};
use crate::solver::Budget;
use std::ops::Range;

/// The budget for an exact answer on classic squares up to Expert's size. Mines in a lattice take hundreds of times the
/// usual work.
const STANDARD_EXACT_STEPS: u64 = 6_000_000_000;
/// The budget for an exact answer on any other board. Too many of those use up whatever they are given.
const LARGE_EXACT_STEPS: u64 = 1_500_000_000;
/// The budget for all the windows together, and the most that one of them may spend.
const ALL_WINDOWS_STEPS: u64 = 1_000_000_000;
const ONE_WINDOW_STEPS: u64 = 50_000_000;
/// What the budget is charged for getting a candidate ready for the sweep.
const WORK_PER_CANDIDATE: usize = 6000;
/// With more candidates than this, no exact answer is tried.
const MAX_CANDIDATES: usize = 100_000;
const WINDOW_SIDE: usize = 15;
/// How many times the board is covered with windows. Each time their edges fall in other places.
const ROUNDS: usize = 3;

/// The fewest clicks that win on `layout`, for a player who knows where the mines are.
///
/// On a board too large or too tangled for that, it gives a plan that is no longer than its 3BV, nor than its
/// ZiNi where it has one. The work is bounded in steps, so a layout has the same plan on every machine.
pub fn fewest_clicks(layout: &Layout) -> Plan {
    let board = ClickBoard::covered(layout);
    let is_standard_size = board.grid().cells() <= Level::Expert.spec().grid().cells();
    let steps = if is_standard_size && board.grid().tiling.is_classic() {
        STANDARD_EXACT_STEPS
    } else {
        LARGE_EXACT_STEPS
    };
    if let Some(chords) = best_chords(&board, &mut Budget::of(steps)) {
        return Plan::new(&board, &chords, true);
    }
    let chords = good_chords(layout, &board, &mut Budget::of(ALL_WINDOWS_STEPS));
    Plan::new(&board, &chords, false)
}

/// The ids of the cells of a cheapest set of chords. It is `None` if the board is too large or too tangled for the
/// sweep, or the budget runs out.
pub fn best_chords(board: &ClickBoard, budget: &mut Budget) -> Option<Vec<usize>> {
    let chordable = (0..board.kinds.len()).filter(|&id| board.can_chord(id));
    let cells: Vec<usize> = chordable.take(MAX_CANDIDATES + 1).collect();
    if cells.len() > MAX_CANDIDATES {
        return None;
    }
    best_among(board, &cells, &[], budget)
}

/// The ids of a cheap set of chords, which need not be the cheapest.
///
/// It starts from the chords of ZiNi, the greedy estimate that players use. Then, while the budget lasts, it takes one
/// window of the board after another and chooses the best chords there, with all the others fixed.
pub fn good_chords(layout: &Layout, board: &ClickBoard, budget: &mut Budget) -> Vec<usize> {
    let mut chords: Vec<usize> = greedy_chords(layout)
        .into_iter()
        .map(|cell| board.id(cell))
        .collect();
    chords.sort_unstable();
    chords.dedup();
    if clicks_with(board, &chords) > clicks_with(board, &[]) {
        chords.clear();
    }
    for window in windows(board.grid()) {
        // The rest of the board is walked for each window, to see which groups it joins.
        if budget.spend(board.work_of_a_walk()).is_err() {
            break;
        }
        let cells = window.chordable_cells(board);
        let mut fixed = chords.clone();
        fixed.retain(|chord| cells.binary_search(chord).is_err());
        let chosen = budget.at_most(ONE_WINDOW_STEPS, |budget| {
            best_among(board, &cells, &fixed, budget)
        });
        if let Some(chosen) = chosen {
            chords = [fixed, chosen].concat();
        }
    }
    chords
}

/// A rectangle of the board that is small enough to solve exactly.
struct BoardWindow {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl BoardWindow {
    /// The ids of the cells on which a chord could open something, in rising order.
    fn chordable_cells(&self, board: &ClickBoard) -> Vec<usize> {
        let mut cells = Vec::new();
        for x in self.columns.clone() {
            for y in self.rows.clone() {
                let id = board.id(Point::new(x, y));
                if board.can_chord(id) {
                    cells.push(id);
                }
            }
        }
        cells
    }
}

fn windows(grid: Grid) -> Vec<BoardWindow> {
    let mut windows = Vec::new();
    for round in 0..ROUNDS {
        let shift = round * WINDOW_SIDE / ROUNDS;
        for columns in stretches(grid.width, shift) {
            for rows in stretches(grid.height, shift) {
                windows.push(BoardWindow {
                    columns: columns.clone(),
                    rows,
                });
            }
        }
    }
    windows
}

/// Cuts `0..length` into stretches of a window's side. The first is shorter by `shift`.
fn stretches(length: usize, shift: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..length + shift).step_by(WINDOW_SIDE);
    starts.map(move |start| start.saturating_sub(shift)..(start + WINDOW_SIDE - shift).min(length))
}

/// The best chords to make among `cells`, given that those in `fixed` are made. The result leaves `fixed` out, and all
/// three are ids of `board`. It is `None` if the sweep gives up or the budget runs out.
fn best_among(
    board: &ClickBoard,
    cells: &[usize],
    fixed: &[usize],
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    budget.spend(WORK_PER_CANDIDATE * cells.len()).ok()?;
    let mut problem = ChordProblem::new(board, cells, fixed);
    prune(&mut problem);
    choose_order(&mut problem);
    let chords = sweep(&problem, budget)?;
    Some(chords.into_iter().map(|cell| board.id(cell)).collect())
}
