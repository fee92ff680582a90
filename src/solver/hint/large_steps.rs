//! Finds the steps that read four numbers or more, or that use the count of mines.
//!
//! There are too many groups of such a size to try them all. So this module starts from a set of numbers that is
//! enough to settle the cell, and drops every number that it can do without. The solver's exact count of layouts says
//! whether a set is enough.

use super::clue::{Clue, numbers_of};
use super::excerpt::Excerpt;
use super::known::Known;
use super::pattern::Pattern;
use super::proof::Step;
use crate::model::{Grid, Point, Spec};
use crate::solver::Budget;
use crate::solver::best::Position;
use crate::solver::census::numbers_disagree;
use crate::solver::clues::{Clues, Status};

/// A chain is first tried with about this many numbers, and then with twice as many each time.
const FIRST_CHAIN_LENGTH: usize = 8;
/// A longer chain than this is not searched for the other cells that it settles.
const MAX_LENGTH_FOR_OTHER_CELLS: usize = 16;
/// What the budget is charged for testing a chain, for each of its clues and for each site of its excerpt.
const CHAIN_WORK_PER_CLUE: usize = 300;
const CHAIN_WORK_PER_SITE: usize = 20;
/// What the budget is charged for testing a count, for each site of the board.
const COUNT_WORK_PER_SITE: usize = 40;

/// Whether these clues alone prove that `cell` is a mine, or is safe. It is false once the budget has run out.
fn chain_proves(
    grid: Grid,
    clues: &[Clue],
    cell: Point,
    is_mine: bool,
    budget: &mut Budget,
) -> bool {
    if !clues.iter().any(|clue| clue.touches(cell)) {
        return false;
    }
    if budget.spend(CHAIN_WORK_PER_CLUE * clues.len()).is_err() {
        return false;
    }
    let Some(mut excerpt) = Excerpt::of(grid, clues) else {
        return false;
    };
    // They prove it if the opposite leaves no way to satisfy them.
    excerpt.board.decide(excerpt.site(cell), !is_mine);
    if budget
        .spend(CHAIN_WORK_PER_SITE * excerpt.board.site_count())
        .is_err()
    {
        return false;
    }
    numbers_disagree(&mut excerpt.board, budget)
}

/// Finds a few clues that prove that `cell` is a mine, or is safe.
///
/// It spreads out from the cell through clues that share cells until it has enough, and then drops the needless ones.
pub fn find_chain(
    grid: Grid,
    all_clues: &[Clue],
    cell: Point,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Vec<Clue>> {
    let (mut chain, mut unused): (Vec<Clue>, Vec<Clue>) =
        all_clues.iter().partition(|clue| clue.touches(cell));
    let mut next = 0;
    while next < chain.len() {
        let goal = (2 * chain.len()).max(FIRST_CHAIN_LENGTH);
        while next < chain.len() && chain.len() < goal {
            let link = chain[next];
            chain.extend(unused.extract_if(.., |clue| clue.overlaps(&link)));
            next += 1;
        }
        if chain_proves(grid, &chain, cell, is_mine, budget) {
            return Some(drop_needless(chain, |fewer| {
                chain_proves(grid, fewer, cell, is_mine, budget)
            }));
        }
    }
    None
}

/// The step of a chain that settles `cell`, with every other cell that the chain settles too.
pub fn from_chain(
    grid: Grid,
    chain: &[Clue],
    cell: Point,
    is_mine: bool,
    budget: &mut Budget,
) -> Step {
    let mut step = Step::new(grid, Pattern::Chain, numbers_of(chain));
    step.settle(cell, is_mine);
    if chain.len() > MAX_LENGTH_FOR_OTHER_CELLS {
        return step;
    }
    let mut others: Vec<Point> = chain
        .iter()
        .flat_map(Clue::covered_cells)
        .filter(|&other| other != cell)
        .collect();
    others.sort_unstable();
    others.dedup();
    for other in others {
        if chain_proves(grid, chain, other, false, budget) {
            step.safe.push(other);
        } else if chain_proves(grid, chain, other, true, budget) {
            step.mines.push(other);
        }
    }
    step
}

/// The step that settles `cell` by the count of mines and as few numbers as it can. It is `None` if even all the
/// numbers do not settle it that way, or the budget runs out.
pub fn from_count(known: &Known, cell: Point, is_mine: bool, budget: &mut Budget) -> Option<Step> {
    let blank = board_without_numbers(known)?;
    let all_clues: Vec<Clue> = known.all_clues().collect();
    let mut solved = solve_by_count(&blank, &all_clues, cell, is_mine, budget)?;
    let clues = drop_needless(all_clues, |fewer| {
        let Some(board) = solve_by_count(&blank, fewer, cell, is_mine, budget) else {
            return false;
        };
        solved = board;
        true
    });

    let mut step = Step::new(known.spec().grid(), Pattern::Count, numbers_of(&clues));
    step.left = Some(blank.mines_left());
    for site in blank.all_sites() {
        if blank.status(site) == Status::Unknown && solved.status(site) != Status::Unknown {
            step.settle(solved.point(site), solved.status(site) == Status::Mine);
        }
    }
    Some(step)
}

/// A board that has only the mines that are left to find. Every known cell is safe on it, and shows no number.
fn board_without_numbers(known: &Known) -> Option<Clues> {
    let grid = known.spec().grid();
    let spec = Spec::of_grid(grid, known.mines_left()).ok()?;
    let mut board = Clues::covered(spec);
    for cell in grid.points() {
        if !known.is_unknown(cell) {
            board.decide(board.site(cell), false);
        }
    }
    Some(board)
}

/// Puts `clues` on the blank board and settles all that it can. It is `None` unless that settles `cell` as wanted.
fn solve_by_count(
    blank: &Clues,
    clues: &[Clue],
    cell: Point,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Clues> {
    budget
        .spend(COUNT_WORK_PER_SITE * blank.site_count())
        .ok()?;
    let mut board = blank.clone();
    for clue in clues {
        board.reveal(board.site(clue.cell()), clue.due() as u8);
    }
    board.propagate().ok()?;
    let solved = Position::of(board, budget).ok()?.clues;
    let wanted = if is_mine { Status::Mine } else { Status::Safe };
    if solved.status(solved.site(cell)) == wanted {
        Some(solved)
    } else {
        None
    }
}

/// Drops clues for as long as the rest are enough.
///
/// It tries to drop them all, then each half, each quarter and so on, which takes few tests when most are needless.
/// It works from the end of the list, where a chain has the clues that are furthest from its cell.
fn drop_needless(mut clues: Vec<Clue>, mut are_enough: impl FnMut(&[Clue]) -> bool) -> Vec<Clue> {
    let mut run_length = clues.len();
    while run_length > 0 {
        let mut end = clues.len();
        while end > 0 {
            let start = end.saturating_sub(run_length);
            let rest = [&clues[..start], &clues[end..]].concat();
            if are_enough(&rest) {
                clues = rest;
            }
            end = start;
        }
        run_length /= 2;
    }
    clues
}
