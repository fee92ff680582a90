//! Finds the patterns that cost a player time, over many games.
//!
//! The *easy* moves are nearly always those that follow from one number, but [`EasyMoves`] decides that.
//!
//! A move's *excess* is how much longer it took than the player's easy moves with as far to travel. A pattern's
//! *cost* is the excess of all its moves, divided by the number of games. For example, if easy moves take 400 ms,
//! and each game has two 1-2s that take 1000 ms, then the 1-2 costs 1200 ms a game.
//!
//! A cost is reported only if chance cannot explain it. A *trend* compares the older half of the games with the
//! newer half.

use super::paced_game::{EasyMoves, PacedGame, moves_of};
use super::sample::{LEAST_DIFFERENCE_MS, Sample};
use crate::review::{UsualTimes, median};
use crate::solver::Pattern;
use std::cmp::Reverse;

/// A smaller cost in a game would be printed as 0.00 s.
const LEAST_COST_MS: u32 = 10;
/// A cost counts if it is this many standard errors.
const COST_ERRORS: f64 = 3.0;
/// A trend needs fewer standard errors, as it rests on half as many moves.
const TREND_ERRORS: f64 = 2.0;
/// A pattern is steady if its time has changed by less than this share of its excess.
const STEADY_SHARE: f64 = 0.2;
/// With fewer dated games than this there is no trend.
const LEAST_GAMES_FOR_A_TREND: usize = 4;

/// How the time of one move changed from the older half of the games to the newer, with travel allowed for.
///
/// It does not follow the cost. That rises when easy moves get quicker, which is no change for the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    Better { by_ms: u32 },
    Steady,
    Worse { by_ms: u32 },
}

impl Trend {
    /// Its name for scripts: `better`, `steady` or `worse`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a player does with one pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub pattern: Pattern,
    /// How many moves took the pattern, in all the games.
    pub moves: usize,
    /// The median time of those moves. It is `None` for a pattern that was only ever missed.
    pub median_ms: Option<u32>,
    /// The pattern's cost in a game. It is 0 unless that is clearly more than chance.
    pub lost_ms: u32,
    /// The part of the cost that comes from moves where the pattern was reduced: it showed only once known mines had
    /// been subtracted from its numbers.
    pub reduced_lost_ms: u32,
    /// What the cost would be at the pace of the older half of the games, and at that of the newer.
    /// Both are `lost_ms` if that is 0, or if too few games have a date.
    pub lost_by_half_ms: [u32; 2],
    /// The trend is `None` if the pattern costs nothing, if there are too few moves or dated games to tell, or if
    /// chance could explain a large change.
    pub trend: Option<Trend>,
    /// How many games were lost by missing the pattern.
    pub losses: usize,
}

/// Gives a habit for each pattern that the player has met, with the costliest first.
pub fn habits(games: &[PacedGame]) -> Vec<Habit> {
    let measurements = Measurements::of(games);
    let mut habits: Vec<Habit> = Pattern::ALL
        .into_iter()
        .map(|pattern| measurements.habit(pattern))
        .filter(|habit| habit.moves > 0 || habit.losses > 0)
        .collect();
    habits.sort_by_key(|habit| Reverse(habit.lost_ms));
    habits
}

/// A sample for each pattern.
#[derive(Default)]
struct SamplesByPattern([Sample; Pattern::ALL.len()]);

impl SamplesByPattern {
    fn add(&mut self, pattern: Pattern, ms: f64) {
        self.0[pattern as usize].add(ms);
    }

    fn get(&self, pattern: Pattern) -> Sample {
        self.0[pattern as usize]
    }
}

/// The excesses of the moves of some games.
#[derive(Default)]
struct Excesses {
    easy_moves: Sample,
    all_moves: SamplesByPattern,
    reduced_moves: SamplesByPattern,
}

impl Excesses {
    fn of(games: &[&PacedGame], easy: EasyMoves, usual: &UsualTimes) -> Self {
        let mut excesses = Self::default();
        for pace in moves_of(games) {
            let Some(excess_ms) = usual.excess_ms(pace) else {
                continue;
            };
            let excess_ms = excess_ms as f64;
            excesses.all_moves.add(pace.pattern, excess_ms);
            if pace.is_reduced {
                excesses.reduced_moves.add(pace.pattern, excess_ms);
            }
            if easy.includes(pace) {
                excesses.easy_moves.add(excess_ms);
            }
        }
        excesses
    }
}

/// The excesses of the older or the newer half of the games, measured in two ways.
struct Half {
    /// These are measured against the easy moves of all the games, so that the two halves can be compared.
    against_all_games: SamplesByPattern,
    /// These are measured against this half's own easy moves, which gives the cost at that time.
    against_itself: SamplesByPattern,
}

impl Half {
    fn of(games: &[&PacedGame], easy: EasyMoves, usual_in_all_games: &UsualTimes) -> Self {
        Self {
            against_all_games: Excesses::of(games, easy, usual_in_all_games).all_moves,
            against_itself: Excesses::of(games, easy, &easy.usual_times(games)).all_moves,
        }
    }
}

struct Halves {
    older: Half,
    newer: Half,
}

impl Halves {
    /// Splits the games that have a date. Returns `None` if there are too few of them for a trend.
    fn of(games: &[&PacedGame], easy: EasyMoves, usual: &UsualTimes) -> Option<Self> {
        // The order in which games were imported says nothing of when they were played.
        let mut dated = games.to_vec();
        dated.retain(|game| game.date_ms.is_some());
        if dated.len() < LEAST_GAMES_FOR_A_TREND {
            return None;
        }
        dated.sort_by_key(|game| (game.date_ms, game.id));
        let (older, newer) = dated.split_at(dated.len() / 2);
        Some(Self {
            older: Half::of(older, easy, usual),
            newer: Half::of(newer, easy, usual),
        })
    }

    fn trend(&self, pattern: Pattern) -> Option<Trend> {
        let older = self.older.against_all_games.get(pattern);
        let newer = self.newer.against_all_games.get(pattern);
        if !older.is_large_enough() || !newer.is_large_enough() {
            return None;
        }
        let change_ms = (newer.mean() - older.mean()).abs();
        let by_ms = change_ms.round() as u32;
        if older.is_slower_than(newer, TREND_ERRORS) {
            Some(Trend::Better { by_ms })
        } else if newer.is_slower_than(older, TREND_ERRORS) {
            Some(Trend::Worse { by_ms })
        } else if change_ms <= LEAST_DIFFERENCE_MS.max(STEADY_SHARE * older.mean()) {
            Some(Trend::Steady)
        } else {
            // The change is large, but chance could explain it.
            None
        }
    }
}

/// All that the habits of some games are worked out from.
struct Measurements<'g> {
    games: Vec<&'g PacedGame>,
    excesses: Excesses,
    halves: Option<Halves>,
}

impl<'g> Measurements<'g> {
    fn of(games: &'g [PacedGame]) -> Self {
        let games: Vec<&PacedGame> = games.iter().collect();
        let easy = EasyMoves::of(&games);
        let usual = easy.usual_times(&games);
        Self {
            excesses: Excesses::of(&games, easy, &usual),
            halves: Halves::of(&games, easy, &usual),
            games,
        }
    }

    fn habit(&self, pattern: Pattern) -> Habit {
        let mut habit = self.habit_without_cost(pattern);
        let excess = self.excesses.all_moves.get(pattern);
        let lost_ms = self.cost_ms(excess.count, excess);
        let is_beyond_chance = excess.is_slower_than(self.excesses.easy_moves, COST_ERRORS);
        if lost_ms < LEAST_COST_MS || !is_beyond_chance {
            return habit;
        }

        let reduced = self.excesses.reduced_moves.get(pattern);
        habit.lost_ms = lost_ms;
        habit.reduced_lost_ms = self.cost_ms(reduced.count, reduced).min(lost_ms);
        habit.lost_by_half_ms = [lost_ms, lost_ms];
        if let Some(halves) = &self.halves {
            // Both halves are charged for as many moves, or longer games would look like slower ones.
            let cost_ms =
                |half: &Half| self.cost_ms(excess.count, half.against_itself.get(pattern));
            habit.lost_by_half_ms = [cost_ms(&halves.older), cost_ms(&halves.newer)];
            habit.trend = halves.trend(pattern);
        }
        habit
    }

    fn habit_without_cost(&self, pattern: Pattern) -> Habit {
        let gaps_ms: Vec<u32> = moves_of(&self.games)
            .filter(|pace| pace.pattern == pattern)
            .map(|pace| pace.gap_ms)
            .collect();
        let lost_games = self
            .games
            .iter()
            .filter(|game| game.missed == Some(pattern));
        Habit {
            pattern,
            moves: gaps_ms.len(),
            median_ms: median(gaps_ms),
            lost_ms: 0,
            reduced_lost_ms: 0,
            lost_by_half_ms: [0, 0],
            trend: None,
            losses: lost_games.count(),
        }
    }

    /// What so many moves with this mean excess cost, shared among the games. A gain counts as 0.
    fn cost_ms(&self, moves: usize, excess: Sample) -> u32 {
        let total_ms = moves as f64 * excess.mean();
        let games = self.games.len().max(1) as f64;
        (total_ms / games).round() as u32
    }
}
