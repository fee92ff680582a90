//! Every way to satisfy a component's numbers, as a tree of shared parts. Solutions are never listed.
//!
//! A *state* of a group of boxes is the partial sum that it gives to each unfinished number. An
//! *edge* says that a state of each of a group's two parts make a state of the group.

use super::frontier::{Component, Frontier};
use super::plan::{Cover, MAX_OPEN, Plan};
use crate::solver::budget::{Budget, Exhausted};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Four bits for each unfinished number, so that one addition joins two states.
type Sums = u128;
const _: () = assert!(4 * MAX_OPEN == Sums::BITS as usize);
/// Up to this many, a scan is quicker than sorting or hashing.
const FEW: usize = 16;
const EDGE_STEPS: usize = 60;
const STATE_STEPS: usize = 150;
const STATE_BYTES: usize = size_of::<Sums>() + 1;
/// In a hash table that is in the middle of growing.
const ENTRY_BYTES: usize = 112;

/// Why no tree was grown, or no count made.
pub enum Stop {
    Contradiction,
    Exhausted,
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub left: u32,
    pub right: u32,
    pub joined: u32,
}

pub struct Node {
    pub states: Range<usize>,
    pub edges: Range<usize>,
}

pub struct Leaf {
    pub cells: u8,
    /// The mines in the box in its first state. Each further state has one more.
    pub least: u8,
}

pub struct Tree {
    /// One for each box. They are also the first nodes.
    pub leaves: Vec<Leaf>,
    /// The last node is the whole component, and has the last state as its only one.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Whether each state is part of some solution.
    pub alive: Vec<bool>,
}

/// Tests all the sums of a state against their bounds at once. No sum exceeds 8 and no bound 7, so
/// adding a bias carries into a slot's top bit and never beyond it.
#[derive(Default)]
struct Bounds {
    tops: Sums,
    reach_least: Sums,
    pass_most: Sums,
}

impl Bounds {
    fn allow(&self, sums: Sums) -> bool {
        (sums + self.reach_least) & !(sums + self.pass_most) & self.tops == self.tops
    }
}

struct Builder<'p> {
    frontier: &'p Frontier,
    plan: Plan<'p>,
    first_number: usize,
    /// For each number, where its sum is kept.
    shifts: Vec<u32>,
    sums: Vec<Sums>,
    known: FxHashMap<Sums, u32>,
    most_known: usize,
    tree: Tree,
}

impl Tree {
    pub fn grow(
        frontier: &Frontier,
        component: &Component,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let plan = Plan::find(frontier, component, budget)?;
        let groups = plan.groups.len();
        let mut builder = Builder {
            frontier,
            first_number: component.numbers.start,
            shifts: assign_slots(&plan, component)?,
            plan,
            sums: Vec::with_capacity(4 * groups),
            known: FxHashMap::default(),
            most_known: 0,
            tree: Self {
                leaves: Vec::with_capacity(component.boxes.len()),
                nodes: Vec::with_capacity(groups),
                edges: Vec::with_capacity(4 * groups),
                alive: Vec::new(),
            },
        };
        for group in 0..groups {
            let (first_state, first_edge) = (builder.sums.len(), builder.tree.edges.len());
            match builder.plan.groups[group].parts {
                None => builder.leaf(group, component.boxes.start + group),
                Some((left, right)) => builder.join(group, left, right, budget)?,
            }
            if builder.sums.len() == first_state {
                return Err(Stop::Contradiction);
            }
            builder.tree.nodes.push(Node {
                states: first_state..builder.sums.len(),
                edges: first_edge..builder.tree.edges.len(),
            });
        }
        builder.tree.prune(builder.sums.len());
        Ok(builder.tree)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Edge>()
            * self
                .edges
                .capacity()
                .min(self.edges.len() + 4 * self.nodes.len())
            + size_of_val(&self.nodes[..])
            + self.alive.len()
    }

    /// Drops the edges that lead to no solution.
    fn prune(&mut self, states: usize) {
        self.alive = vec![false; states];
        self.alive[states - 1] = true;
        for node in self.nodes.iter_mut().rev() {
            let mut kept = node.edges.start;
            for index in node.edges.clone() {
                let edge = self.edges[index];
                if self.alive[edge.joined as usize] {
                    (
                        self.alive[edge.left as usize],
                        self.alive[edge.right as usize],
                    ) = (true, true);
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            node.edges.end = kept;
        }
    }

    /// The states of a box that are part of some solution, each with the mines that it holds.
    pub fn loads(&self, leaf: usize) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.nodes[leaf]
            .states
            .clone()
            .zip(self.leaves[leaf].least..)
            .filter(|&(state, _)| self.alive[state])
    }
}

/// Gives each number a slot that no other has while both are unfinished.
fn assign_slots(plan: &Plan, component: &Component) -> Result<Vec<u32>, Stop> {
    let index = |cover: &Cover| cover.number as usize - component.numbers.start;
    let mut shifts = vec![0; component.numbers.len()];
    for group in (0..plan.groups.len())
        .rev()
        .filter(|&group| !plan.closed(group).is_empty())
    {
        let mut taken = plan.open(group).iter().fold(0_u64, |taken, cover| {
            taken | 1 << (shifts[index(cover)] / 4)
        });
        for cover in plan.closed(group) {
            let slot = taken.trailing_ones();
            if slot as usize >= MAX_OPEN {
                return Err(Stop::Exhausted);
            }
            taken |= 1 << slot;
            shifts[index(cover)] = 4 * slot;
        }
    }
    Ok(shifts)
}

impl Builder<'_> {
    fn place(&self, cover: &Cover, value: u8) -> Sums {
        Sums::from(value) << self.shifts[cover.number as usize - self.first_number]
    }

    fn leaf(&mut self, group: usize, index: usize) {
        let cell_box = &self.frontier.boxes[index];
        let cells = cell_box.cells.len() as u8;
        let bounds = cell_box
            .numbers()
            .iter()
            .map(|&number| self.frontier.numbers[number as usize].bounds(cells));
        let (least, most) = bounds.fold((0, cells), |(least, most), (low, high)| {
            (least.max(low), most.min(high))
        });
        let one_mine: Sums = self
            .plan
            .open(group)
            .iter()
            .map(|cover| self.place(cover, 1))
            .sum();
        self.sums
            .extend((least..=most).map(|mines| one_mine * Sums::from(mines)));
        self.tree.leaves.push(Leaf { cells, least });
    }

    fn join(
        &mut self,
        group: usize,
        left: usize,
        right: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let (mut closing, mut dues) = (0, 0);
        for cover in self.plan.closed(group) {
            closing |= self.place(cover, 0xF);
            dues |= self.place(cover, self.frontier.numbers[cover.number as usize].due);
        }
        let mut bounds = Bounds::default();
        for cover in self.plan.open(group) {
            let (least, most) = self.frontier.numbers[cover.number as usize].bounds(cover.cells);
            bounds.tops |= self.place(cover, 8);
            bounds.reach_least |= self.place(cover, 8 - least);
            bounds.pass_most |= self.place(cover, 7 - most);
        }
        let (mut many, mut few) = (
            self.tree.nodes[left].states.clone(),
            self.tree.nodes[right].states.clone(),
        );
        if many.len() < few.len() {
            std::mem::swap(&mut many, &mut few);
        }
        let mut partners = Vec::new();
        if few.len() > FEW {
            partners.extend(few.clone().map(|state| (self.sums[state] & closing, state)));
            partners.sort_unstable();
        }
        let first = self.sums.len();
        if !self.known.is_empty() {
            self.known = FxHashMap::default();
        }
        for ours in many {
            // No partial sum exceeds what is due, so nothing borrows.
            let wanted = dues - (self.sums[ours] & closing);
            let (edges, states) = (self.tree.edges.len(), self.sums.len());
            let mut tried = 0;
            let mut pair = |this: &mut Self, theirs: usize| {
                let joined = this.sums[ours] + this.sums[theirs] - dues;
                tried += 1;
                if bounds.allow(joined) {
                    let joined = this.state(joined, first);
                    this.tree.edges.push(Edge {
                        left: ours as u32,
                        right: theirs as u32,
                        joined,
                    });
                }
            };
            if partners.is_empty() {
                for theirs in few.clone() {
                    if self.sums[theirs] & closing == wanted {
                        pair(self, theirs);
                    }
                }
            } else {
                let matching =
                    partners[partners.partition_point(|&(sums, _)| sums < wanted)..].iter();
                matching
                    .take_while(|&&(sums, _)| sums == wanted)
                    .for_each(|&(_, theirs)| pair(self, theirs));
            }
            let (edges, states) = (self.tree.edges.len() - edges, self.sums.len() - states);
            budget.spend(FEW + 2 * tried + EDGE_STEPS * edges + STATE_STEPS * states)?;
            let entries = self.known.len().saturating_sub(self.most_known);
            self.most_known += entries;
            budget
                .hold(size_of::<Edge>() * edges + STATE_BYTES * states + ENTRY_BYTES * entries)?;
        }
        Ok(())
    }

    /// The state with these sums in the group whose states begin at `first`, added if it is new.
    fn state(&mut self, sums: Sums, first: usize) -> u32 {
        let next = self.sums.len() as u32;
        let state = match self.sums[first..]
            .iter()
            .take(FEW)
            .position(|&known| known == sums)
        {
            Some(offset) => (first + offset) as u32,
            None if self.sums.len() < first + FEW => next,
            None => *self.known.entry(sums).or_insert(next),
        };
        if state == next {
            self.sums.push(sums);
        }
        state
    }
}
