//! Breaks a hard step down into a proof by contradiction, whose steps are no harder than a pair of numbers.
//!
//! ```text
//! a b c d
//! . 1 3 e
//! . . 1 f
//! . . . g
//! ```
//!
//! To show that the corner `d` is a mine, suppose that it is safe. The 3 then needs three mines among `b`, `c`, `e`
//! and `f`. The upper 1 allows one in `b` and `c`, so `e` and `f` are both mines. That is too many for the lower 1.
//!
//! Such a proof is a *trial*, and the contradiction that ends it is its *clash*. A clue's `due` is how many of its
//! covered cells are mines.
//!
//! If the small steps run out before there is a clash, a second supposition inside the first settles one more cell.

use super::clue::{Clue, numbers_of};
use super::pattern::Pattern;
use super::proof::{Clash, Step, Trial};
use super::search::ProofSearch;
use super::small_steps;
use crate::model::{Grid, Point};
use crate::solver::Budget;

/// How many suppositions may stand inside one another.
const MAX_DEPTH: usize = 4;
/// An inner trial that has trials of its own is slow, so only this many suppositions are tried for one.
const MAX_DEEP_SUPPOSITIONS: usize = 2;
/// How many clues are tried as the first of a set that shares no cell.
const MAX_FIRST_CLUES: usize = 16;
/// What the budget is charged each time that a trial looks for a clash, and for each pair of clues besides.
const CHECK_WORK: usize = 500;
const CHECK_WORK_PER_PAIR: usize = 20;

#[derive(Clone, Copy)]
pub struct Supposition {
    pub cell: Point,
    pub is_mine: bool,
}

/// The unknown cells of the whole board, and the mines among them.
#[derive(Clone, Copy)]
pub struct Remainder {
    pub cells: usize,
    /// A false supposition can make this negative.
    pub mines: isize,
}

impl Remainder {
    /// What remains once the supposed cell and all that has followed from it are taken off.
    fn after(self, supposition: Supposition, search: &ProofSearch) -> Self {
        let mut mines = self.mines - search.settled_mines() as isize;
        if supposition.is_mine {
            mines -= 1;
        }
        Self {
            cells: self.cells - search.settled_cells() - 1,
            mines,
        }
    }
}

/// Shows that a supposition is false, with as few suppositions inside one another as it can.
///
/// The count of mines is used only if `remainder` is given. The result is `None` if no trial is found in the budget.
pub fn refute(
    grid: Grid,
    clues: &[Clue],
    remainder: Option<Remainder>,
    supposition: Supposition,
    budget: &mut Budget,
) -> Option<Trial> {
    (1..=MAX_DEPTH)
        .find_map(|depth| refute_within(grid, depth, clues, remainder, supposition, budget))
}

/// Looks for a trial in which at most `depth` suppositions stand at once, this one included.
fn refute_within(
    grid: Grid,
    depth: usize,
    clues: &[Clue],
    remainder: Option<Remainder>,
    supposition: Supposition,
    budget: &mut Budget,
) -> Option<Trial> {
    let Supposition { cell, is_mine } = supposition;
    let mut clues = clues.to_vec();
    for clue in &mut clues {
        clue.settle(cell, is_mine);
    }
    let mut search = ProofSearch::new(grid, clues, cell);
    loop {
        let clues = search.clues();
        budget
            .spend(CHECK_WORK + CHECK_WORK_PER_PAIR * clues.len().pow(2))
            .ok()?;
        if let Some(clash) = clash_of_one(clues).or_else(|| clash_of_two(clues)) {
            let steps = search.steps_behind(&clash.numbers());
            return Some(Trial {
                cell,
                is_mine,
                steps,
                clash,
            });
        }

        let remainder_now = remainder.map(|at_first| at_first.after(supposition, &search));
        if let Some(remainder_now) = remainder_now
            && let Some(clash) = clash_of_count(clues, remainder_now)
        {
            // Every settled cell has changed the count, so the clash rests on every step.
            let steps = search.steps(&search.all_step_ids());
            return Some(Trial {
                cell,
                is_mine,
                steps,
                clash,
            });
        }

        // A step of a trial reads at most two numbers at once.
        if search.advance(2, budget).is_none() {
            let step = step_by_inner_trial(grid, depth - 1, search.clues(), remainder_now, budget)?;
            search.take(step, search.all_step_ids());
        }
    }
}

/// Settles one more cell by a supposition of its own.
fn step_by_inner_trial(
    grid: Grid,
    max_depth: usize,
    clues: &[Clue],
    remainder: Option<Remainder>,
    budget: &mut Budget,
) -> Option<Step> {
    let trial = find_inner_trial(grid, max_depth, clues, remainder, budget)?;
    let clue_beside = clues.iter().find(|clue| clue.touches(trial.cell))?;
    let mut step = Step::new(grid, Pattern::Chain, vec![clue_beside.number]);
    step.settle(trial.cell, !trial.is_mine);
    step.trial = Some(Box::new(trial));
    Some(step)
}

fn find_inner_trial(
    grid: Grid,
    max_depth: usize,
    clues: &[Clue],
    remainder: Option<Remainder>,
    budget: &mut Budget,
) -> Option<Trial> {
    // The cells that touch the most numbers tell the most, so they come first.
    let mut cells: Vec<Point> = clues.iter().flat_map(Clue::covered_cells).collect();
    cells.sort_by_cached_key(|&cell| {
        let clues_not_touched = clues.iter().filter(|clue| !clue.touches(cell)).count();
        (clues_not_touched, cell)
    });
    cells.dedup();

    for depth in 1..=max_depth {
        let suppositions = cells
            .iter()
            .flat_map(|&cell| [true, false].map(|is_mine| Supposition { cell, is_mine }));
        let tries = if depth == 1 {
            usize::MAX
        } else {
            MAX_DEEP_SUPPOSITIONS
        };
        for supposition in suppositions.take(tries) {
            if let Some(trial) = refute_within(grid, depth, clues, remainder, supposition, budget) {
                return Some(trial);
            }
        }
    }
    None
}

fn clash_of_one(clues: &[Clue]) -> Option<Clash> {
    let impossible = clues
        .iter()
        .find(|clue| clue.due() < 0 || clue.due() > clue.covered.size())?;
    Some(Clash::OneNumber(impossible.number))
}

fn clash_of_two(clues: &[Clue]) -> Option<Clash> {
    for limiting in clues {
        for needy in clues {
            let is_impossible =
                limiting.overlaps(needy) && small_steps::shortfall(limiting, needy) > 0;
            // If either number settles its cells by itself, that step is easier to follow and leads to a clash too.
            if is_impossible && limiting.is_undecided() && needy.is_undecided() {
                return Some(Clash::TwoNumbers {
                    limiting: limiting.number,
                    needy: needy.number,
                    shared: limiting.shared_with(needy).cells().collect(),
                    other_places: needy.own_cells(limiting).size() as usize,
                });
            }
        }
    }
    None
}

/// Looks for numbers that need more mines than are left, or that leave too little room for them.
fn clash_of_count(clues: &[Clue], remainder: Remainder) -> Option<Clash> {
    let left = remainder.mines;
    let needing_mines = DisjointClues::heaviest(clues, Clue::due);
    let need = needing_mines.weight;
    if need as isize > left {
        let numbers = numbers_of(needing_mines.clues);
        return Some(Clash::TooFewLeft {
            numbers,
            need,
            left,
        });
    }
    let needing_safe_cells =
        DisjointClues::heaviest(clues, |clue| clue.covered.size() - clue.due());
    let room = remainder.cells.saturating_sub(needing_safe_cells.weight);
    if (room as isize) < left {
        let numbers = numbers_of(needing_safe_cells.clues);
        return Some(Clash::TooManyLeft {
            numbers,
            room,
            left,
        });
    }
    None
}

/// Clues of which no two share a cell, so that their mines or their safe cells can simply be added up.
#[derive(Default)]
struct DisjointClues<'c> {
    clues: Vec<&'c Clue>,
    /// The sum of whatever is being added up.
    weight: usize,
}

impl<'c> DisjointClues<'c> {
    /// Picks clues greedily, from several starting points, and keeps the heaviest set. A heavier one may exist.
    fn heaviest(clues: &'c [Clue], weight_of: impl Fn(&Clue) -> i8) -> Self {
        let mut by_weight: Vec<&Clue> = clues.iter().filter(|clue| weight_of(clue) > 0).collect();
        by_weight.sort_by_key(|clue| (-weight_of(clue), clue.covered.size()));

        let mut best = Self::default();
        for first in 0..by_weight.len().min(MAX_FIRST_CLUES) {
            let mut chosen = Self::default();
            for &clue in by_weight[first..].iter().chain(&by_weight[..first]) {
                if !chosen.clues.iter().any(|other| other.overlaps(clue)) {
                    chosen.clues.push(clue);
                    chosen.weight += weight_of(clue) as usize;
                }
            }
            if chosen.weight >= best.weight {
                best = chosen;
            }
        }
        best
    }
}
