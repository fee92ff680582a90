//! Drops the chords that some best plan does without.

use super::problem::{Candidate, Problem};

/// Each drop may allow more, but a long chain of them is not worth following.
const MAX_PASSES: usize = 8;

pub fn prune(problem: &mut Problem) {
    let mut users = problem.users();
    let mut kept: Vec<usize> = (0..problem.candidates.len()).collect();
    for _ in 0..MAX_PASSES {
        let before = kept.len();
        kept.retain(|&index| {
            let all = &mut problem.candidates;
            if !(has_stand_in(all, &users, index) || never_pays(all, &users, index)) {
                return true;
            }
            all[index]
                .items()
                .for_each(|item| users[item].retain(|&user| user != index));
            for link in std::mem::take(&mut all[index].links) {
                all[link].links.retain(|&other| other != index);
            }
            false
        });
        if kept.len() == before {
            break;
        }
    }
    problem.arrange(&kept);
}

/// Whether another chord needs no more flags, reveals no fewer lone cells and joins all that this does.
fn has_stand_in(all: &[Candidate], users: &[Vec<usize>], index: usize) -> bool {
    let own = &all[index];
    let within = |some: &[usize], more: &[usize]| some.iter().all(|one| more.contains(one));
    let rivals = own.lones.first().map_or(&own.links, |&lone| &users[lone]);
    rivals
        .iter()
        .filter(|&&rival| rival != index)
        .map(|&rival| &all[rival])
        .any(|rival| {
            within(&rival.mines, &own.mines)
                && within(&own.lones, &rival.lones)
                && within(&own.hubs, &rival.hubs)
                && own.links.iter().all(|&link| all[link].joins(rival))
        })
}

/// Whether leaving the chord out of any plan saves as much as it loses.
fn never_pays(all: &[Candidate], users: &[Vec<usize>], index: usize) -> bool {
    let own = &all[index];
    // The chord itself, the click that starts its group, and the flags that nothing else needs.
    let price = 2 + own
        .mines
        .iter()
        .filter(|&&mine| users[mine].len() == 1)
        .count();
    if own.hubs.len() + own.lones.len() > price {
        return false;
    }
    let apart = own
        .links
        .iter()
        .map(|&link| &all[link])
        .filter(|other| !other.shares_hub(own));
    own.hubs.len() + most_gained(&own.lones, &apart.collect::<Vec<_>>()) <= price
}

/// The most that a chord can gain in lone cells and in joining groups, whichever `neighbours` are made.
fn most_gained(lones: &[usize], neighbours: &[&Candidate]) -> usize {
    let Some((first, rest)) = neighbours.split_first() else {
        return lones.len();
    };
    let left: Vec<_> = lones
        .iter()
        .copied()
        .filter(|lone| !first.lones.contains(lone))
        .collect();
    let apart: Vec<_> = rest
        .iter()
        .copied()
        .filter(|other| !other.joins(first))
        .collect();
    most_gained(lones, rest).max(1 + most_gained(&left, &apart))
}
