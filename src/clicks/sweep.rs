//! Decides the candidates one by one, keeping only the states that no other beats.

use super::frontier::{Frontier, Relations};
use super::problem::Problem;
use super::states::{State, States};
use crate::model::Point;
use crate::solver::Budget;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// How many of the states that beat another most lately are tried on each.
const CHAMPIONS: usize = 96;
/// How many of the states with the same ports are, and how many with the same assets.
const PEERS: usize = 32;
const MAX_STATES: usize = 1 << 18;
const STEPS_PER_STATE: usize = 200;
const STEPS_PER_TRIAL: usize = 10;

/// A best set of chords, unless that takes too many bits, states or steps.
pub fn sweep(problem: &Problem, budget: &mut Budget) -> Option<Vec<Point>> {
    // A dry run is cheap, and spares the budget where the bits would run out.
    let mut frontier = Frontier::new(problem);
    (0..problem.candidates.len()).try_for_each(|index| frontier.pass(index).map(drop))?;
    let mut frontier = Frontier::new(problem);
    let (mut states, mut next) = (States::default(), States::default());
    states.list.push(State::default());
    let mut origins: Vec<Vec<u32>> = Vec::new();
    for index in 0..problem.candidates.len() {
        let step = frontier.pass(index)?;
        next.follow(&states, &step, &frontier.relations);
        next.list = unbeaten(&next, &frontier.relations, budget)?;
        if next.list.len() > MAX_STATES {
            return None;
        }
        origins.push(next.list.iter().map(|state| state.origin).collect());
        std::mem::swap(&mut states, &mut next);
    }
    // With nothing left to decide, the cheapest state has beaten the rest.
    let (mut place, mut chords) = (0, Vec::new());
    for (candidate, origins) in problem.candidates.iter().zip(&origins).rev() {
        chords.extend((origins[place] % 2 == 1).then_some(candidate.cell));
        place = origins[place] as usize / 2;
    }
    Some(chords)
}

/// Trying every pair would cost more than the few states that it would drop besides.
fn unbeaten(states: &States, relations: &Relations, budget: &mut Budget) -> Option<Vec<State>> {
    let mut ranked: Vec<(i32, u32)> = states
        .list
        .iter()
        .map(|state| states.rank(state))
        .zip(0..)
        .collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut kept: Vec<State> = Vec::with_capacity(ranked.len());
    let mut champions: Vec<State> = Vec::new();
    let (mut by_ports, mut by_assets) = (Index::new(ranked.len()), Index::new(ranked.len()));
    for (_, place) in ranked {
        let state = &states.list[place as usize];
        let mut trials = 0;
        let mut beats = |one: &State| {
            trials += 1;
            one.may_beat(state) && states.beats(one, state, relations)
        };
        let mut peers = by_ports
            .peers(state.ports)
            .chain(by_assets.peers(state.assets));
        let is_beaten = peers.any(|peer| beats(&kept[peer]))
            || champions
                .iter()
                .position(beats)
                .map(|winner| champions[..=winner].rotate_right(1))
                .is_some();
        drop(peers);
        if !is_beaten {
            by_ports.push(state.ports);
            by_assets.push(state.assets);
            kept.push(*state);
            champions.extend((champions.len() < CHAMPIONS).then_some(*state));
        }
        budget
            .spend(STEPS_PER_STATE + STEPS_PER_TRIAL * trials)
            .ok()?;
    }
    Some(kept)
}

/// Finds the places of the kept states that have a word in common.
struct Index {
    latest: FxHashMap<u64, u32>,
    earlier: Vec<Option<u32>>,
}

impl Index {
    fn new(capacity: usize) -> Self {
        let latest = FxHashMap::with_capacity_and_hasher(capacity / 2, FxBuildHasher);
        Self {
            latest,
            earlier: Vec::with_capacity(capacity),
        }
    }

    fn push(&mut self, word: u64) {
        self.earlier
            .push(self.latest.insert(word, self.earlier.len() as u32));
    }

    fn peers(&self, word: u64) -> impl Iterator<Item = usize> {
        let places = std::iter::successors(self.latest.get(&word).copied(), |&at| {
            self.earlier[at as usize]
        });
        places.take(PEERS).map(|place| place as usize)
    }
}
