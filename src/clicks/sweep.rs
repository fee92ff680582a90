//! Finds a cheapest set of chords by dynamic programming. `mod.rs` defines groups and lone cells, and `problem.rs`
//! defines candidates, items and hubs.
//!
//! The sweep decides the candidates one by one. A *state* is one way to have decided those so far. Each state splits in
//! two, with the chord and without it. Then a state is dropped if another is found that *beats* it, which means that
//! the other ends no dearer however the rest are decided. Suppose that `b` and then `d` are the only candidates here:
//!
//! ```text
//! a b c
//! d * e
//! f g h
//! ```
//!
//! Skipping `b` costs 0. Making it costs 3, to open `b`, flag the mine and chord, and saves the clicks on the five
//! cells from `a` to `e`, so that state costs -2. From there, making `d` costs only its chord, as `d` is open and the
//! mine is flagged. It saves the clicks on `f` and `g`, which gives -3. That beats the other three ways to decide the
//! two, so the board takes 3 clicks fewer than the 8 that it takes without chords.
//!
//! A state's *ports* are the undecided candidates and the hubs through which its groups can still grow. Its *assets*
//! are the flagged mines and covered lone cells that would make a later chord cheaper. Each set is the bits of one
//! `u64`, so the sweep gives up if the decided candidates share more than 64 items, or more than 64 ports, with the
//! undecided ones.

use super::frontier::{Relations, SweepFrontier};
use super::problem::ChordProblem;
use super::states::{Ancestry, SweepState, SweepStates};
use crate::model::Point;
use crate::solver::Budget;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Each state is compared with up to this many *champions*, which are the best ranked of the states that were kept.
const CHAMPIONS: usize = 96;
/// It is also compared with its *peers*: up to this many kept states that have the same ports, and as many that have
/// the same assets.
const PEERS: usize = 32;
const MAX_STATES: usize = 1 << 18;
/// What the budget is charged for each state, and for each comparison of two.
const WORK_PER_STATE: usize = 200;
const WORK_PER_COMPARISON: usize = 10;

/// The cells of a cheapest set of chords. It is `None` if finding one takes too many bits, states or steps.
pub fn sweep(problem: &ChordProblem, budget: &mut Budget) -> Option<Vec<Point>> {
    // A dry run is cheap, and spares the budget where the bits would run out.
    let mut dry_run = SweepFrontier::new(problem);
    for index in 0..problem.candidates.len() {
        dry_run.advance_past(index)?;
    }

    let mut frontier = SweepFrontier::new(problem);
    let mut states = SweepStates::initial();
    let mut next = SweepStates::default();
    let mut ancestries: Vec<Vec<Ancestry>> = Vec::new();
    for index in 0..problem.candidates.len() {
        let decision = frontier.advance_past(index)?;
        next.branch_from(&states, &decision, &frontier.relations);
        next.list = unbeaten(&next, &frontier.relations, budget)?;
        if next.list.len() > MAX_STATES {
            return None;
        }
        ancestries.push(next.list.iter().map(|state| state.ancestry).collect());
        std::mem::swap(&mut states, &mut next);
    }
    Some(trace_back(problem, &ancestries))
}

/// Follows the last state back to the first, and collects the chords that were made on the way. `ancestries` has a list
/// for each candidate, with an entry for each state that was kept after deciding it.
fn trace_back(problem: &ChordProblem, ancestries: &[Vec<Ancestry>]) -> Vec<Point> {
    // With nothing left to decide, the cheapest state has beaten all the others, so it is first in its list.
    let mut place = 0;
    let mut chords = Vec::new();
    for (candidate, of_each_state) in problem.candidates.iter().zip(ancestries).rev() {
        let ancestry = of_each_state[place];
        if ancestry.made_the_chord() {
            chords.push(candidate.cell);
        }
        place = ancestry.parent();
    }
    chords
}

/// The states that are worth keeping. It is `None` if the budget runs out.
///
/// Comparing every pair would cost more than the few extra states that it would drop. So the states are taken from the
/// most promising down, and each is compared only with the kept states that are likeliest to beat it.
fn unbeaten(
    states: &SweepStates,
    relations: &Relations,
    budget: &mut Budget,
) -> Option<Vec<SweepState>> {
    let mut ranked: Vec<(i32, u32)> = states.list.iter().map(SweepState::rank).zip(0..).collect();
    ranked.sort_by_key(|&(rank, _place)| rank);

    let mut survivors = Survivors::with_capacity(ranked.len());
    for (_rank, place) in ranked {
        let state = &states.list[place as usize];
        let mut comparisons = 0;
        let beats_it = |rival: &SweepState| {
            comparisons += 1;
            rival.may_beat(state) && states.beats(rival, state, relations)
        };
        if !survivors.any_likely_rival(state, beats_it) {
            survivors.add(*state);
        }
        budget
            .spend(WORK_PER_STATE + WORK_PER_COMPARISON * comparisons)
            .ok()?;
    }
    Some(survivors.list)
}

/// The states that have been kept so far.
struct Survivors {
    list: Vec<SweepState>,
    by_ports: PeerIndex,
    by_assets: PeerIndex,
    /// Copies of the first states in the list. The one that last beat another comes first.
    champions: Vec<SweepState>,
}

impl Survivors {
    fn with_capacity(capacity: usize) -> Self {
        Self {
            list: Vec::with_capacity(capacity),
            by_ports: PeerIndex::with_capacity(capacity),
            by_assets: PeerIndex::with_capacity(capacity),
            champions: Vec::new(),
        }
    }

    /// Whether any of the peers of `state`, or any champion, passes the test `beats_it`.
    fn any_likely_rival(
        &mut self,
        state: &SweepState,
        mut beats_it: impl FnMut(&SweepState) -> bool,
    ) -> bool {
        if self
            .by_ports
            .peers(state.ports)
            .any(|peer| beats_it(&self.list[peer]))
        {
            return true;
        }
        if self
            .by_assets
            .peers(state.assets)
            .any(|peer| beats_it(&self.list[peer]))
        {
            return true;
        }
        let Some(winner) = self.champions.iter().position(beats_it) else {
            return false;
        };
        self.champions[..=winner].rotate_right(1);
        true
    }

    fn add(&mut self, state: SweepState) {
        self.by_ports.push(state.ports);
        self.by_assets.push(state.assets);
        self.list.push(state);
        if self.champions.len() < CHAMPIONS {
            self.champions.push(state);
        }
    }
}

/// Finds the places of the kept states that have the same key, such as the same ports. Each key has a linked list.
struct PeerIndex {
    /// For each key, the place in `Survivors::list` of the state that was added last.
    latest: FxHashMap<u64, u32>,
    /// For each state, the place of the previous state with the same key.
    previous: Vec<Option<u32>>,
}

impl PeerIndex {
    fn with_capacity(states: usize) -> Self {
        Self {
            latest: FxHashMap::with_capacity_and_hasher(states / 2, FxBuildHasher),
            previous: Vec::with_capacity(states),
        }
    }

    /// Records the key of the next state in the list.
    fn push(&mut self, key: u64) {
        let place = self.previous.len() as u32;
        let previous = self.latest.insert(key, place);
        self.previous.push(previous);
    }

    /// The places of up to [`PEERS`] states with this key, starting from the one that was added last.
    fn peers(&self, key: u64) -> impl Iterator<Item = usize> {
        let latest = self.latest.get(&key).copied();
        let places = std::iter::successors(latest, |&place| self.previous[place as usize]);
        places.take(PEERS).map(|place| place as usize)
    }
}
