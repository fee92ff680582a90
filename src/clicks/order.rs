//! Puts the candidates in an order that leaves the sweep little to remember. `problem.rs` defines candidates, items and
//! hubs.
//!
//! A *tie* is the users of one item, or a candidate with those of its neighbours that share no hub with it. The users
//! of a hub make no tie, although the sweep remembers hubs too. A *cut* is a gap between two places in the order, and
//! cut `n` is the one just before place `n`. A cut's *width* is the number of ties with members on both sides of it.
//! With the ties `{a, b}` and `{b, c}`, the order `a b c` has inner cuts of widths 1 and 1, while `a c b` has 1 and 2.
//! The sweep's work at a cut grows exponentially with the width.
//!
//! This module starts from the best of four straight scans of the board, and then moves one candidate at a time.

use super::problem::ChordProblem;
use crate::model::Point;

/// How many places one move may take a candidate.
const MAX_MOVE: usize = 24;
/// How many times each candidate is given the chance to move.
const PASSES: usize = 4;
/// Each unit of width is taken to multiply the sweep's work by this much.
const GROWTH: f64 = 1.12;
/// A sweep is very unlikely to get through a wider cut than this, so wider ones are not told apart.
const MAX_WIDTH: usize = 255;

pub fn choose_order(problem: &mut ChordProblem) {
    let ties = Ties::new(problem);
    let clusters = ties.clusters();
    let scanned = Scan::ALL
        .into_iter()
        .map(|scan| CandidateOrder::new(&ties, scan.order(problem, &clusters)));
    let mut best = scanned
        .min_by(|one, other| one.work().total_cmp(&other.work()))
        .expect("there are scans");
    for _ in 0..PASSES {
        for candidate in 0..problem.candidates.len() {
            best.move_to_best_place(candidate);
        }
    }
    problem.rearrange(&best.order);
}

/// A way to go through the board line by line.
#[derive(Clone, Copy)]
enum Scan {
    DownColumns,
    UpColumns,
    RightAlongRows,
    LeftAlongRows,
}

impl Scan {
    const ALL: [Self; 4] = [
        Self::DownColumns,
        Self::UpColumns,
        Self::RightAlongRows,
        Self::LeftAlongRows,
    ];

    fn sort_key(self, cell: Point) -> (usize, usize) {
        match self {
            Self::DownColumns => (cell.x, cell.y),
            Self::UpColumns => (cell.x, usize::MAX - cell.y),
            Self::RightAlongRows => (cell.y, cell.x),
            Self::LeftAlongRows => (cell.y, usize::MAX - cell.x),
        }
    }

    /// Lists the candidates, with one whole cluster after another.
    fn order(self, problem: &ChordProblem, clusters: &[Vec<usize>]) -> Vec<usize> {
        let key = |candidate: usize| self.sort_key(problem.candidates[candidate].cell);
        let mut clusters = clusters.to_vec();
        for cluster in &mut clusters {
            cluster.sort_unstable_by_key(|&candidate| key(candidate));
        }
        clusters.sort_unstable_by_key(|cluster| key(cluster[0]));
        clusters.concat()
    }
}

struct Ties {
    /// For each tie, the candidates in it.
    members: Vec<Vec<usize>>,
    /// For each candidate, the ties that it is in.
    of_candidate: Vec<Vec<usize>>,
    /// About how much work a cut of each width makes.
    work_by_width: Vec<f64>,
}

impl Ties {
    /// Makes a tie of the users of each item, and one of each candidate with those neighbours that share no hub with
    /// it.
    fn new(problem: &ChordProblem) -> Self {
        let candidates = &problem.candidates;
        let mut members = problem.users_of_items();
        for (index, candidate) in candidates.iter().enumerate() {
            let neighbours = candidate.neighbours.iter().copied();
            let off_its_hubs =
                neighbours.filter(|&neighbour| !candidates[neighbour].shares_hub(candidate));
            members.push(off_its_hubs.chain([index]).collect());
        }
        members.retain(|tie| tie.len() > 1);

        let mut of_candidate = vec![Vec::new(); candidates.len()];
        for (tie, tied) in members.iter().enumerate() {
            for &member in tied {
                of_candidate[member].push(tie);
            }
        }
        let powers = std::iter::successors(Some(1.0), |work| Some(work * GROWTH));
        Self {
            members,
            of_candidate,
            work_by_width: powers.take(MAX_WIDTH + 1).collect(),
        }
    }

    /// Splits the candidates into *clusters*, which no tie connects, though they may share a hub. They are best swept
    /// one after another.
    fn clusters(&self) -> Vec<Vec<usize>> {
        let mut is_placed = vec![false; self.of_candidate.len()];
        let mut clusters = Vec::new();
        for start in 0..self.of_candidate.len() {
            if is_placed[start] {
                continue;
            }
            is_placed[start] = true;
            let mut cluster = vec![start];
            let mut next = 0;
            while let Some(&candidate) = cluster.get(next) {
                for &tie in &self.of_candidate[candidate] {
                    for &member in &self.members[tie] {
                        if !is_placed[member] {
                            is_placed[member] = true;
                            cluster.push(member);
                        }
                    }
                }
                next += 1;
            }
            clusters.push(cluster);
        }
        clusters
    }

    fn work_at(&self, width: i32) -> f64 {
        self.work_by_width[(width as usize).min(MAX_WIDTH)]
    }
}

/// The first and the last of some places in the order.
struct PlaceSpan {
    first: usize,
    last: usize,
}

impl PlaceSpan {
    fn of(places: impl Iterator<Item = usize>) -> Self {
        let mut span = Self {
            first: usize::MAX,
            last: 0,
        };
        for place in places {
            span.first = span.first.min(place);
            span.last = span.last.max(place);
        }
        span
    }
}

/// Replaces each number by the sum of itself and all those before it.
fn accumulate(numbers: &mut [i32]) {
    for index in 1..numbers.len() {
        numbers[index] += numbers[index - 1];
    }
}

/// For the cuts near one candidate, how much wider each is with the candidate before it than with it after it.
struct ExtraWidths {
    first_cut: usize,
    extra_widths: [i32; 2 * MAX_MOVE + 3],
}

impl ExtraWidths {
    fn at(&self, cut: usize) -> i32 {
        self.extra_widths[cut - self.first_cut]
    }
}

struct CandidateOrder<'t> {
    ties: &'t Ties,
    /// The candidate at each place.
    order: Vec<usize>,
    /// The place of each candidate.
    places: Vec<usize>,
    /// The width of each cut, including the one after the last place.
    widths: Vec<i32>,
}

impl<'t> CandidateOrder<'t> {
    fn new(ties: &'t Ties, order: Vec<usize>) -> Self {
        let mut places = vec![0; order.len()];
        for (place, &candidate) in order.iter().enumerate() {
            places[candidate] = place;
        }
        // Note where each tie starts and stops crossing the cuts, and then add those changes up.
        let mut widths = vec![0; order.len() + 1];
        for members in &ties.members {
            let span = PlaceSpan::of(members.iter().map(|&member| places[member]));
            widths[span.first + 1] += 1;
            widths[span.last + 1] -= 1;
        }
        accumulate(&mut widths);
        Self {
            ties,
            order,
            places,
            widths,
        }
    }

    /// About how much work a sweep in this order takes.
    fn work(&self) -> f64 {
        self.widths
            .iter()
            .map(|&width| self.ties.work_at(width))
            .sum()
    }

    /// Moves a candidate to the place nearby that makes the least work.
    fn move_to_best_place(&mut self, candidate: usize) {
        let from = self.places[candidate];
        let lowest = from.saturating_sub(MAX_MOVE);
        let highest = (from + MAX_MOVE).min(self.order.len() - 1);
        let effect = self.extra_widths(candidate, lowest, highest);

        // A move that changes nothing is made too, as it may open the way for a better one.
        let mut best_place = from;
        let mut best_change = 0.0;
        let mut change = 0.0;
        for place in from + 1..=highest {
            change += self.change_in_work(place, self.width_after_moving_later(place, &effect));
            if change <= best_change {
                best_change = change;
                best_place = place;
            }
        }
        change = 0.0;
        for place in (lowest..from).rev() {
            let cut = place + 1;
            change += self.change_in_work(cut, self.width_after_moving_earlier(cut, &effect));
            if change <= best_change {
                best_change = change;
                best_place = place;
            }
        }
        self.move_candidate(from, best_place, &effect);
    }

    /// Works out the effect of a candidate's side on the cuts that it could cross between two places.
    fn extra_widths(&self, candidate: usize, lowest: usize, highest: usize) -> ExtraWidths {
        let mut extra_widths = [0; 2 * MAX_MOVE + 3];
        let index_of = |cut: usize| cut.clamp(lowest, highest + 2) - lowest;
        for &tie in &self.ties.of_candidate[candidate] {
            let others = self.ties.members[tie]
                .iter()
                .filter(|&&member| member != candidate);
            let span = PlaceSpan::of(others.map(|&member| self.places[member]));
            // A tie adds 1 at a cut before all its other members, 0 at one among them, and -1 at one after them all.
            extra_widths[0] += 1;
            extra_widths[index_of(span.first + 1)] -= 1;
            extra_widths[index_of(span.last + 1)] -= 1;
        }
        accumulate(&mut extra_widths);
        ExtraWidths {
            first_cut: lowest,
            extra_widths,
        }
    }

    /// The width of a cut once the candidate has moved past it towards the end. The cut then divides the candidates as
    /// the next cut does now, except that this candidate is after it.
    fn width_after_moving_later(&self, cut: usize, effect: &ExtraWidths) -> i32 {
        self.widths[cut + 1] - effect.at(cut + 1)
    }

    /// The width of a cut once the candidate has moved past it towards the start. The cut then divides the candidates
    /// as the previous cut does now, except that this candidate is before it.
    fn width_after_moving_earlier(&self, cut: usize, effect: &ExtraWidths) -> i32 {
        self.widths[cut - 1] + effect.at(cut - 1)
    }

    fn change_in_work(&self, cut: usize, new_width: i32) -> f64 {
        self.ties.work_at(new_width) - self.ties.work_at(self.widths[cut])
    }

    fn move_candidate(&mut self, from: usize, to: usize, effect: &ExtraWidths) {
        if to > from {
            for cut in from + 1..=to {
                self.widths[cut] = self.width_after_moving_later(cut, effect);
            }
            self.order[from..=to].rotate_left(1);
        } else {
            for cut in (to + 1..=from).rev() {
                self.widths[cut] = self.width_after_moving_earlier(cut, effect);
            }
            self.order[to..=from].rotate_right(1);
        }
        for place in from.min(to)..=from.max(to) {
            self.places[self.order[place]] = place;
        }
    }
}
