//! The order in which a component's boxes are joined, two groups at a time.
//!
//! A group has to remember a partial sum for each number that it covers only in part, so the work
//! grows exponentially with how many those are. A good order keeps them few.

use super::frontier::{Component, Frontier};
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// Up to this estimate of work for each box, looking for a better order costs more than it saves.
const GOOD_ENOUGH: f64 = 250.0;
const MAX_TRIES: u64 = 48;
/// What one try costs for each box, and what a plan holds.
const BOX_STEPS: usize = 2000;
const BOX_BYTES: usize = 300;
/// Past this many, each box costs three times as much, as the plan outgrows the processor's caches.
const CACHED_BOXES: usize = 150_000;
/// How many numbers of a large component are tried first.
const SAMPLE: usize = 12_000;
/// How many unfinished numbers a group can remember.
pub const MAX_OPEN: usize = 32;
/// Where one greedy order needs this many, no other comes near enough.
const HOPELESS: usize = 3 * MAX_OPEN;

/// A number, and how many of its cells a group holds.
#[derive(Clone, Copy)]
pub struct Cover {
    pub number: u32,
    pub cells: u8,
}

pub struct Group {
    /// The two groups that it joins. The first groups, which have none, are the boxes.
    pub parts: Option<(usize, usize)>,
    /// Into [`Plan::covers`]: the numbers that it leaves unfinished, rising.
    open: Range<usize>,
    /// The numbers that it finishes.
    closed: Range<usize>,
    /// An upper bound on its states.
    states: f64,
}

pub struct Plan<'f> {
    frontier: &'f Frontier,
    /// Parts come before the group that joins them, and the whole component is last.
    pub groups: Vec<Group>,
    open: Vec<Cover>,
    closed: Vec<Cover>,
    work: f64,
    /// The most unfinished numbers of any group.
    widest: usize,
}

impl<'f> Plan<'f> {
    pub fn find(
        frontier: &'f Frontier,
        component: &Component,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let boxes = component.boxes.len();
        budget.hold(BOX_BYTES * boxes)?;
        let mut best = Self::of_boxes(frontier, component);
        (1..boxes).try_fold(0, |line, next| {
            Some(best.join(line, next)).filter(|_| best.is_sound())
        });
        for attempt in 0..MAX_TRIES {
            if best.work <= GOOD_ENOUGH * (boxes as f64) * (1.0 + attempt as f64).powi(2) {
                break;
            }
            if attempt == 0 && !best.is_sound() && Self::starts_hopelessly(frontier, component) {
                break;
            }
            budget.spend(BOX_STEPS * (boxes + 2 * boxes.saturating_sub(CACHED_BOXES)))?;
            budget.scope(|budget| budget.hold(2 * BOX_BYTES * boxes))?;
            let tree = Self::greedy(frontier, component, attempt, MAX_OPEN);
            best = if tree.work < best.work { tree } else { best };
        }
        if best.is_sound() {
            Ok(best)
        } else {
            Err(Exhausted)
        }
    }

    /// A part is never harder than the whole, and shows a large tangle for what it is in a moment.
    fn starts_hopelessly(frontier: &Frontier, whole: &Component) -> bool {
        let numbers = whole.numbers.start..whole.numbers.end.min(whole.numbers.start + SAMPLE);
        let boxes = frontier.boxes[whole.boxes.clone()]
            .partition_point(|cell_box| numbers.contains(&(cell_box.numbers()[0] as usize)));
        let part = Component {
            boxes: whole.boxes.start..whole.boxes.start + boxes,
            numbers,
        };
        whole.numbers.len() > SAMPLE / 4
            && Plan::greedy(frontier, &part, 0, HOPELESS).widest > HOPELESS
    }

    /// False once a group has more unfinished numbers than it can remember.
    fn is_sound(&self) -> bool {
        self.widest <= MAX_OPEN
    }

    pub fn open(&self, group: usize) -> &[Cover] {
        &self.open[self.groups[group].open.clone()]
    }

    pub fn closed(&self, group: usize) -> &[Cover] {
        &self.closed[self.groups[group].closed.clone()]
    }

    fn of_boxes(frontier: &'f Frontier, component: &Component) -> Self {
        let boxes = &frontier.boxes[component.boxes.clone()];
        let mut plan = Self {
            frontier,
            groups: Vec::with_capacity(2 * boxes.len()),
            open: Vec::with_capacity(8 * boxes.len()),
            closed: Vec::with_capacity(component.numbers.len()),
            work: 0.0,
            widest: 0,
        };
        for cell_box in boxes {
            let cells = cell_box.cells.len() as u8;
            let start = plan.open.len();
            let numbers = cell_box
                .numbers()
                .iter()
                .filter(|&&number| (number as usize) < component.numbers.end);
            let covers = numbers.map(|&number| Cover { number, cells });
            plan.open.extend(
                covers.filter(|cover| cells < frontier.numbers[cover.number as usize].cells),
            );
            plan.groups.push(Group {
                parts: None,
                open: start..plan.open.len(),
                closed: 0..0,
                states: f64::from(cells + 1),
            });
        }
        plan
    }

    /// How many partial sums a cover allows: 1 where it finishes its number.
    fn sums(&self, cover: Cover) -> f64 {
        let (least, most) = self.frontier.numbers[cover.number as usize].bounds(cover.cells);
        f64::from(most - least + 1)
    }

    fn join(&mut self, left: usize, right: usize) -> usize {
        let (open_start, closed_start) = (self.open.len(), self.closed.len());
        let (mut ours, mut theirs) = (
            self.groups[left].open.clone(),
            self.groups[right].open.clone(),
        );
        let (mut states, mut matches) = (1.0, 1.0);
        while !(ours.is_empty() && theirs.is_empty()) {
            let head = |range: &Range<usize>| {
                if range.is_empty() {
                    u32::MAX
                } else {
                    self.open[range.start].number
                }
            };
            let number = head(&ours).min(head(&theirs));
            let mut cover = Cover { number, cells: 0 };
            let mut last_part = cover;
            for range in [&mut ours, &mut theirs] {
                if head(range) == number {
                    last_part = self.open[range.start];
                    cover.cells += last_part.cells;
                    range.start += 1;
                }
            }
            if cover.cells == self.frontier.numbers[number as usize].cells {
                matches *= self.sums(last_part);
                self.closed.push(cover);
            } else {
                states *= self.sums(cover);
                self.open.push(cover);
            }
        }
        let pairs = self.groups[left].states * self.groups[right].states;
        let edges = pairs.min(states * matches);
        self.widest = self.widest.max(self.open.len() - open_start);
        self.work += if self.is_sound() {
            edges
        } else {
            f64::INFINITY
        };
        let (open, closed) = (open_start..self.open.len(), closed_start..self.closed.len());
        self.groups.push(Group {
            parts: Some((left, right)),
            open,
            closed,
            states: states.min(edges),
        });
        self.groups.len() - 1
    }

    /// An upper bound on the states that these groups would have as one.
    fn states_if_joined(&self, groups: &[usize], scratch: &mut Vec<Cover>) -> f64 {
        scratch.clear();
        groups
            .iter()
            .for_each(|&group| scratch.extend(self.open(group)));
        scratch.sort_unstable_by_key(|cover| cover.number);
        let joined = |same: &[Cover]| Cover {
            number: same[0].number,
            cells: same.iter().map(|cover| cover.cells).sum(),
        };
        scratch
            .chunk_by(|a, b| a.number == b.number)
            .map(|same| self.sums(joined(same)))
            .product()
    }

    /// Finishes the numbers one by one, the cheapest first. Each attempt after the first blurs the
    /// costs in its own way, as the greedy choice is often not the best.
    fn greedy(
        frontier: &'f Frontier,
        component: &Component,
        attempt: u64,
        give_up_past: usize,
    ) -> Self {
        let mut plan = Self::of_boxes(frontier, component);
        let index = |cover: &Cover| cover.number as usize - component.numbers.start;
        let mut holders = vec![Vec::new(); component.numbers.len()];
        for group in 0..plan.groups.len() {
            plan.open(group)
                .iter()
                .for_each(|cover| holders[index(cover)].push(group));
        }
        let (mut dice, mut scratch) = (Dealer::new(attempt), Vec::new());
        let mut price = |plan: &Self, groups: &[usize]| {
            let blur = 1.0 + (attempt % 4) as f64 * dice.below(1000) as f64 / 1000.0;
            let largest = groups
                .iter()
                .map(|&group| plan.groups[group].states)
                .fold(1.0, f64::max);
            let discount = if attempt % 3 == 2 {
                largest.sqrt()
            } else {
                1.0
            };
            // The bits of positive floats sort as the floats do.
            (plan.states_if_joined(groups, &mut scratch) * blur / discount).to_bits()
        };
        let mut prices: Vec<u64> = holders.iter().map(|groups| price(&plan, groups)).collect();
        let mut heap: BinaryHeap<_> = prices.iter().copied().zip(0..).map(Reverse).collect();
        while let Some(Reverse((queued_price, number))) =
            heap.pop().filter(|_| plan.widest <= give_up_past)
        {
            if prices[number] != queued_price || holders[number].is_empty() {
                continue;
            }
            let parts = std::mem::take(&mut holders[number]);
            let first_new = plan.groups.len();
            let joined = plan.join_all(parts.clone());
            (first_new..=joined)
                .flat_map(|group| plan.closed(group))
                .for_each(|cover| holders[index(cover)].clear());
            for number in plan.open(joined).iter().map(index) {
                holders[number].retain(|group| !parts.contains(group));
                holders[number].push(joined);
                prices[number] = price(&plan, &holders[number]);
                heap.push(Reverse((prices[number], number)));
            }
        }
        plan
    }

    /// Joins a few groups into one, each time taking the pair that gives the fewest states.
    fn join_all(&mut self, mut groups: Vec<usize>) -> usize {
        let mut scratch = Vec::new();
        while groups.len() > 1 {
            let pairs =
                (1..groups.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            let cheapest = pairs.min_by_key(|&(a, b)| {
                self.states_if_joined(&[groups[a], groups[b]], &mut scratch)
                    .to_bits()
            });
            let (first, second) = cheapest.expect("there are two");
            groups[first] = self.join(groups[first], groups[second]);
            groups.swap_remove(second);
        }
        groups[0]
    }
}
