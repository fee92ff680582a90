//! An order in which to join a component's boxes, two groups at a time, with an estimate of the work.
//!
//! Each box starts as a *group* of its own, and groups are joined until one holds the whole
//! component. A number is *unfinished* in a group that holds some of its cells, but not all. The
//! join that brings its last cells together *finishes* it.
//!
//! In the row `a 1 b 1 c`, both numbers are unfinished in the group of b alone. Joining a and b
//! finishes the first number, and joining c to them finishes the second.
//!
//! A group must remember how many mines it gives to each unfinished number. The work therefore grows
//! exponentially with how many of those it has, and a good plan keeps them few.

use super::frontier::{Component, Frontier};
use std::ops::Range;

/// How many unfinished numbers a group can remember.
pub const MAX_UNFINISHED: usize = 32;

/// Says how many of a number's cells a group holds.
#[derive(Clone, Copy)]
pub struct Share {
    /// The number's index in the frontier.
    pub number: u32,
    pub cells: u8,
}

pub struct Group {
    /// The two groups that were joined to make this one, or `None` if it is a single box.
    pub parts: Option<(usize, usize)>,
    /// Where the group's unfinished numbers are in the plan's list. They are in rising order.
    unfinished: Range<usize>,
    /// Where the numbers that its join finished are in the plan's list.
    finished: Range<usize>,
    /// An upper bound on its *states*, which are the ways to give mines to its unfinished numbers.
    pub max_states: f64,
}

pub struct Plan<'f> {
    frontier: &'f Frontier,
    /// The boxes come first. Every other group comes after its parts, and the whole component is last.
    pub groups: Vec<Group>,
    /// The groups share these two lists, which saves two allocations for each.
    unfinished: Vec<Share>,
    finished: Vec<Share>,
    /// About how many pairs of states it takes to follow the plan. It is infinite if that cannot be done.
    pub work: f64,
    /// The most unfinished numbers that any group has.
    pub most_unfinished: usize,
}

impl<'f> Plan<'f> {
    /// Starts a plan in which each box is a group, and nothing is joined yet.
    pub fn of_boxes(frontier: &'f Frontier, component: &Component) -> Self {
        let boxes = frontier.boxes_of(component);
        let mut plan = Self {
            frontier,
            groups: Vec::with_capacity(2 * boxes.len()),
            unfinished: Vec::with_capacity(8 * boxes.len()),
            finished: Vec::with_capacity(component.numbers.len()),
            work: 0.0,
            most_unfinished: 0,
        };
        for cell_box in boxes {
            let cells = cell_box.cells.len() as u8;
            let start = plan.unfinished.len();
            for &number in cell_box.numbers() {
                // The planner may pass only the start of a component, whose boxes touch later numbers too.
                let is_in_component = (number as usize) < component.numbers.end;
                if is_in_component && cells < frontier.number(number).cells {
                    plan.unfinished.push(Share { number, cells });
                }
            }
            plan.groups.push(Group {
                parts: None,
                unfinished: start..plan.unfinished.len(),
                finished: 0..0,
                max_states: f64::from(cells + 1),
            });
        }
        plan
    }

    /// Whether every group can remember all its unfinished numbers.
    pub fn is_feasible(&self) -> bool {
        self.most_unfinished <= MAX_UNFINISHED
    }

    /// The numbers of which a group holds some cells, but not all.
    pub fn unfinished(&self, group: usize) -> &[Share] {
        &self.unfinished[self.groups[group].unfinished.clone()]
    }

    /// The numbers that were finished by the join which made this group.
    pub fn finished(&self, group: usize) -> &[Share] {
        &self.finished[self.groups[group].finished.clone()]
    }

    /// How many different counts of mines a share can hold. It is 1 if the share is the whole number.
    fn possible_counts(&self, share: Share) -> f64 {
        let range = self.frontier.number(share.number).mines_among(share.cells);
        f64::from(range.most - range.least + 1)
    }

    /// Joins two groups, and returns the index of the new one.
    pub fn join(&mut self, left: usize, right: usize) -> usize {
        let unfinished_start = self.unfinished.len();
        let finished_start = self.finished.len();
        let mut left_shares = self.groups[left].unfinished.clone();
        let mut right_shares = self.groups[right].unfinished.clone();
        let mut states = 1.0;
        // This counts the ways in which the two parts can divide the mines of the finished numbers.
        let mut divisions = 1.0;
        // Both lists are sorted by number, so they are merged as in a merge sort.
        while !left_shares.is_empty() || !right_shares.is_empty() {
            let number = self
                .first_number(&left_shares)
                .min(self.first_number(&right_shares));
            let mut joined = Share { number, cells: 0 };
            let mut one_part = joined;
            for shares in [&mut left_shares, &mut right_shares] {
                if self.first_number(shares) == number {
                    one_part = self.unfinished[shares.start];
                    joined.cells += one_part.cells;
                    shares.start += 1;
                }
            }
            if joined.cells == self.frontier.number(number).cells {
                divisions *= self.possible_counts(one_part);
                self.finished.push(joined);
            } else {
                states *= self.possible_counts(joined);
                self.unfinished.push(joined);
            }
        }

        let all_pairs = self.groups[left].max_states * self.groups[right].max_states;
        let matching_pairs = all_pairs.min(states * divisions);
        let unfinished = unfinished_start..self.unfinished.len();
        self.most_unfinished = self.most_unfinished.max(unfinished.len());
        if self.is_feasible() {
            self.work += matching_pairs;
        } else {
            self.work = f64::INFINITY;
        }
        self.groups.push(Group {
            parts: Some((left, right)),
            unfinished,
            finished: finished_start..self.finished.len(),
            max_states: states.min(matching_pairs),
        });
        self.groups.len() - 1
    }

    /// The first number in a range of the unfinished list. An empty range gives one that sorts last.
    fn first_number(&self, shares: &Range<usize>) -> u32 {
        if shares.is_empty() {
            u32::MAX
        } else {
            self.unfinished[shares.start].number
        }
    }

    /// An upper bound on the states that these groups would have as one. `scratch` is working space.
    pub fn states_if_joined(&self, groups: &[usize], scratch: &mut Vec<Share>) -> f64 {
        scratch.clear();
        for &group in groups {
            scratch.extend(self.unfinished(group));
        }
        scratch.sort_unstable_by_key(|share| share.number);
        let mut states = 1.0;
        for of_one_number in scratch.chunk_by(|a, b| a.number == b.number) {
            states *= self.possible_counts(Share {
                number: of_one_number[0].number,
                cells: of_one_number.iter().map(|share| share.cells).sum(),
            });
        }
        states
    }
}
