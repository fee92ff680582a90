//! Finds few numbers that settle a cell. A flag is taken as given only where it is provably right.

use super::proof::{Number, Proof, Reason};
use crate::model::{Grid, Point, Spec, Tile, View};
use crate::solver::census::{Census, numbers_disagree};
use crate::solver::clues::{Clues, Status};
use crate::solver::{Budget, Odds};
use rustc_hash::FxHashSet;

/// How many cells get the long search when none has a proof by one or two numbers.
const CANDIDATES: usize = 12;
/// How many get the short one.
const NEAREST: usize = 5000;
const SEARCH_STEPS: u64 = 500_000_000;

/// The shortest proof that was found for any of `cells`, which must be certain.
pub fn simplest_proof(
    view: &View,
    odds: &Odds,
    mut cells: Vec<Point>,
    near: Point,
    budget: &mut Budget,
) -> Option<Proof> {
    cells.sort_by_key(|cell| cell.distance_squared(near));
    cells.truncate(NEAREST);
    let is_mine = odds.risk(*cells.first()?) == Some(1.0);
    let case = Case { view, odds, grid: view.grid(), is_mine };
    let ids = || cells.iter().map(|&cell| case.grid.id(cell));
    let flags = |id| case.is_proved_flag(id);
    let named = |id, reason| case.proof(id, case.named(reason), reason, &flags);
    let by_one = || ids().find_map(|id| Some(named(id, case.one_number(id, &flags, &|_| true)?)));
    let by_witness = || ids().filter(|_| !is_mine).find_map(|id| case.one_number_and_witness(id));
    let by_two = || ids().find_map(|id| Some(named(id, case.two_numbers(id, &flags, &|_| true)?)));
    if let Some(proof) = by_one().or_else(by_witness).or_else(by_two) {
        return Some(proof);
    }
    budget.at_most(SEARCH_STEPS, |budget| {
        let by_many = ids().take(CANDIDATES).filter_map(|id| Some((id, case.many_numbers(id, budget)?)));
        Some(match by_many.min_by_key(|(_, numbers)| numbers.len()) {
            Some((id, numbers)) => case.read_out(id, numbers),
            None => case.by_count(ids().next()?, budget),
        })
    })
}

type Test<'t> = &'t dyn Fn(usize) -> bool;

struct Case<'v> {
    view: &'v View,
    odds: &'v Odds,
    grid: Grid,
    /// What is to be proved of the cell.
    is_mine: bool,
}

impl Case<'_> {
    fn number(&self, id: usize) -> Option<Number> {
        match self.view.tiles()[id] {
            Tile::Open(value) => Some(Number { cell: self.grid.point(id), value }),
            _ => None,
        }
    }

    fn is_proved_flag(&self, id: usize) -> bool {
        self.view.tiles()[id] == Tile::Flagged && self.odds.risk(self.grid.point(id)) == Some(1.0)
    }

    fn numbers_round(&self, id: usize) -> impl Iterator<Item = usize> {
        self.grid.neighbours(id).filter(|&other| self.number(other).is_some())
    }

    fn hidden_round(&self, id: usize) -> impl Iterator<Item = usize> {
        self.grid.neighbours(id).filter(|&other| self.view.tiles()[other].is_hidden())
    }

    /// A number's hidden cells that are not `given` mines, and how many mines are due among them.
    fn demand(&self, id: usize, given: Test) -> (Vec<usize>, isize) {
        let (mines, cells): (Vec<usize>, Vec<usize>) = self.hidden_round(id).partition(|&other| given(other));
        (cells, self.number(id).map_or(0, |number| number.value as isize) - mines.len() as isize)
    }

    fn one_number(&self, id: usize, given: Test, usable: Test) -> Option<Reason> {
        let settles = |&number: &usize| {
            let (cells, due) = self.demand(number, given);
            usable(number) && due == if self.is_mine { cells.len() as isize } else { 0 }
        };
        self.number(self.numbers_round(id).find(settles)?).map(Reason::One)
    }

    /// One number whose mines the player has not flagged, and a second that has no other place for its own.
    fn one_number_and_witness(&self, id: usize) -> Option<Proof> {
        let is_full = |&witness: &usize| {
            self.number(witness)
                .is_some_and(|number| usize::from(number.value) == self.hidden_round(witness).count())
        };
        let witnesses = self
            .numbers_round(id)
            .flat_map(|own| self.hidden_round(own))
            .flat_map(|cell| self.numbers_round(cell));
        witnesses.filter(is_full).find_map(|witness| {
            let given =
                |cell| self.grid.point(cell).is_near(self.grid.point(witness)) || self.is_proved_flag(cell);
            let reason = self.one_number(id, &given, &|_| true)?;
            let mut proof = self.proof(id, self.named(reason), reason, &given);
            proof.numbers.push(self.grid.point(witness));
            Some(Proof { witness: self.number(witness), ..proof })
        })
    }

    fn two_numbers(&self, id: usize, given: Test, usable: Test) -> Option<Reason> {
        self.numbers_round(id).filter(|&own| usable(own)).find_map(|own| {
            let (ours, our_due) = self.demand(own, given);
            let others = ours.iter().flat_map(|&cell| self.numbers_round(cell));
            others.filter(|&other| usable(other)).find_map(|other| {
                let (theirs, their_due) = self.demand(other, given);
                let both = ours.iter().filter(|cell| theirs.contains(cell)).count() as isize;
                let (shared, settles) = match self.is_mine {
                    true => (their_due, our_due - their_due == ours.len() as isize - both),
                    false => (our_due, their_due - our_due == theirs.len() as isize - both),
                };
                let reason =
                    Reason::Two { own: self.number(own)?, other: self.number(other)?, shared: shared as u8 };
                (settles && !theirs.contains(&id)).then_some(reason)
            })
        })
    }

    fn named(&self, reason: Reason) -> Vec<usize> {
        match reason {
            Reason::One(number) => vec![self.grid.id(number.cell)],
            Reason::Two { own, other, .. } => vec![self.grid.id(own.cell), self.grid.id(other.cell)],
            Reason::Many | Reason::Count { .. } => Vec::new(),
        }
    }

    /// Takes ever more of the numbers that are linked to the cell until they suffice, then drops
    /// those that are not needed.
    fn many_numbers(&self, id: usize, budget: &mut Budget) -> Option<Vec<usize>> {
        let flags = |id| self.is_proved_flag(id);
        let mut numbers: Vec<usize> = self.numbers_round(id).collect();
        let mut seen: FxHashSet<usize> = numbers.iter().copied().collect();
        let mut spread = 0;
        while spread < numbers.len() {
            let goal = 2 * numbers.len();
            while spread < numbers.len() && numbers.len() < goal {
                let cells = self.hidden_round(numbers[spread]).filter(|&cell| !flags(cell));
                numbers.extend(
                    cells.flat_map(|cell| self.numbers_round(cell)).filter(|&number| seen.insert(number)),
                );
                spread += 1;
            }
            let mut suffice = |numbers: &[usize]| self.numbers_suffice(id, numbers, budget);
            if suffice(&numbers) {
                return Some(shrink(numbers, suffice));
            }
        }
        None
    }

    /// What is known within a part of the board when only `numbers` can be read.
    fn clues_from(&self, corner: Point, part: Spec, numbers: &[usize], given: Test) -> Clues {
        let mut clues = Clues::covered(part);
        for inner in (0..part.grid().cells()).map(|id| part.grid().point(id)) {
            let id = self.grid.id(Point::new(corner.x + inner.x, corner.y + inner.y));
            if self.number(id).is_some() || given(id) {
                clues.decide(clues.site(inner), given(id));
            }
        }
        for Number { cell, value } in numbers.iter().filter_map(|&id| self.number(id)) {
            clues.reveal(clues.site(Point::new(cell.x - corner.x, cell.y - corner.y)), value);
        }
        clues
    }

    /// The clues of the smallest part of the board that holds these numbers' cells and the cell
    /// `id`, and a way to find a cell's site there.
    fn local_clues(&self, id: usize, numbers: &[usize]) -> (Clues, impl Fn(&Clues, usize) -> usize) {
        let points = || numbers.iter().chain([&id]).map(|&id| self.grid.point(id));
        let span = |of: fn(Point) -> usize, length: usize| {
            let (low, high) =
                points().map(of).fold((length, 0), |(low, high), at| (low.min(at), high.max(at)));
            low.saturating_sub(1)..(high + 2).min(length)
        };
        let (columns, rows) =
            (span(|point| point.x, self.grid.width), span(|point| point.y, self.grid.height));
        let part = Spec::new(columns.len(), rows.len(), 0).expect("it lies within the board");
        let clues = self
            .clues_from(Point::new(columns.start, rows.start), part, numbers, &|id| self.is_proved_flag(id));
        let site = move |clues: &Clues, id| {
            let Point { x, y } = self.grid.point(id);
            clues.site(Point::new(x - columns.start, y - rows.start))
        };
        (clues, site)
    }

    /// Whether supposing the opposite of the cell makes these numbers disagree.
    fn numbers_suffice(&self, id: usize, numbers: &[usize], budget: &mut Budget) -> bool {
        if budget.spend(100 * numbers.len()).is_err() {
            return false;
        }
        let (mut clues, site) = self.local_clues(id, numbers);
        clues.decide(site(&clues, id), !self.is_mine);
        budget.spend(20 * clues.site_count()).is_ok() && numbers_disagree(&mut clues, budget)
    }

    /// Puts a long proof as one or two numbers, if the rest only serve to prove mines beside them.
    fn read_out(&self, id: usize, numbers: Vec<usize>) -> Proof {
        let usable = |number| numbers.contains(&number);
        let proved_without = |named: &[usize]| {
            let rest: Vec<usize> = numbers.iter().copied().filter(|number| !named.contains(number)).collect();
            let (mut clues, site) = self.local_clues(id, &rest);
            clues.apply_rules().expect("the position has a layout");
            let cells = rest.iter().flat_map(|&number| self.hidden_round(number));
            cells.filter(|&cell| clues.status(site(&clues, cell)) == Status::Mine).collect::<Vec<_>>()
        };
        let beside: Vec<usize> = self.numbers_round(id).filter(|&number| usable(number)).collect();
        let singles = beside.iter().map(|&own| vec![own]);
        let pairs = beside
            .iter()
            .flat_map(|&own| numbers.iter().take(CANDIDATES).map(move |&other| vec![own, other]));
        for named in singles.chain(pairs) {
            let mines = proved_without(&named);
            let given = |cell| cell != id && (mines.contains(&cell) || self.is_proved_flag(cell));
            let is_named = |number| named.contains(&number);
            if let Some(reason) =
                self.one_number(id, &given, &is_named).or_else(|| self.two_numbers(id, &given, &is_named))
            {
                return self.proof(id, numbers.clone(), reason, &given);
            }
        }
        self.proof(id, numbers.clone(), Reason::Many, &|id| self.is_proved_flag(id))
    }

    fn proof(&self, id: usize, numbers: Vec<usize>, reason: Reason, given: Test) -> Proof {
        let mut mines: Vec<usize> =
            numbers.iter().flat_map(|&number| self.hidden_round(number)).filter(|&id| given(id)).collect();
        mines.sort_unstable();
        mines.dedup();
        let points = |ids: Vec<usize>| ids.into_iter().map(|id| self.grid.point(id)).collect();
        Proof {
            cell: self.grid.point(id),
            is_mine: self.is_mine,
            numbers: points(numbers),
            mines: points(mines),
            reason,
            witness: None,
        }
    }

    /// To count the mines, a player starts from all those that are plain to see.
    fn by_count(&self, id: usize, budget: &mut Budget) -> Proof {
        let plain = Clues::of(self.view).expect("the position has a layout");
        let given = |cell| {
            cell != id
                && (plain.status(plain.site(self.grid.point(cell))) == Status::Mine
                    || self.is_proved_flag(cell))
        };
        let cells = || 0..self.grid.cells();
        let numbers = cells().filter(|&cell| {
            self.number(cell).is_some() && self.hidden_round(cell).any(|other| !given(other))
        });
        let numbers = shrink(numbers.collect(), |numbers| {
            budget.spend(40 * self.grid.cells()).is_ok() && {
                let mut clues = self.clues_from(Point::default(), self.view.spec(), numbers, &given);
                clues.decide(clues.site(self.grid.point(id)), !self.is_mine);
                clues.propagate().is_err() || Census::take(&clues, budget).is_err()
            }
        });
        let mines: Vec<Point> = cells().filter(|&cell| given(cell)).map(|id| self.grid.point(id)).collect();
        let reason = Reason::Count { left: self.view.spec().mines() - mines.len() };
        Proof { mines, ..self.proof(id, numbers, reason, &given) }
    }
}

/// Drops numbers, from the end and in ever smaller runs, for as long as the rest suffice.
fn shrink(mut numbers: Vec<usize>, mut suffice: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
    let runs = std::iter::successors(Some(numbers.len().max(1)), |&run| (run > 1).then_some(run / 2));
    for run in runs {
        // A proof of thousands of numbers teaches nothing, and is not worth trimming by ones.
        let mut end = if numbers.len() / run > 1000 { 0 } else { numbers.len() };
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&numbers[..start], &numbers[end..]].concat();
            if suffice(&rest) {
                numbers = rest;
            }
            end = start;
        }
    }
    numbers
}
