//! Drops candidates that a quick test shows to be needless, which makes the sweep much smaller. Some shortest plan uses
//! none of the dropped ones. `mod.rs` defines lone cells and groups, and `problem.rs` defines candidates, items and
//! hubs.

use super::problem::{ChordCandidate, ChordProblem};

/// Each drop may allow more drops, but a long series of them is not worth following.
const MAX_PASSES: usize = 8;

pub fn prune(problem: &mut ChordProblem) {
    let mut users = problem.users_of_items();
    let mut kept: Vec<usize> = (0..problem.candidates.len()).collect();
    for _ in 0..MAX_PASSES {
        let mut survivors = Vec::with_capacity(kept.len());
        for &index in &kept {
            let candidates = &mut problem.candidates;
            if has_a_substitute(candidates, &users, index) || never_pays(candidates, &users, index)
            {
                disconnect(candidates, &mut users, index);
            } else {
                survivors.push(index);
            }
        }
        if survivors.len() == kept.len() {
            break;
        }
        kept = survivors;
    }
    problem.rearrange(&kept);
}

/// Takes a candidate out of the lists of its items and of its neighbours.
fn disconnect(candidates: &mut [ChordCandidate], users: &mut [Vec<usize>], index: usize) {
    for item in candidates[index].items() {
        users[item].retain(|&user| user != index);
    }
    let neighbours = std::mem::take(&mut candidates[index].neighbours);
    for neighbour in neighbours {
        candidates[neighbour]
            .neighbours
            .retain(|&other| other != index);
    }
}

/// Whether two candidates that have not been dropped are sure to be in one group if both are made.
fn are_joined(candidates: &[ChordCandidate], one: usize, other: usize) -> bool {
    one == other
        || candidates[one].neighbours.contains(&other)
        || candidates[one].shares_hub(&candidates[other])
}

fn is_subset(some: &[usize], all: &[usize]) -> bool {
    some.iter().all(|member| all.contains(member))
}

/// Whether another chord needs no other flags, reveals at least the same lone cells and joins all that this one joins.
/// It tries only the likely ones, so it may miss one.
fn has_a_substitute(candidates: &[ChordCandidate], users: &[Vec<usize>], index: usize) -> bool {
    let chord = &candidates[index];
    let is_a_substitute = |rival_index: usize| {
        let rival = &candidates[rival_index];
        is_subset(&rival.mines, &chord.mines)
            && is_subset(&chord.lones, &rival.lones)
            && is_subset(&chord.hubs, &rival.hubs)
            && chord
                .neighbours
                .iter()
                .all(|&neighbour| are_joined(candidates, neighbour, rival_index))
    };
    // A substitute must touch every lone cell of this chord, so the users of any one of them are enough to try.
    let rivals = match chord.lones.first() {
        Some(&lone) => &users[lone],
        None => &chord.neighbours,
    };
    rivals
        .iter()
        .any(|&rival| rival != index && is_a_substitute(rival))
}

/// Whether leaving the chord out of any plan is sure to save at least as many clicks as it loses.
fn never_pays(candidates: &[ChordCandidate], users: &[Vec<usize>], index: usize) -> bool {
    let chord = &candidates[index];
    let own_flags = chord
        .mines
        .iter()
        .filter(|&&mine| users[mine].len() == 1)
        .count();
    // Price it as a group of its own: the chord, a click to start it, and the flags that no other chord could use.
    let price = 2 + own_flags;
    // Each group that it joins then saves one starting click, and each lone cell that it reveals saves a click. If its
    // hubs and lone cells alone exceed the price, it may pay, and its neighbours need not be counted.
    if chord.hubs.len() + chord.lones.len() > price {
        return false;
    }
    let neighbours = chord.neighbours.iter().copied();
    let off_its_hubs: Vec<usize> = neighbours
        .filter(|&other| !candidates[other].shares_hub(chord))
        .collect();
    chord.hubs.len() + most_gained(candidates, &chord.lones, &off_its_hubs) <= price
}

/// The most clicks that a chord can gain from its lone cells and its neighbours, over every choice of which neighbours
/// are made.
///
/// A neighbour that is made is one more group to join. But it reveals some of the lone cells itself, and the other
/// neighbours that it joins are then no further groups.
fn most_gained(candidates: &[ChordCandidate], lones: &[usize], neighbours: &[usize]) -> usize {
    let Some((&first, rest)) = neighbours.split_first() else {
        return lones.len();
    };
    let without_first = most_gained(candidates, lones, rest);
    let lones_left: Vec<usize> = lones
        .iter()
        .copied()
        .filter(|lone| !candidates[first].lones.contains(lone))
        .collect();
    let still_separate: Vec<usize> = rest
        .iter()
        .copied()
        .filter(|&other| !are_joined(candidates, other, first))
        .collect();
    let with_first = 1 + most_gained(candidates, &lones_left, &still_separate);
    without_first.max(with_first)
}
