//! Decides the candidates one by one, keeping only the states that no other beats.

use super::frontier::{Frontier, Relations};
use super::problem::Problem;
use super::states::{State, States};
use crate::model::Point;
use crate::solver::Budget;

/// How many of the states that beat another most lately are tried on each.
const CHAMPIONS: usize = 32;
/// How many of the states with the same ports are.
const PEERS: usize = 64;
const MAX_STATES: usize = 1 << 19;
const STEPS_PER_STATE: usize = 100;
const STEPS_PER_TRIAL: usize = 10;

/// A best set of chords.
pub fn sweep(problem: &Problem, budget: &mut Budget) -> Option<Vec<Point>> {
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
    let mut ranked: Vec<(i32, u32)> = states.list.iter().map(|state| states.rank(state)).zip(0..).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut kept: Vec<State> = Vec::with_capacity(ranked.len());
    let mut champions: Vec<State> = Vec::new();
    let mut latest = rustc_hash::FxHashMap::<u64, usize>::default();
    let mut earlier: Vec<Option<usize>> = Vec::new();
    for (_, place) in ranked {
        let state = &states.list[place as usize];
        let mut trials = 0;
        let mut beats = |one: &State| {
            trials += 1;
            one.cost <= state.cost && states.beats(one, state, relations)
        };
        let peer = latest.get(&state.ports).copied();
        let peers = std::iter::successors(peer, |&peer| earlier[peer]).take(PEERS);
        if peers.map(|peer| &kept[peer]).any(&mut beats) {
        } else if let Some(winner) = champions.iter().position(&mut beats) {
            champions[..=winner].rotate_right(1);
        } else {
            latest.insert(state.ports, kept.len());
            earlier.push(peer);
            kept.push(*state);
            if champions.len() < CHAMPIONS {
                champions.push(*state);
            }
        }
        budget.spend(STEPS_PER_STATE + STEPS_PER_TRIAL * trials).ok()?;
    }
    Some(kept)
}
