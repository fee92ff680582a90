//! Puts the candidates in an order that keeps the sweep's frontier narrow.

use super::problem::Problem;
use crate::model::Point;

/// How far one move may take a candidate.
const REACH: usize = 24;
const PASSES: usize = 4;
/// How much each unit of width is taken to multiply the states by.
const GROWTH: f64 = 1.12;
/// No sweep gets through a wider cut, so they need not be told apart.
const MAX_WIDTH: usize = 255;

/// Sets of candidates that bear on each other. Each widens every cut that parts its members.
struct Ties {
    members: Vec<Vec<usize>>,
    /// For each candidate, the ties that it is in.
    of: Vec<Vec<usize>>,
    /// By the width of a cut, about how many states it has.
    states: Vec<f64>,
}

pub fn narrow(problem: &mut Problem) {
    let ties = Ties::new(problem);
    let clusters = ties.clusters();
    let sweeps: [fn(Point) -> (usize, usize); 4] = [
        |at| (at.x, at.y),
        |at| (at.x, !at.y),
        |at| (at.y, at.x),
        |at| (at.y, !at.x),
    ];
    let along = |sweep: fn(Point) -> (usize, usize)| {
        let key = |index: usize| sweep(problem.candidates[index].cell);
        let mut clusters = clusters.clone();
        clusters
            .iter_mut()
            .for_each(|cluster| cluster.sort_unstable_by_key(|&index| key(index)));
        clusters.sort_unstable_by_key(|cluster| key(cluster[0]));
        Order::new(&ties, clusters.concat())
    };
    let best = sweeps
        .into_iter()
        .map(along)
        .min_by(|a, b| a.work().total_cmp(&b.work()));
    let mut best = best.expect("there are sweeps");
    for _ in 0..PASSES {
        (0..problem.candidates.len()).for_each(|index| best.reinsert(index));
    }
    problem.arrange(&best.order);
}

impl Ties {
    fn new(problem: &Problem) -> Self {
        let all = &problem.candidates;
        let mut members = problem.users();
        for (index, own) in all.iter().enumerate() {
            let apart = own
                .links
                .iter()
                .copied()
                .filter(|&link| !all[link].shares_hub(own));
            members.push(apart.chain([index]).collect());
        }
        members.retain(|tie| tie.len() > 1);
        let mut of = vec![Vec::new(); all.len()];
        for (tie, members) in members.iter().enumerate() {
            members.iter().for_each(|&member| of[member].push(tie));
        }
        let states = std::iter::successors(Some(1.0), |states| Some(states * GROWTH));
        Self {
            members,
            of,
            states: states.take(MAX_WIDTH + 1).collect(),
        }
    }

    /// The parts that only hubs connect, which are best swept one after another.
    fn clusters(&self) -> Vec<Vec<usize>> {
        let mut unseen = vec![true; self.of.len()];
        let mut clusters = Vec::new();
        for start in 0..self.of.len() {
            if !std::mem::take(&mut unseen[start]) {
                continue;
            }
            let (mut cluster, mut spread) = (vec![start], 0);
            while let Some(&index) = cluster.get(spread) {
                let tied = self.of[index].iter().flat_map(|&tie| &self.members[tie]);
                cluster.extend(tied.filter(|&&other| std::mem::take(&mut unseen[other])));
                spread += 1;
            }
            clusters.push(cluster);
        }
        clusters
    }

    fn states(&self, width: i32) -> f64 {
        self.states[(width as usize).min(MAX_WIDTH)]
    }
}

struct Order<'a> {
    ties: &'a Ties,
    order: Vec<usize>,
    places: Vec<usize>,
    /// Of the cut before each place, and of the one after the last.
    widths: Vec<i32>,
}

impl<'a> Order<'a> {
    fn new(ties: &'a Ties, order: Vec<usize>) -> Self {
        let mut places = vec![0; order.len()];
        order
            .iter()
            .enumerate()
            .for_each(|(place, &index)| places[index] = place);
        let mut widths = vec![0; order.len() + 1];
        for members in &ties.members {
            let (first, last) = span(members.iter().map(|&member| places[member]));
            widths[first + 1] += 1;
            widths[last + 1] -= 1;
        }
        (1..widths.len()).for_each(|cut| widths[cut] += widths[cut - 1]);
        Self {
            ties,
            order,
            places,
            widths,
        }
    }

    fn work(&self) -> f64 {
        self.widths
            .iter()
            .map(|&width| self.ties.states(width))
            .sum()
    }

    /// Moves a candidate to the place nearby that makes the least work.
    fn reinsert(&mut self, index: usize) {
        let from = self.places[index];
        let (low, high) = (
            from.saturating_sub(REACH),
            (from + REACH).min(self.order.len() - 1),
        );
        // For each cut from `low` on, how much wider it is with the candidate before it than after it.
        let mut extra = [0; 2 * REACH + 3];
        for &tie in &self.ties.of[index] {
            let others = self.ties.members[tie]
                .iter()
                .filter(|&&member| member != index);
            let (first, last) = span(others.map(|&member| self.places[member]));
            extra[0] += 1;
            extra[(first + 1).clamp(low, high + 2) - low] -= 1;
            extra[(last + 1).clamp(low, high + 2) - low] -= 1;
        }
        (1..extra.len()).for_each(|cut| extra[cut] += extra[cut - 1]);
        // Each cut that it crosses becomes its neighbour, with the candidate on the other side.
        let crossed = |widths: &[i32], cut: usize| match cut > from {
            true => widths[cut + 1] - extra[cut + 1 - low],
            false => widths[cut - 1] + extra[cut - 1 - low],
        };
        let change =
            |cut| self.ties.states(crossed(&self.widths, cut)) - self.ties.states(self.widths[cut]);
        let (mut least, mut to) = (0.0, from);
        let mut consider = |total: f64, place| {
            if total <= least {
                (least, to) = (total, place);
            }
            total
        };
        (from + 1..=high).fold(0.0, |total, place| consider(total + change(place), place));
        (low..from).rev().fold(0.0, |total, place| {
            consider(total + change(place + 1), place)
        });
        if to > from {
            (from + 1..=to).for_each(|cut| self.widths[cut] = crossed(&self.widths, cut));
            self.order[from..=to].rotate_left(1);
        } else {
            (to + 1..=from)
                .rev()
                .for_each(|cut| self.widths[cut] = crossed(&self.widths, cut));
            self.order[to..=from].rotate_right(1);
        }
        (from.min(to)..=from.max(to)).for_each(|place| self.places[self.order[place]] = place);
    }
}

fn span(places: impl Iterator<Item = usize>) -> (usize, usize) {
    places.fold((usize::MAX, 0), |(first, last), place| {
        (first.min(place), last.max(place))
    })
}
