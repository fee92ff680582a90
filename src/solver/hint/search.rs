//! Takes steps from the simplest up, so that the first to settle a cell is the simplest that can.

use super::clue::{Clue, Patch, patch_of, size};
use super::pattern::Pattern;
use super::proof::{Number, Step};
use super::rules;
use crate::model::Point;
use crate::solver::Budget;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What looking at a number costs, for each number that it is compared with.
const LOOK_STEPS: usize = 6;

/// Of a step with all that it needs. The fields are in the order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The most numbers that have to be read at once.
    reach: usize,
    numbers: usize,
    hardest: Pattern,
    distance: usize,
}

struct Link {
    step: Step,
    /// Every earlier step that it rests on, in order.
    needs: Vec<usize>,
}

/// A 1-2-1 is one 1-2, seen twice.
fn reach(step: &Step) -> usize {
    if step.pattern < Pattern::Corner {
        step.numbers.len().min(2)
    } else {
        step.numbers.len()
    }
}

pub struct Search {
    /// Less the cells that have been settled.
    pub clues: Vec<Clue>,
    /// For each clue, the steps that settle some of its cells, with those of them that are mines.
    uses: Vec<Vec<(usize, Patch)>>,
    /// Each clue's cells at the start.
    first: Vec<Clue>,
    taken: Vec<Link>,
    waiting: BTreeMap<(Cost, usize), Link>,
    offered: usize,
    pub settled: FxHashMap<Point, bool>,
    /// How many numbers are read together by now.
    reach: usize,
    near: Point,
}

impl Search {
    /// Of equally simple steps, the nearest to `near` comes first.
    pub fn new(clues: Vec<Clue>, near: Point) -> Self {
        let (taken, waiting, settled) = Default::default();
        let (uses, first) = (vec![Vec::new(); clues.len()], clues.clone());
        Self {
            clues,
            uses,
            first,
            taken,
            waiting,
            offered: 0,
            settled,
            reach: 0,
            near,
        }
    }

    /// Takes the next step, by at most `most` numbers together, and returns its place.
    pub fn advance(&mut self, most: usize, budget: &mut Budget) -> Option<usize> {
        loop {
            let Some(((cost, _), link)) = self.waiting.pop_first() else {
                (self.reach < most).then_some(())?;
                self.reach += 1;
                budget
                    .spend(
                        LOOK_STEPS
                            * self.clues.len()
                            * if self.reach > 1 { self.clues.len() } else { 10 },
                    )
                    .ok()?;
                (0..self.clues.len()).for_each(|index| self.consider(index, self.reach, true));
                continue;
            };
            let is_news = link
                .step
                .settled()
                .any(|(cell, _)| !self.settled.contains_key(&cell));
            // One number may prove by itself the mines that two others did.
            if is_news || (cost.numbers == 1 && link.step.mines.len() > 1) {
                budget
                    .spend(40 * LOOK_STEPS * (self.clues.len() + link.needs.len()))
                    .ok()?;
                return Some(self.take(link.step, link.needs));
            }
        }
    }

    /// Adds a step, and looks again at the numbers that it touches.
    pub fn take(&mut self, step: Step, needs: Vec<usize>) -> usize {
        let (place, mut touched) = (self.taken.len(), Vec::new());
        for (index, first) in self.first.iter().enumerate() {
            let mut mines = None;
            for (cell, is_mine) in step.settled().filter(|&(cell, _)| first.touches(cell)) {
                let is_news = self.clues[index].touches(cell);
                if is_news || is_mine {
                    *mines.get_or_insert(0) |= if is_mine { patch_of(cell) } else { 0 };
                }
                self.clues[index].settle(cell, is_mine);
            }
            self.uses[index].extend(mines.map(|mines| (place, mines)));
            touched.extend(mines.map(|_| index));
        }
        self.settled.extend(step.settled());
        self.taken.push(Link { step, needs });
        for index in touched {
            (1..=self.reach).for_each(|reach| self.consider(index, reach, false));
        }
        place
    }

    /// Offers the steps of so many numbers that this one has a part in. In a pass over `all` the
    /// numbers, it is enough that it leads them.
    fn consider(&mut self, index: usize, reach: usize, all: bool) {
        let (clue, clues) = (&self.clues[index], &self.clues);
        let partners = |of: &Clue| -> Vec<&Clue> {
            clues
                .iter()
                .filter(|other| of.shared_with(other) != 0 && rules::is_open_question(other))
                .collect()
        };
        let mut steps = Vec::new();
        match reach {
            1 => steps.extend(rules::one(clue)),
            _ if !rules::is_open_question(clue) => {}
            2 => {
                for other in partners(clue) {
                    steps.extend(rules::two(clue, other, clues));
                    steps.extend(if all {
                        None
                    } else {
                        rules::two(other, clue, clues)
                    });
                }
            }
            _ => {
                let round = partners(clue);
                for (place, &left) in round.iter().enumerate() {
                    steps.extend(
                        round[..place]
                            .iter()
                            .filter_map(|right| rules::three(clue, left, right)),
                    );
                    let beyond = if all { Vec::new() } else { partners(left) };
                    let beyond = beyond.into_iter().filter(|far| far.cell() != clue.cell());
                    steps.extend(beyond.filter_map(|far| rules::three(left, clue, far)));
                }
            }
        }
        steps.into_iter().for_each(|step| self.offer(step));
    }

    fn offer(&mut self, step: Step) {
        let only_mines = step.pattern == Pattern::Single && step.mines.is_empty();
        let needs = self.needs_of(&step.numbers, only_mines);
        let steps = || {
            needs
                .iter()
                .map(|&place| &self.taken[place].step)
                .chain([&step])
        };
        let cost = Cost {
            reach: steps().map(reach).max().unwrap_or(0),
            numbers: steps().map(reach).sum(),
            hardest: steps()
                .map(|step| step.pattern)
                .max()
                .unwrap_or(step.pattern),
            distance: step.numbers[0].cell.distance_squared(self.near),
        };
        self.offered += 1;
        self.waiting
            .insert((cost, self.offered), Link { step, needs });
    }

    /// The steps that brought these numbers to what they are. A number that has all its mines needs
    /// `only_mines`, and not the cells that were found safe.
    pub fn needs_of(&self, numbers: &[Number], only_mines: bool) -> Vec<usize> {
        let mut needs = Vec::new();
        for number in numbers {
            let index = self
                .clues
                .iter()
                .position(|clue| clue.cell() == number.cell)
                .expect("it is a clue");
            let uses = &self.uses[index];
            let mut mines = uses.iter().fold(0, |all, &(_, mines)| all | mines);
            let frees = |&&(place, _): &&(usize, Patch)| {
                !only_mines
                    && self.taken[place]
                        .step
                        .safe
                        .iter()
                        .any(|&cell| self.first[index].touches(cell))
            };
            for &(place, found) in uses.iter().filter(frees) {
                needs.push(place);
                mines &= !found;
            }
            while mines != 0 {
                let worth =
                    |&&(place, found): &&(usize, Patch)| (size(found & mines), Reverse(place));
                let &(place, found) = uses
                    .iter()
                    .max_by_key(worth)
                    .expect("some step found each mine");
                needs.push(place);
                mines &= !found;
            }
        }
        self.with_theirs(needs)
    }

    fn with_theirs(&self, mut needs: Vec<usize>) -> Vec<usize> {
        for index in 0..needs.len() {
            needs.extend_from_slice(&self.taken[needs[index]].needs);
        }
        needs.sort_unstable();
        needs.dedup();
        needs
    }

    /// The steps that the mines found so far rest on.
    pub fn needs_of_the_count(&self) -> Vec<usize> {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut is_first =
            |step: &Step| step.mines.iter().filter(|&&mine| seen.insert(mine)).count() > 0;
        self.with_theirs(
            (0..self.taken.len())
                .filter(|&place| is_first(&self.taken[place].step))
                .collect(),
        )
    }

    pub fn everything(&self) -> Vec<usize> {
        (0..self.taken.len()).collect()
    }

    pub fn step(&self, place: usize) -> &Step {
        &self.taken[place].step
    }

    pub fn steps(&self, places: &[usize]) -> Vec<Step> {
        places
            .iter()
            .map(|&place| self.step(place).clone())
            .collect()
    }

    /// A step, after all that it needs.
    pub fn steps_to(&self, place: usize) -> Vec<Step> {
        self.steps(&[&self.taken[place].needs[..], &[place]].concat())
    }
}
