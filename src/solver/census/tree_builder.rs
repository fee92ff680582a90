//! Builds a component's [`Tree`] by following its plan.
//!
//! A state says how many mines a group gives to each of its unfinished numbers. Those *sums* are
//! packed into one integer, in a *slot* of four bits for each number. Adding the integers of two
//! states therefore adds all their sums at once: `0x102 + 0x011` is `0x113`.
//!
//! Two states fit together if they give each number that the join finishes exactly its mines, and
//! leave every other number able to be met.
//!
//! A slot has no room for the sums of a number that needs more than seven mines, as a triangle can. Such a number has
//! few safe cells, so its slot counts those instead.

use super::frontier::{Component, Constraint, Frontier};
use super::plan::{MAX_UNFINISHED, Plan, Share};
use super::planner::find_plan;
use super::tree::{Edge, Leaf, Tree, TreeNode};
use crate::model::Shape;
use crate::solver::budget::{Budget, Exhausted};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::ops::Range;

type Sums = u128;
const SLOT_BITS: u32 = 4;
const SLOT_MASK: u8 = 0b1111;
const SLOT_TOP_BIT: u8 = 0b1000;
const _: () = assert!(SLOT_BITS * MAX_UNFINISHED as u32 == Sums::BITS);
/// The most mines that a slot counts. Its top bit must stay free for the tests of [`JoinRule::allows`].
const MAX_SLOT_MINES: u8 = SLOT_TOP_BIT - 1;
const _: () = assert!(Shape::MOST_NEIGHBOURS <= SLOT_MASK as usize);

/// Up to this many states, a scan is quicker than sorting or hashing.
const FEW_STATES: usize = 16;

// These are what the work costs in the budget.
const STEPS_PER_SEARCH: usize = 16;
const STEPS_PER_PAIR: usize = 2;
const STEPS_PER_EDGE: usize = 60;
const STEPS_PER_STATE: usize = 150;
const BYTES_PER_STATE: usize = size_of::<Sums>() + size_of::<bool>();
/// This allows for the moment when a hash table grows, and has both its old and its new memory.
const BYTES_PER_HASH_ENTRY: usize = 112;

/// Why a tree could not be built, or a count could not be made.
#[derive(Clone, Copy)]
pub enum CountError {
    /// No layout fits.
    Contradiction,
    /// The budget ran out, or the position is too tangled.
    Exhausted,
}

impl From<Exhausted> for CountError {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

pub fn build_tree(
    frontier: &Frontier,
    component: &Component,
    budget: &mut Budget,
) -> Result<Tree, CountError> {
    let plan = find_plan(frontier, component, budget)?;
    let groups = plan.groups.len();
    let mut builder = TreeBuilder {
        frontier,
        first_number: component.numbers.start,
        slot_shifts: assign_slots(&plan, component)?,
        plan,
        sums: Vec::with_capacity(4 * groups),
        state_by_sums: FxHashMap::default(),
        entries_paid_for: 0,
        tree: Tree {
            leaves: Vec::with_capacity(component.boxes.len()),
            nodes: Vec::with_capacity(groups),
            edges: Vec::with_capacity(4 * groups),
            is_used: Vec::new(),
            table_layout: OnceCell::new(),
        },
    };
    for group in 0..groups {
        let first_state = builder.sums.len();
        let first_edge = builder.tree.edges.len();
        match builder.plan.groups[group].parts {
            None => builder.add_leaf(group, component.boxes.start + group),
            Some((left, right)) => builder.add_join(group, left, right, budget)?,
        }
        let states = first_state..builder.sums.len();
        if states.is_empty() {
            return Err(CountError::Contradiction);
        }
        let edges = first_edge..builder.tree.edges.len();
        builder.tree.nodes.push(TreeNode { states, edges });
    }
    builder.tree.prune(builder.sums.len());
    Ok(builder.tree)
}

/// Gives each number a slot, and returns how far each slot is shifted. Numbers can share a slot if
/// no group has to remember both.
///
/// It works down from the root. A number is first met at the join that finishes it, and by then all
/// the numbers that this join leaves unfinished have their slots.
fn assign_slots(plan: &Plan, component: &Component) -> Result<Vec<u32>, Exhausted> {
    let index_of = |share: &Share| share.number as usize - component.numbers.start;
    let mut shifts = vec![0; component.numbers.len()];
    for group in (0..plan.groups.len()).rev() {
        if plan.finished(group).is_empty() {
            continue;
        }
        let mut taken_slots = 0_u64;
        for share in plan.unfinished(group) {
            taken_slots |= 1 << (shifts[index_of(share)] / SLOT_BITS);
        }
        for share in plan.finished(group) {
            let free_slot = taken_slots.trailing_ones();
            if free_slot as usize >= MAX_UNFINISHED {
                return Err(Exhausted);
            }
            taken_slots |= 1 << free_slot;
            shifts[index_of(share)] = SLOT_BITS * free_slot;
        }
    }
    Ok(shifts)
}

/// What two states must satisfy to fit together in one join.
#[derive(Default)]
struct JoinRule {
    /// This has all four bits set in the slot of each number that the join finishes.
    finished_mask: Sums,
    /// This has the mines that each of those numbers needs.
    finished_mines: Sums,
    /// This has the top bit set in the slot of each number that stays unfinished.
    top_bits: Sums,
    /// Adding this sets a slot's top bit if its sum is at least the least that is allowed.
    least_bias: Sums,
    /// Adding this sets a slot's top bit if its sum is more than the most that is allowed.
    most_bias: Sums,
}

impl JoinRule {
    /// Whether every unfinished number can still be met. All the slots are tested at once.
    ///
    /// Neither of two joined states exceeds the most that is allowed, which is at most 7. So adding `most_bias` never
    /// carries into the next slot. Adding `least_bias` can, but only from a sum that is too great and fails anyway.
    fn allows(&self, sums: Sums) -> bool {
        let has_enough = sums.wrapping_add(self.least_bias);
        let has_too_many = sums + self.most_bias;
        has_enough & !has_too_many & self.top_bits == self.top_bits
    }
}

struct TreeBuilder<'f> {
    frontier: &'f Frontier,
    plan: Plan<'f>,
    /// The index in the frontier of the component's first number.
    first_number: usize,
    /// How far the slot of each of the component's numbers is shifted.
    slot_shifts: Vec<u32>,
    /// The sums of every state so far.
    sums: Vec<Sums>,
    /// Finds the states of the node that is being built, apart from its first [`FEW_STATES`].
    state_by_sums: FxHashMap<Sums, u32>,
    /// The most entries that this map has had, whose memory the budget has been charged for.
    entries_paid_for: usize,
    tree: Tree,
}

impl TreeBuilder<'_> {
    /// Puts `value` in the slot of a share's number.
    fn in_slot(&self, share: &Share, value: u8) -> Sums {
        Sums::from(value) << self.slot_shifts[share.number as usize - self.first_number]
    }

    fn counts_safe_cells(&self, share: &Share) -> bool {
        self.frontier.number(share.number).mines > MAX_SLOT_MINES
    }

    /// A share's number as its slot counts it. If the slot counts safe cells, they take the place of the mines.
    fn as_counted(&self, share: &Share) -> Constraint {
        let mut number = self.frontier.number(share.number);
        if self.counts_safe_cells(share) {
            number.mines = number.cells - number.mines;
        }
        number
    }

    /// Adds a state for each count of mines that all the box's numbers allow.
    fn add_leaf(&mut self, group: usize, box_index: usize) {
        let cell_box = &self.frontier.boxes[box_index];
        let cells = cell_box.cells.len() as u8;
        let mut least_mines = 0;
        let mut most_mines = cells;
        for &number in cell_box.numbers() {
            let allowed = self.frontier.number(number).mines_among(cells);
            least_mines = least_mines.max(allowed.least);
            most_mines = most_mines.min(allowed.most);
        }
        let mut sums_of_one_mine = 0;
        let mut sums_of_one_safe_cell = 0;
        for share in self.plan.unfinished(group) {
            if self.counts_safe_cells(share) {
                sums_of_one_safe_cell += self.in_slot(share, 1);
            } else {
                sums_of_one_mine += self.in_slot(share, 1);
            }
        }
        self.sums.extend((least_mines..=most_mines).map(|mines| {
            sums_of_one_mine * Sums::from(mines) + sums_of_one_safe_cell * Sums::from(cells - mines)
        }));
        self.tree.leaves.push(Leaf { cells, least_mines });
    }

    fn join_rule(&self, group: usize) -> JoinRule {
        let mut rule = JoinRule::default();
        for share in self.plan.finished(group) {
            rule.finished_mask |= self.in_slot(share, SLOT_MASK);
            rule.finished_mines |= self.in_slot(share, self.as_counted(share).mines);
        }
        for share in self.plan.unfinished(group) {
            let allowed = self.as_counted(share).mines_among(share.cells);
            rule.top_bits |= self.in_slot(share, SLOT_TOP_BIT);
            rule.least_bias |= self.in_slot(share, SLOT_TOP_BIT - allowed.least);
            rule.most_bias |= self.in_slot(share, SLOT_TOP_BIT - 1 - allowed.most);
        }
        rule
    }

    /// Adds the states and edges of a group that joins two others. For each state of the larger
    /// part, it looks for the states of the smaller part that complete the finished numbers.
    fn add_join(
        &mut self,
        group: usize,
        left: usize,
        right: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let rule = self.join_rule(group);
        let mut larger = self.tree.nodes[left].states.clone();
        let mut smaller = self.tree.nodes[right].states.clone();
        if larger.len() < smaller.len() {
            std::mem::swap(&mut larger, &mut smaller);
        }
        let lookup = self.sorted_lookup(smaller.clone(), &rule);
        let first_state = self.sums.len();
        if !self.state_by_sums.is_empty() {
            self.state_by_sums = FxHashMap::default();
        }
        for ours in larger {
            // No sum exceeds what its number needs, so this never borrows from the next slot.
            let wanted = rule.finished_mines - (self.sums[ours] & rule.finished_mask);
            let edges_before = self.tree.edges.len();
            let states_before = self.sums.len();
            let mut pairs = 0;
            if lookup.is_empty() {
                for theirs in smaller.clone() {
                    if self.sums[theirs] & rule.finished_mask == wanted {
                        self.add_edge_if_allowed(ours, theirs, &rule, first_state);
                        pairs += 1;
                    }
                }
            } else {
                let start = lookup.partition_point(|&(sums, _)| sums < wanted);
                for &(_, theirs) in lookup[start..]
                    .iter()
                    .take_while(|&&(sums, _)| sums == wanted)
                {
                    self.add_edge_if_allowed(ours, theirs, &rule, first_state);
                    pairs += 1;
                }
            }
            let edges = self.tree.edges.len() - edges_before;
            let states = self.sums.len() - states_before;
            budget.spend(
                STEPS_PER_SEARCH
                    + STEPS_PER_PAIR * pairs
                    + STEPS_PER_EDGE * edges
                    + STEPS_PER_STATE * states,
            )?;
            let entries = self
                .state_by_sums
                .len()
                .saturating_sub(self.entries_paid_for);
            self.entries_paid_for += entries;
            budget.hold(
                size_of::<Edge>() * edges
                    + BYTES_PER_STATE * states
                    + BYTES_PER_HASH_ENTRY * entries,
            )?;
        }
        Ok(())
    }

    /// Pairs each state with what it gives to the finished numbers, sorted for a binary search. The
    /// list is left empty if the states are few enough to scan.
    fn sorted_lookup(&self, states: Range<usize>, rule: &JoinRule) -> Vec<(Sums, usize)> {
        if states.len() <= FEW_STATES {
            return Vec::new();
        }
        let mut lookup: Vec<_> = states
            .map(|state| (self.sums[state] & rule.finished_mask, state))
            .collect();
        lookup.sort_unstable();
        lookup
    }

    /// Joins two states that complete the finished numbers, unless they break an unfinished one.
    #[inline]
    fn add_edge_if_allowed(
        &mut self,
        ours: usize,
        theirs: usize,
        rule: &JoinRule,
        first_state: usize,
    ) {
        // The subtraction empties the slots of the finished numbers, so that they can be used again.
        let sums = self.sums[ours] + self.sums[theirs] - rule.finished_mines;
        if rule.allows(sums) {
            let joined = self.find_or_add_state(sums, first_state);
            self.tree.edges.push(Edge {
                left: ours as u32,
                right: theirs as u32,
                joined,
            });
        }
    }

    /// The state with these sums, in the node whose states begin at `first_state`.
    fn find_or_add_state(&mut self, sums: Sums, first_state: usize) -> u32 {
        let states = &self.sums[first_state..];
        if let Some(offset) = states
            .iter()
            .take(FEW_STATES)
            .position(|&known| known == sums)
        {
            return (first_state + offset) as u32;
        }
        let new_state = self.sums.len() as u32;
        let state = if states.len() < FEW_STATES {
            new_state
        } else {
            *self.state_by_sums.entry(sums).or_insert(new_state)
        };
        if state == new_state {
            self.sums.push(sums);
        }
        state
    }
}
