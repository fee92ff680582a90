//! The simplest proof: that which reads the fewest numbers at once, and then the fewest in all.

use super::clue::Clue;
use super::known::Known;
use super::many;
use super::pattern::Pattern;
use super::proof::{Proof, Step};
use super::rules;
use super::search::Search;
use super::trial::{Tally, refute};
use crate::model::{Point, Spec};
use crate::solver::Budget;
use crate::solver::clues::Clues;
use rustc_hash::FxHashSet;

/// How many of the cells are tried at all, and how many get the search for a long chain.
const NEAREST: usize = 5000;
const CANDIDATES: usize = 12;
/// How many numbers a search reads: more than any frontier of a standard board.
const NUMBERS: usize = 1200;
const SEARCH_STEPS: u64 = 500_000_000;
const TRIAL_STEPS: u64 = 100_000_000;

/// For whichever of `cells` has the simplest. `None` if none can be proved so, or the budget runs out.
pub fn prove(
    known: &Known,
    cells: &[Point],
    is_mine: bool,
    near: Point,
    budget: &mut Budget,
) -> Option<Proof> {
    let proof = |cell, steps| {
        Some(Proof {
            cell,
            is_mine,
            steps,
        })
    };
    // Most moves take one number, and should not pay for a search.
    if let [cell] = *cells
        && let Some(step) = known.clues_beside(cell).find_map(|clue| rules::one(&clue))
    {
        return proof(cell, vec![step]).filter(|proof| proof.last().mines.is_empty() != is_mine);
    }
    budget.spend(1).ok()?;
    let wanted: FxHashSet<Point> = cells.iter().copied().collect();
    let clues = known.clues_round(cells, NUMBERS);
    budget.spend(200 * clues.len()).ok()?;
    let mut search = Search::new(clues, near);
    while let Some(place) = search.advance(3, budget) {
        let found = search
            .step(place)
            .settled()
            .filter(|(cell, _)| wanted.contains(cell));
        if let Some((cell, as_mine)) = found.min_by_key(|(cell, _)| cell.distance_squared(near)) {
            return proof(cell, search.steps_to(place)).filter(|_| as_mine == is_mine);
        }
    }
    let open = open_clues(&search);
    let chains = cells
        .iter()
        .filter(|&&cell| open.iter().any(|clue| clue.touches(cell)))
        .take(CANDIDATES);
    let chains =
        chains.filter_map(|&cell| Some((cell, many::chain(&open, cell, is_mine, budget)?)));
    if let Some((cell, clues)) = chains.min_by_key(|(_, clues)| clues.len()) {
        let step = many::step_of_chain(&clues, cell, is_mine, budget);
        let needs = search.needs_of(&step.numbers, false);
        return proof(
            cell,
            search.steps(&needs).into_iter().chain([step]).collect(),
        );
    }
    by_count(known, *cells.first()?, is_mine, budget)
}

fn open_clues(search: &Search) -> Vec<Clue> {
    search
        .clues
        .iter()
        .copied()
        .filter(|clue| clue.covered != 0)
        .collect()
}

/// To count the mines, a player starts from all those that one or two numbers show.
fn by_count(known: &Known, cell: Point, is_mine: bool, budget: &mut Budget) -> Option<Proof> {
    let grid = known.spec().grid();
    budget.spend(60 * grid.cells()).ok()?;
    let mut search = Search::new(known.all_clues().collect(), cell);
    while search.advance(2, budget).is_some() {}
    let mut steps = search.steps(&search.needs_of_the_count());
    let mut known = known.clone();
    steps
        .iter()
        .flat_map(Step::settled)
        .for_each(|(cell, is_mine)| known.settle(cell, is_mine));
    let mut unknown = Clues::covered(Spec::new(grid.width, grid.height, known.mines_left()).ok()?);
    grid.points()
        .filter(|&cell| !known.is_unknown(cell))
        .for_each(|cell| unknown.decide(unknown.site(cell), false));
    steps.push(many::count(
        &unknown,
        known.all_clues().collect(),
        cell,
        is_mine,
        budget,
    )?);
    Some(Proof {
        cell,
        is_mine,
        steps,
    })
}

/// As [`prove`], for cells that are known to be certain, and with each long step broken down for a reader.
pub fn explain(
    known: &Known,
    mut cells: Vec<Point>,
    is_mine: bool,
    near: Point,
    budget: &mut Budget,
) -> Option<Proof> {
    cells.sort_by_key(|cell| cell.distance_squared(near));
    cells.truncate(NEAREST);
    let nearest = *cells.first()?;
    let Some(mut proof) = budget.at_most(SEARCH_STEPS, |budget| {
        prove(known, &cells, is_mine, near, budget)
    }) else {
        return Some(by_everything(known, nearest, is_mine));
    };
    budget.at_most(TRIAL_STEPS, |budget| {
        add_trials(&mut proof, known.clone(), budget)
    });
    Some(proof)
}

/// Past the budget, all that can be said is that the whole board shows it.
fn by_everything(known: &Known, cell: Point, is_mine: bool) -> Proof {
    let numbers = known.all_clues().map(|clue| clue.number).collect();
    let mut step = Step {
        left: Some(known.mines_left()),
        ..Step::new(Pattern::Count, numbers)
    };
    step.settle(cell, is_mine);
    Proof {
        cell,
        is_mine,
        steps: vec![step],
    }
}

fn add_trials(proof: &mut Proof, mut known: Known, budget: &mut Budget) {
    for index in 0..proof.steps.len() {
        let (step, later) = proof.steps[index..]
            .split_first_mut()
            .expect("it is in range");
        let is_used = |cell: Point| match later {
            [] => cell == proof.cell,
            _ => later
                .iter()
                .flat_map(|step| &step.numbers)
                .any(|number| number.cell.is_near(cell)),
        };
        let aim = step
            .settled()
            .filter(|&(cell, _)| known.is_unknown(cell))
            .min_by_key(|&(cell, _)| !is_used(cell));
        if let Some((cell, is_mine)) =
            aim.filter(|_| step.pattern >= Pattern::Corner && !step.numbers.is_empty())
        {
            let clue = |at: Point| known.clues_beside(at).find(|clue| clue.cell() == at);
            let clues: Vec<Clue> = step
                .numbers
                .iter()
                .filter_map(|number| clue(number.cell))
                .collect();
            let cells = || {
                known
                    .spec()
                    .grid()
                    .points()
                    .filter(|&cell| known.is_unknown(cell))
                    .count()
            };
            let tally = step.left.map(|mines| Tally {
                cells: cells(),
                mines: mines as isize,
            });
            step.trial = refute(&clues, tally, (cell, !is_mine), budget).map(Box::new);
        }
        step.settled()
            .for_each(|(cell, is_mine)| known.settle(cell, is_mine));
    }
}
