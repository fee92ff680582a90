//! Which patterns cost a player time, over many games.

use crate::review::{Pace, Usual, median};
use crate::solver::Pattern;

/// A longer gap is a break, and counts only as this.
const LONGEST_MS: i64 = 10_000;
/// A pattern is not blamed for less than this on a move, or on fewer moves than that.
const LEAST_MS: f64 = 40.0;
const LEAST_MOVES: usize = 5;
/// How many standard errors a difference must be.
const SURENESS: f64 = 3.0;

pub struct PacedGame {
    pub id: i64,
    /// What would have spared its loss.
    pub missed: Option<Pattern>,
    pub moves: Vec<Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub pattern: Pattern,
    pub moves: usize,
    pub median_ms: u32,
    /// In a game, beyond what as many of the player's easiest moves take. 0 unless that is clearly more than chance.
    pub lost_ms: u32,
    /// The part of that where the pattern was reduced.
    pub reduced_lost_ms: u32,
    /// The same in the older half of the games, and in the newer.
    pub trend_ms: [u32; 2],
    pub losses: usize,
}

/// The excess times of some moves.
#[derive(Clone, Copy, Default)]
struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    fn add(&mut self, ms: f64) {
        *self = Self { count: self.count + 1.0, sum: self.sum + ms, squares: self.squares + ms * ms };
    }

    fn mean(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// Of the mean.
    fn variance(self) -> f64 {
        (self.squares / self.count.max(1.0) - self.mean().powi(2)).max(0.0) / self.count.max(1.0)
    }

    fn is_clearly_slower_than(self, other: Self) -> bool {
        // A few moves can agree by chance, so they are taken to vary at least as the others do.
        let own = self.variance().max(other.variance() * other.count / self.count.max(1.0));
        let margin = SURENESS * (own + other.variance()).sqrt();
        self.count.min(other.count) >= LEAST_MOVES as f64 && self.mean() - other.mean() > margin.max(LEAST_MS)
    }

    fn lost_ms(self, base: Self, games: usize) -> u32 {
        (self.count * (self.mean() - base.mean()) / games.max(1) as f64).round() as u32
    }
}

type Samples = [Sample; Pattern::ALL.len()];

fn samples(games: &[PacedGame], usual: &Usual, counts: impl Fn(&Pace) -> bool) -> Samples {
    let mut samples = Samples::default();
    for pace in games.iter().flat_map(|game| &game.moves).filter(|pace| counts(pace)) {
        samples[pace.pattern as usize].add(usual.excess_ms(pace).min(LONGEST_MS) as f64);
    }
    samples
}

/// One number, unless the player is clearly quicker at the next commonest pattern.
fn easiest(samples: &Samples) -> usize {
    let commonest = (1..samples.len()).max_by_key(|&other| samples[other].count as usize);
    commonest.filter(|&other| samples[0].is_clearly_slower_than(samples[other])).unwrap_or(0)
}

pub fn usual(games: &[PacedGame]) -> Usual {
    Usual::of(games.iter().flat_map(|game| &game.moves))
}

/// For each pattern that was met, the costliest first. `games` run from the oldest.
pub fn habits(games: &[PacedGame]) -> Vec<Habit> {
    let usual = usual(games);
    let (all, reduced) = (samples(games, &usual, |_| true), samples(games, &usual, |pace| pace.is_reduced));
    let (older, newer) = games.split_at(games.len() / 2);
    let halves = [older, newer].map(|half| (samples(half, &usual, |_| true), half.len()));
    let mut gaps: [Vec<u32>; Pattern::ALL.len()] = Default::default();
    games.iter().flat_map(|game| &game.moves).for_each(|pace| gaps[pace.pattern as usize].push(pace.gap_ms));
    let base = easiest(&all);
    let habit = |(pattern, gaps): (Pattern, Vec<u32>)| {
        let index = pattern as usize;
        let lost = |of: &Samples, beside: &Samples, games| match all[index].is_clearly_slower_than(all[base])
        {
            true => of[index].lost_ms(beside[base], games),
            false => 0,
        };
        let lost_ms = lost(&all, &all, games.len());
        Habit {
            pattern,
            moves: gaps.len(),
            median_ms: median(gaps).unwrap_or(0),
            lost_ms,
            reduced_lost_ms: lost(&reduced, &all, games.len()).min(lost_ms),
            trend_ms: halves.each_ref().map(|(half, games)| lost(half, half, *games)),
            losses: games.iter().filter(|game| game.missed == Some(pattern)).count(),
        }
    };
    let mut habits: Vec<Habit> = Pattern::ALL
        .into_iter()
        .zip(gaps)
        .map(habit)
        .filter(|habit| habit.moves + habit.losses > 0)
        .collect();
    habits.sort_by_key(|habit| std::cmp::Reverse(habit.lost_ms));
    habits
}
