//! Steps that take four numbers or more, or the count of mines. The census says which numbers suffice.

use super::clue::Clue;
use super::pattern::Pattern;
use super::proof::Step;
use crate::model::{Point, Spec};
use crate::solver::Budget;
use crate::solver::best::Position;
use crate::solver::census::numbers_disagree;
use crate::solver::clues::{Clues, Status};

/// A longer chain is not searched for the other cells that follow from it.
const SHORT_CHAIN: usize = 16;

/// The part of the board that these clues touch, with a way to find a cell's site there.
fn part_of(clues: &[Clue]) -> Option<(Clues, impl Fn(&Clues, Point) -> usize + use<>)> {
    let span = |of: fn(Point) -> usize| {
        let places = || clues.iter().map(|clue| of(clue.cell()));
        places().min().unwrap_or(0).saturating_sub(1)..places().max().unwrap_or(0) + 2
    };
    let (columns, rows) = (span(|cell| cell.x), span(|cell| cell.y));
    let mut part = Clues::covered(Spec::new(columns.len(), rows.len(), 0).ok()?);
    let site = move |part: &Clues, cell: Point| {
        part.site(Point::new(cell.x - columns.start, cell.y - rows.start))
    };
    for clue in clues {
        let covered: Vec<usize> = clue.cells().map(|cell| site(&part, cell)).collect();
        let round = part.neighbours(site(&part, clue.cell()));
        round
            .into_iter()
            .filter(|site| !covered.contains(site))
            .for_each(|site| part.decide(site, false));
    }
    clues
        .iter()
        .for_each(|clue| part.reveal(site(&part, clue.cell()), clue.due() as u8));
    Some((part, site))
}

/// Whether supposing the opposite of the cell makes these numbers disagree.
fn suffice(clues: &[Clue], cell: Point, is_mine: bool, budget: &mut Budget) -> bool {
    clues.iter().any(|clue| clue.touches(cell)) && budget.spend(300 * clues.len()).is_ok() && {
        let Some((mut part, site)) = part_of(clues) else {
            return false;
        };
        part.decide(site(&part, cell), !is_mine);
        budget.spend(20 * part.site_count()).is_ok() && numbers_disagree(&mut part, budget)
    }
}

/// Takes ever more of the numbers that are linked to the cell until they suffice, then drops those
/// that are not needed.
pub fn chain(all: &[Clue], cell: Point, is_mine: bool, budget: &mut Budget) -> Option<Vec<Clue>> {
    let (mut linked, mut rest): (Vec<Clue>, Vec<Clue>) =
        all.iter().partition(|clue| clue.touches(cell));
    let mut spread = 0;
    while spread < linked.len() {
        let goal = (2 * linked.len()).max(8);
        while spread < linked.len() && linked.len() < goal {
            let from = linked[spread];
            linked.extend(rest.extract_if(.., |clue| clue.shared_with(&from) != 0));
            spread += 1;
        }
        let mut suffice = |clues: &[Clue]| suffice(clues, cell, is_mine, budget);
        if suffice(&linked) {
            return Some(shrink(linked, suffice));
        }
    }
    None
}

/// With every cell that follows from the chain.
pub fn step_of_chain(clues: &[Clue], cell: Point, is_mine: bool, budget: &mut Budget) -> Step {
    let mut step = Step::new(
        Pattern::Chain,
        clues.iter().map(|clue| clue.number).collect(),
    );
    step.settle(cell, is_mine);
    let mut others: Vec<Point> = clues
        .iter()
        .flat_map(Clue::cells)
        .filter(|&other| other != cell)
        .collect();
    others.sort_unstable();
    others.dedup();
    for other in others.into_iter().filter(|_| clues.len() <= SHORT_CHAIN) {
        let proved = [false, true]
            .into_iter()
            .find(|&is_mine| suffice(clues, other, is_mine, budget));
        proved
            .into_iter()
            .for_each(|is_mine| step.settle(other, is_mine));
    }
    step
}

/// `unknown` is the board with its known cells settled as safe, and only the mines that are left.
pub fn count(
    unknown: &Clues,
    all: Vec<Clue>,
    cell: Point,
    is_mine: bool,
    budget: &mut Budget,
) -> Option<Step> {
    let wanted = if is_mine { Status::Mine } else { Status::Safe };
    let solve = |clues: &[Clue], budget: &mut Budget| {
        budget.spend(40 * unknown.site_count()).ok()?;
        let mut board = unknown.clone();
        clues
            .iter()
            .for_each(|clue| board.reveal(board.site(clue.cell()), clue.due() as u8));
        let board = board
            .propagate()
            .and_then(|()| Position::of(board, budget))
            .ok()?
            .clues;
        (board.status(board.site(cell)) == wanted).then_some(board)
    };
    let mut board = solve(&all, budget)?;
    let clues = shrink(all, |clues| {
        solve(clues, budget).map(|solved| board = solved).is_some()
    });
    let numbers = clues.iter().map(|clue| clue.number).collect();
    let mut step = Step {
        left: Some(unknown.mines_left()),
        ..Step::new(Pattern::Count, numbers)
    };
    for site in unknown
        .all_sites()
        .filter(|&site| unknown.status(site) == Status::Unknown)
    {
        if board.status(site) != Status::Unknown {
            step.settle(board.point(site), board.status(site) == Status::Mine);
        }
    }
    Some(step)
}

/// Drops clues, from the end and in ever smaller runs, for as long as the rest suffice.
fn shrink(mut clues: Vec<Clue>, mut suffice: impl FnMut(&[Clue]) -> bool) -> Vec<Clue> {
    let runs = std::iter::successors(Some(clues.len().max(1)), |&run| {
        (run > 1).then_some(run / 2)
    });
    for run in runs {
        let mut end = clues.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&clues[..start], &clues[end..]].concat();
            if suffice(&rest) {
                clues = rest;
            }
            end = start;
        }
    }
    clues
}
