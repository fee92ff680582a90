//! Looks for a cheap [`Plan`] for a component.
//!
//! A frontier from real play is mostly a line, and joining its boxes in the order of the list is
//! good enough. For a tangled one, the planner makes greedy plans, each with a little noise of its
//! own, until one is cheap enough that more planning would cost more than it could save.
//!
//! A *group* is some boxes that have been joined. A number is *unfinished* in a group that holds only
//! some of its cells, and the group's *states* are the ways to give mines to those numbers. A plan is
//! *feasible* if no group has more than [`MAX_UNFINISHED`] unfinished numbers. `plan.rs` has an example.

use super::frontier::{Component, Frontier};
use super::plan::{MAX_UNFINISHED, Plan, Share};
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Up to this estimate of work for each box, looking for a better plan costs more than it saves.
const GOOD_WORK_PER_BOX: f64 = 250.0;
const MAX_ATTEMPTS: u64 = 48;
/// What one greedy plan costs in steps, for each box.
const STEPS_PER_BOX: usize = 2000;
/// The memory that a plan takes for each box.
const BYTES_PER_BOX: usize = 300;
/// Past this many, each further box costs three times as much, as the plan outgrows the processor's caches.
const BOXES_IN_CACHE: usize = 150_000;
/// A large component is first tried on this many of its numbers.
const TRIAL_NUMBERS: usize = 12_000;
/// A component with no more numbers than this is planned so quickly that it needs no trial.
const NUMBERS_WITHOUT_TRIAL: usize = TRIAL_NUMBERS / 4;
/// If one greedy plan needs more unfinished numbers than this, no other is likely to be feasible.
const HOPELESS_UNFINISHED: usize = 3 * MAX_UNFINISHED;

/// Finds a feasible plan, unless the component is too tangled or the budget runs out.
pub fn find_plan<'f>(
    frontier: &'f Frontier,
    component: &Component,
    budget: &mut Budget,
) -> Result<Plan<'f>, Exhausted> {
    let boxes = component.boxes.len();
    budget.hold(BYTES_PER_BOX * boxes)?;
    let mut best = plan_in_a_line(frontier, component);
    for attempt in 0..MAX_ATTEMPTS {
        // The more attempts have been made, the less another is likely to gain.
        let acceptable_work = GOOD_WORK_PER_BOX * (boxes as f64) * (1.0 + attempt as f64).powi(2);
        if best.work <= acceptable_work {
            break;
        }
        let needs_trial = attempt == 0 && !best.is_feasible();
        if needs_trial && is_hopeless(frontier, component) {
            break;
        }
        let uncached_boxes = boxes.saturating_sub(BOXES_IN_CACHE);
        budget.spend(STEPS_PER_BOX * (boxes + 2 * uncached_boxes))?;
        // This only checks that there is room for the attempt, whose memory is soon free again.
        budget.scope(|budget| budget.hold(2 * BYTES_PER_BOX * boxes))?;
        let plan = GreedyPlanner::new(frontier, component, attempt).run(MAX_UNFINISHED);
        if plan.work < best.work {
            best = plan;
        }
    }
    if best.is_feasible() {
        Ok(best)
    } else {
        Err(Exhausted)
    }
}

/// Joins each box in turn to the group of all those before it.
fn plan_in_a_line<'f>(frontier: &'f Frontier, component: &Component) -> Plan<'f> {
    let mut plan = Plan::of_boxes(frontier, component);
    let mut joined_so_far = 0;
    for next_box in 1..component.boxes.len() {
        joined_so_far = plan.join(joined_so_far, next_box);
        if !plan.is_feasible() {
            break;
        }
    }
    plan
}

/// Whether even the start of a large component is far too tangled. A part is never harder than the
/// whole, so this saves planning a huge component only to give up.
fn is_hopeless(frontier: &Frontier, whole: &Component) -> bool {
    if whole.numbers.len() <= NUMBERS_WITHOUT_TRIAL {
        return false;
    }
    let numbers = whole.numbers.start..whole.numbers.end.min(whole.numbers.start + TRIAL_NUMBERS);
    // Boxes are listed in the order of the lowest number that they touch, so those of the part come first.
    let box_count = frontier
        .boxes_of(whole)
        .partition_point(|cell_box| numbers.contains(&(cell_box.numbers()[0] as usize)));
    let part = Component {
        boxes: whole.boxes.start..whole.boxes.start + box_count,
        numbers,
    };
    let plan = GreedyPlanner::new(frontier, &part, 0).run(HOPELESS_UNFINISHED);
    plan.most_unfinished > HOPELESS_UNFINISHED
}

/// Finishes the numbers one by one. Noise apart, it takes the number whose groups have the fewest states
/// once they are joined. Here a number's index counts from the component's first.
struct GreedyPlanner<'f> {
    plan: Plan<'f>,
    first_number: usize,
    /// For each number, the groups that hold its cells. The list is empty once it is finished.
    holders: Vec<Vec<usize>>,
    /// The greedy choice is often not the best, so each attempt varies the costs in its own way.
    attempt: u64,
    dice: Dealer,
    scratch: Vec<Share>,
}

impl<'f> GreedyPlanner<'f> {
    fn new(frontier: &'f Frontier, component: &Component, attempt: u64) -> Self {
        let plan = Plan::of_boxes(frontier, component);
        let first_number = component.numbers.start;
        let mut holders = vec![Vec::new(); component.numbers.len()];
        for group in 0..plan.groups.len() {
            for share in plan.unfinished(group) {
                holders[share.number as usize - first_number].push(group);
            }
        }
        Self {
            plan,
            first_number,
            holders,
            attempt,
            dice: Dealer::new(attempt),
            scratch: Vec::new(),
        }
    }

    /// Makes the plan. It stops early once a group has more than `give_up_past` unfinished numbers.
    fn run(mut self, give_up_past: usize) -> Plan<'f> {
        let mut costs: Vec<u64> = (0..self.holders.len())
            .map(|number| self.cost(number))
            .collect();
        let mut queue: BinaryHeap<_> = costs.iter().copied().zip(0..).map(Reverse).collect();
        while let Some(Reverse((queued_cost, number))) = queue.pop() {
            if self.plan.most_unfinished > give_up_past {
                break;
            }
            // A number is queued again whenever its cost changes, and its old entries are skipped.
            let is_out_of_date = costs[number] != queued_cost || self.holders[number].is_empty();
            if is_out_of_date {
                continue;
            }
            let parts = std::mem::take(&mut self.holders[number]);
            let joined = self.join_all(parts.clone());
            for index in 0..self.plan.unfinished(joined).len() {
                let other = self.plan.unfinished(joined)[index].number as usize - self.first_number;
                self.holders[other].retain(|group| !parts.contains(group));
                self.holders[other].push(joined);
                costs[other] = self.cost(other);
                queue.push(Reverse((costs[other], other)));
            }
        }
        self.plan
    }

    /// The cost of finishing a number. It is given as the bits of a positive float, which sort as
    /// the floats do and, unlike them, can go in a heap.
    fn cost(&mut self, number: usize) -> u64 {
        let groups = &self.holders[number];
        // One attempt in four has no noise, and the others multiply by up to 2, 3 or 4.
        let noise = 1.0 + (self.attempt % 4) as f64 * self.dice.below(1000) as f64 / 1000.0;
        let mut cost = self.plan.states_if_joined(groups, &mut self.scratch) * noise;
        // One attempt in three prefers adding to a group that is large already.
        if self.attempt % 3 == 2 {
            let states = groups
                .iter()
                .map(|&group| self.plan.groups[group].max_states);
            cost /= states.fold(1.0, f64::max).sqrt();
        }
        cost.to_bits()
    }

    /// Joins a few groups into one, and returns its index.
    fn join_all(&mut self, mut groups: Vec<usize>) -> usize {
        while groups.len() > 1 {
            let (first, second) = self.cheapest_pair(&groups);
            let joined = self.plan.join(groups[first], groups[second]);
            for share in self.plan.finished(joined) {
                self.holders[share.number as usize - self.first_number].clear();
            }
            groups[first] = joined;
            groups.swap_remove(second);
        }
        groups[0]
    }

    /// The places in `groups` of the two that have the fewest states when joined, the lower place first.
    fn cheapest_pair(&mut self, groups: &[usize]) -> (usize, usize) {
        let mut cheapest = (0, 1);
        let mut fewest_states = f64::INFINITY;
        for second in 1..groups.len() {
            for first in 0..second {
                let pair = [groups[first], groups[second]];
                let states = self.plan.states_if_joined(&pair, &mut self.scratch);
                if states < fewest_states {
                    cheapest = (first, second);
                    fewest_states = states;
                }
            }
        }
        cheapest
    }
}
