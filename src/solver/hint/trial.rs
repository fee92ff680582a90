//! Breaks a step of many numbers down: suppose the opposite, and follow it one or two numbers at a time.

use super::clue::{Clue, size};
use super::pattern::Pattern;
use super::proof::{Clash, Step, Trial};
use super::rules;
use super::search::Search;
use crate::model::Point;
use crate::solver::Budget;

/// How many suppositions may stand inside one another.
const DEPTH: usize = 4;

/// The cells that are not known, and the mines among them.
#[derive(Clone, Copy)]
pub struct Tally {
    pub cells: usize,
    pub mines: isize,
}

/// The shallowest trial that refutes `supposed`, a cell and whether it is a mine.
pub fn refute(
    clues: &[Clue],
    tally: Option<Tally>,
    supposed: (Point, bool),
    budget: &mut Budget,
) -> Option<Trial> {
    (1..=DEPTH).find_map(|depth| refute_within(depth, clues, tally, supposed, budget))
}

fn refute_within(
    depth: usize,
    clues: &[Clue],
    tally: Option<Tally>,
    (cell, is_mine): (Point, bool),
    budget: &mut Budget,
) -> Option<Trial> {
    let mut clues = clues.to_vec();
    clues.iter_mut().for_each(|clue| clue.settle(cell, is_mine));
    let mut search = Search::new(clues, cell);
    loop {
        budget.spend(500 + 20 * search.clues.len().pow(2)).ok()?;
        let found =
            search.settled.values().filter(|&&is_mine| is_mine).count() + usize::from(is_mine);
        let tally = tally.map(|all| Tally {
            cells: all.cells - search.settled.len() - 1,
            mines: all.mines - found as isize,
        });
        if let Some(clash) = clash_of_one(&search.clues).or_else(|| clash_of_two(&search.clues)) {
            let steps = search.steps(&search.needs_of(&clash.numbers(), false));
            return Some(Trial {
                cell,
                is_mine,
                steps,
                clash,
            });
        } else if let Some(clash) = tally.and_then(|tally| clash_of_count(&search.clues, tally)) {
            return Some(Trial {
                cell,
                is_mine,
                steps: search.steps(&search.everything()),
                clash,
            });
        } else if search.advance(2, budget).is_none() {
            let step = inner_trial(depth - 1, &search.clues, tally, budget)?;
            search.take(step, search.everything());
        }
    }
}

/// Settles one more cell by a supposition of its own. Those that touch the most numbers tell the most.
fn inner_trial(
    depth: usize,
    clues: &[Clue],
    tally: Option<Tally>,
    budget: &mut Budget,
) -> Option<Step> {
    let mut cells: Vec<Point> = clues.iter().flat_map(Clue::cells).collect();
    cells.sort_by_cached_key(|&cell| {
        (
            clues.iter().filter(|clue| !clue.touches(cell)).count(),
            cell,
        )
    });
    cells.dedup();
    let suppositions = || cells.iter().flat_map(|&cell| [(cell, true), (cell, false)]);
    let trial = (1..=depth).find_map(|depth| {
        let tries = if depth == 1 { usize::MAX } else { 2 };
        suppositions()
            .take(tries)
            .find_map(|supposed| refute_within(depth, clues, tally, supposed, budget))
    })?;
    let mut step = Step::new(
        Pattern::Chain,
        vec![clues.iter().find(|clue| clue.touches(trial.cell))?.number],
    );
    step.settle(trial.cell, !trial.is_mine);
    Some(Step {
        trial: Some(trial.into()),
        ..step
    })
}

fn clash_of_one(clues: &[Clue]) -> Option<Clash> {
    clues
        .iter()
        .find(|clue| !(0..=size(clue.covered)).contains(&clue.due()))
        .map(|clue| Clash::One(clue.number))
}

/// Only once no number alone has more to say, as that is easier to follow.
fn clash_of_two(clues: &[Clue]) -> Option<Clash> {
    let pairs = clues
        .iter()
        .flat_map(|small| clues.iter().map(move |big| (small, big)));
    let mut clashes =
        pairs.filter(|(small, big)| small.shared_with(big) != 0 && rules::excess(small, big) > 0);
    let (small, big) = clashes
        .find(|(small, big)| rules::is_open_question(small) && rules::is_open_question(big))?;
    Some(Clash::Two(small.number, big.number))
}

fn clash_of_count(clues: &[Clue], Tally { cells, mines: left }: Tally) -> Option<Clash> {
    let numbers = |clues: Vec<&Clue>| clues.iter().map(|clue| clue.number).collect();
    let (needy, need) = apart(clues, Clue::due);
    let (roomy, safe) = apart(clues, |clue| size(clue.covered) - clue.due());
    let room = cells.saturating_sub(safe);
    if need as isize > left {
        Some(Clash::TooFewLeft {
            numbers: numbers(needy),
            need,
            left,
        })
    } else {
        ((room as isize) < left).then(|| Clash::TooManyLeft {
            numbers: numbers(roomy),
            room,
            left,
        })
    }
}

/// Clues that share no cell and weigh much together, with that weight. Each is tried as the first.
fn apart(clues: &[Clue], weight: impl Fn(&Clue) -> i8) -> (Vec<&Clue>, usize) {
    let mut heavy: Vec<&Clue> = clues.iter().filter(|clue| weight(clue) > 0).collect();
    heavy.sort_by_key(|clue| (-weight(clue), size(clue.covered)));
    let starting_with = |first: usize| {
        let mut chosen: Vec<&Clue> = Vec::new();
        for &clue in heavy[first..].iter().chain(&heavy[..first]) {
            if chosen.iter().all(|other| other.shared_with(clue) == 0) {
                chosen.push(clue);
            }
        }
        let total = chosen.iter().map(|clue| weight(clue) as usize).sum();
        (chosen, total)
    };
    (0..heavy.len().min(16))
        .map(starting_with)
        .max_by_key(|&(_, total)| total)
        .unwrap_or_default()
}
