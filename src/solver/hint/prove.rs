//! Looks for the simplest proof: the one that reads the fewest numbers at once, and then the fewest in all.
//! The search is greedy, so a simpler proof may exist.
//!
//! It tries steps of up to three numbers first, then a longer chain, and last the count of mines.

use super::clue::Clue;
use super::known::Known;
use super::pattern::Pattern;
use super::proof::{Proof, Step, Trial};
use super::search::ProofSearch;
use super::trial::{Remainder, Supposition, refute};
use super::{large_steps, small_steps};
use crate::model::Point;
use crate::solver::Budget;
use rustc_hash::FxHashSet;

/// Of the cells that could be explained, only this many of the nearest are tried.
const MAX_CELLS: usize = 5000;
/// The search for a long chain is slow, so only this many cells get one.
const MAX_CELLS_FOR_CHAINS: usize = 12;
/// How many numbers a search reads. No position on a standard board has so many.
const MAX_CLUES: usize = 1200;
/// The most of the budget that [`explain`] spends on finding a proof.
const MAX_SEARCH_WORK: u64 = 500_000_000;
/// The most of the budget that [`explain`] spends on breaking the proof's hard steps down.
const MAX_TRIAL_WORK: u64 = 100_000_000;
/// What the budget is charged for gathering one clue.
const WORK_PER_CLUE: usize = 200;
/// What the budget is charged for each cell of the board, to set up a count.
const COUNT_WORK_PER_CELL: usize = 60;

/// Proves that one of `cells` is a mine, or is safe, and chooses the cell whose proof is simplest. Among equals it
/// prefers one close to `near`. It is `None` if it finds no such proof, if it first proves one of `cells` to be the
/// opposite, or if the budget runs out. The count of mines is tried only for the first of `cells`.
pub fn prove(
    known: &Known,
    cells: &[Point],
    is_mine: bool,
    near: Point,
    budget: &mut Budget,
) -> Option<Proof> {
    let grid = known.spec().grid();
    // Most moves follow from one number, and should not pay for a search.
    if let [cell] = *cells
        && let Some(step) = known
            .clues_beside(cell)
            .find_map(|clue| small_steps::from_one(grid, &clue))
    {
        let finds_mines = !step.mines.is_empty();
        if finds_mines != is_mine {
            return None;
        }
        return Some(Proof {
            cell,
            is_mine,
            steps: vec![step],
        });
    }

    // Stop before gathering any clues if the budget has run out already.
    budget.spend(1).ok()?;
    let wanted: FxHashSet<Point> = cells.iter().copied().collect();
    let clues = known.clues_linked_to(cells, MAX_CLUES);
    budget.spend(WORK_PER_CLUE * clues.len()).ok()?;

    let mut search = ProofSearch::new(grid, clues, near);
    while let Some(id) = search.advance(3, budget) {
        let found = search
            .step(id)
            .settled()
            .filter(|(cell, _)| wanted.contains(cell));
        if let Some((cell, is_found_a_mine)) =
            found.min_by_key(|&(cell, _)| grid.distance_squared(cell, near))
        {
            if is_found_a_mine != is_mine {
                return None;
            }
            return Some(Proof {
                cell,
                is_mine,
                steps: search.steps_ending_with(id),
            });
        }
    }
    if let Some(proof) = prove_by_chain(&search, cells, is_mine, budget) {
        return Some(proof);
    }
    prove_by_count(known, *cells.first()?, is_mine, budget)
}

/// Goes on from a search that has run out of small steps, with the shortest chain that it finds for one of `cells`.
fn prove_by_chain(
    search: &ProofSearch,
    cells: &[Point],
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Proof> {
    let clues: Vec<Clue> = search
        .clues()
        .iter()
        .copied()
        .filter(|clue| !clue.covered.is_empty())
        .collect();
    let touching_a_clue = cells
        .iter()
        .filter(|&&cell| clues.iter().any(|clue| clue.touches(cell)));
    let mut chains = Vec::new();
    for &cell in touching_a_clue.take(MAX_CELLS_FOR_CHAINS) {
        if let Some(chain) = large_steps::find_chain(search.grid(), &clues, cell, is_mine, budget) {
            chains.push((cell, chain));
        }
    }
    let (cell, chain) = chains.into_iter().min_by_key(|(_, chain)| chain.len())?;

    let last_step = large_steps::from_chain(search.grid(), &chain, cell, is_mine, budget);
    let mut steps = search.steps_behind(&last_step.numbers);
    steps.push(last_step);
    Some(Proof {
        cell,
        is_mine,
        steps,
    })
}

/// Counts the mines as a player does, after first finding all those that one or two numbers show.
fn prove_by_count(known: &Known, cell: Point, is_mine: bool, budget: &mut Budget) -> Option<Proof> {
    let grid = known.spec().grid();
    budget.spend(COUNT_WORK_PER_CELL * grid.cells()).ok()?;
    let mut search = ProofSearch::new(grid, known.all_clues().collect(), cell);
    while search.advance(2, budget).is_some() {}

    let mut steps = search.steps_behind_the_mines();
    let mut known = known.clone();
    for step in &steps {
        known.learn_step(step);
    }
    steps.push(large_steps::from_count(&known, cell, is_mine, budget)?);
    Some(Proof {
        cell,
        is_mine,
        steps,
    })
}

/// Does as [`prove`] does, and also breaks each hard step down so that a player can follow it.
///
/// The caller must know that all of `cells` are mines, or that all are safe. So there is always a proof, however
/// vague, and the result is `None` only if `cells` is empty.
pub fn explain(
    known: &Known,
    mut cells: Vec<Point>,
    is_mine: bool,
    near: Point,
    budget: &mut Budget,
) -> Option<Proof> {
    let grid = known.spec().grid();
    cells.sort_by_key(|&cell| grid.distance_squared(cell, near));
    cells.truncate(MAX_CELLS);
    let nearest = *cells.first()?;
    let found = budget.at_most(MAX_SEARCH_WORK, |budget| {
        prove(known, &cells, is_mine, near, budget)
    });
    let Some(mut proof) = found else {
        return Some(proof_by_whole_board(known, nearest, is_mine));
    };
    budget.at_most(MAX_TRIAL_WORK, |budget| {
        add_trials(&mut proof, known.clone(), budget);
    });
    Some(proof)
}

/// Once the budget has run out, all that can be said is that the numbers and the count together settle the cell.
fn proof_by_whole_board(known: &Known, cell: Point, is_mine: bool) -> Proof {
    let numbers = known.all_clues().map(|clue| clue.number).collect();
    let mut step = Step::new(known.spec().grid(), Pattern::Count, numbers);
    step.left = Some(known.mines_left());
    step.settle(cell, is_mine);
    Proof {
        cell,
        is_mine,
        steps: vec![step],
    }
}

/// Gives each hard step a proof by contradiction, where one can be found.
fn add_trials(proof: &mut Proof, mut known: Known, budget: &mut Budget) {
    for index in 0..proof.steps.len() {
        let step = &proof.steps[index];
        let is_hard = step.pattern >= Pattern::Corner && !step.numbers.is_empty();
        if is_hard {
            proof.steps[index].trial = find_trial(proof, index, &known, budget).map(Box::new);
        }
        known.learn_step(&proof.steps[index]);
    }
}

/// Proves one cell of the step at `index` by contradiction. `known` is what is known just before that step.
fn find_trial(proof: &Proof, index: usize, known: &Known, budget: &mut Budget) -> Option<Trial> {
    let step = &proof.steps[index];
    let new_cells = || step.settled().filter(|&(cell, _)| known.is_unknown(cell));
    let useful_cell = new_cells().find(|&(cell, _)| is_used_after(proof, index, cell));
    let (cell, is_mine) = useful_cell.or_else(|| new_cells().next())?;

    let clues: Vec<Clue> = step
        .numbers
        .iter()
        .filter_map(|number| known.clue_at(number.cell))
        .collect();
    let remainder = step.left.map(|mines| Remainder {
        cells: known.unknown_cells(),
        mines: mines as isize,
    });
    refute(
        step.grid,
        &clues,
        remainder,
        Supposition {
            cell,
            is_mine: !is_mine,
        },
        budget,
    )
}

/// Whether the proof makes use of `cell` after the step at `index`.
fn is_used_after(proof: &Proof, index: usize, cell: Point) -> bool {
    let later_steps = &proof.steps[index + 1..];
    if later_steps.is_empty() {
        return cell == proof.cell;
    }
    let grid = proof.steps[index].grid;
    let mut later_numbers = later_steps.iter().flat_map(|step| &step.numbers);
    later_numbers.any(|number| grid.touches(number.cell, cell))
}
