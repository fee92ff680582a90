//! Which patterns cost a player time, over many games.

use super::sample::{LEAST_DIFFERENCE_MS, Sample};
use crate::review::{Pace, Usual, median};
use crate::solver::Pattern;
use std::cmp::Reverse;

/// A longer gap is a break, and counts only as this.
const LONGEST_GAP_MS: u32 = 10_000;
/// A smaller cost in a game would be printed as 0.00 s.
const LEAST_COST_MS: u32 = 10;
/// How many standard errors a cost must be, and a change in it. A change rests on half as many moves.
const COST_ERRORS: f64 = 3.0;
const TREND_ERRORS: f64 = 2.0;
/// A pattern is steady if its time has changed by less than this share of what it costs.
const STEADY_SHARE: f64 = 0.2;
/// With fewer dated games than this there is no trend.
const LEAST_GAMES_FOR_A_TREND: usize = 4;

pub struct PacedGame {
    pub id: i64,
    date_ms: Option<i64>,
    /// What would have spared its loss.
    missed: Option<Pattern>,
    /// Without the blind clicks at its start.
    pub moves: Vec<Pace>,
}

impl PacedGame {
    pub fn new(
        id: i64,
        date_ms: Option<i64>,
        missed: Option<Pattern>,
        mut moves: Vec<Pace>,
    ) -> Self {
        for pace in &mut moves {
            pace.gap_ms = pace.gap_ms.min(LONGEST_GAP_MS);
        }
        Self {
            id,
            date_ms,
            missed,
            moves,
        }
    }
}

/// How the time of one move changed from the older half of the games to the newer, travel allowed for.
///
/// It does not follow the cost. That rises when easy moves get quicker, which is no change for the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Better { by_ms: u32 },
    Steady,
    Worse { by_ms: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub pattern: Pattern,
    pub moves: usize,
    /// It is `None` for a pattern that was only ever missed.
    pub median_ms: Option<u32>,
    /// In a game, beyond what as many easy moves take. It is 0 unless that is clearly more than chance.
    pub lost_ms: u32,
    /// The part of that where the pattern was reduced.
    pub reduced_lost_ms: u32,
    /// What that would be at the pace of the older half of the games, and of the newer.
    pub lost_by_half_ms: [u32; 2],
    /// It is `None` where the pattern costs nothing, or there are too few of its moves to tell.
    pub trend: Option<Trend>,
    pub losses: usize,
}

/// For each pattern that was met, the costliest first.
pub fn habits(games: &[PacedGame]) -> Vec<Habit> {
    let study = Study::of(games);
    let mut habits: Vec<Habit> = Pattern::ALL
        .into_iter()
        .map(|pattern| study.habit(pattern))
        .collect();
    habits.retain(|habit| habit.moves + habit.losses > 0);
    habits.sort_by_key(|habit| Reverse(habit.lost_ms));
    habits
}

/// The player's time for an easy move, over all these games.
pub fn usual(games: &[PacedGame]) -> Usual {
    let games: Vec<&PacedGame> = games.iter().collect();
    Easy::of(&games).usual(&games)
}

fn moves_of<'g>(games: &[&'g PacedGame]) -> impl Iterator<Item = &'g Pace> {
    games.iter().flat_map(|game| &game.moves)
}

/// Which moves the others are measured against. Guesses never are: a quick guess shows no skill.
#[derive(Clone, Copy)]
enum Easy {
    OneNumber,
    /// For the rare player who knows the patterns by sight, and counts slowly round one number.
    Patterns,
}

impl Easy {
    fn of(games: &[&PacedGame]) -> Self {
        let mut one_number = Sample::default();
        let mut patterns = Sample::default();
        let mut guesses = 0;
        for pace in moves_of(games) {
            if Self::OneNumber.includes(pace) {
                one_number.add(pace.gap_ms.into());
            } else if Self::Patterns.includes(pace) {
                patterns.add(pace.gap_ms.into());
            } else {
                guesses += 1;
            }
        }
        // A player who guesses a lot also hits cells that some pattern happens to prove, just as quickly.
        let reads_patterns = patterns.count > guesses;
        let is_twice_as_slow = one_number.mean() > 2.0 * patterns.mean();
        if reads_patterns && is_twice_as_slow && one_number.is_slower_than(patterns, COST_ERRORS) {
            Self::Patterns
        } else {
            Self::OneNumber
        }
    }

    fn includes(self, pace: &Pace) -> bool {
        match self {
            Self::OneNumber => pace.pattern == Pattern::Single,
            Self::Patterns => pace.pattern != Pattern::Single && pace.pattern != Pattern::Guess,
        }
    }

    fn usual(self, games: &[&PacedGame]) -> Usual {
        Usual::on_average(moves_of(games).filter(|pace| self.includes(pace)))
    }
}

/// How much longer than usual the moves of some games took.
#[derive(Default)]
struct Excesses {
    easy: Sample,
    /// Both are in the order of [`Pattern::ALL`].
    by_pattern: [Sample; Pattern::ALL.len()],
    reduced_by_pattern: [Sample; Pattern::ALL.len()],
}

impl Excesses {
    fn of(games: &[&PacedGame], easy: Easy, usual: &Usual) -> Self {
        let mut excesses = Self::default();
        for pace in moves_of(games) {
            let Some(excess_ms) = usual.excess_ms(pace) else {
                continue;
            };
            let excess_ms = excess_ms as f64;
            excesses.by_pattern[pace.pattern as usize].add(excess_ms);
            if pace.is_reduced {
                excesses.reduced_by_pattern[pace.pattern as usize].add(excess_ms);
            }
            if easy.includes(pace) {
                excesses.easy.add(excess_ms);
            }
        }
        excesses
    }

    fn of_pattern(&self, pattern: Pattern) -> Sample {
        self.by_pattern[pattern as usize]
    }
}

/// The older games that have a date, or the newer.
struct Half {
    /// Beside the easy moves of all the games, so that the two halves can be compared.
    beside_all: Excesses,
    /// Beside its own easy moves.
    beside_own: Excesses,
}

/// All that the habits of some games are worked out from.
struct Study<'g> {
    games: Vec<&'g PacedGame>,
    whole: Excesses,
    halves: Option<[Half; 2]>,
}

impl<'g> Study<'g> {
    fn of(games: &'g [PacedGame]) -> Self {
        let games: Vec<&PacedGame> = games.iter().collect();
        let easy = Easy::of(&games);
        let usual = easy.usual(&games);

        // The order in which games were imported says nothing of when they were played.
        let mut dated: Vec<&PacedGame> = games
            .iter()
            .copied()
            .filter(|game| game.date_ms.is_some())
            .collect();
        dated.sort_by_key(|game| (game.date_ms, game.id));
        let (older, newer) = dated.split_at(dated.len() / 2);
        let half = |games: &[&PacedGame]| Half {
            beside_all: Excesses::of(games, easy, &usual),
            beside_own: Excesses::of(games, easy, &easy.usual(games)),
        };
        let halves = (dated.len() >= LEAST_GAMES_FOR_A_TREND).then(|| [half(older), half(newer)]);

        Self {
            whole: Excesses::of(&games, easy, &usual),
            halves,
            games,
        }
    }

    fn habit(&self, pattern: Pattern) -> Habit {
        let own_moves = moves_of(&self.games).filter(|pace| pace.pattern == pattern);
        let gaps: Vec<u32> = own_moves.map(|pace| pace.gap_ms).collect();
        let mut habit = Habit {
            pattern,
            moves: gaps.len(),
            median_ms: median(gaps),
            lost_ms: 0,
            reduced_lost_ms: 0,
            lost_by_half_ms: [0, 0],
            trend: None,
            losses: self
                .games
                .iter()
                .filter(|game| game.missed == Some(pattern))
                .count(),
        };
        let excess = self.whole.of_pattern(pattern);
        let lost_ms = self.cost_ms(excess.count, excess);
        if lost_ms < LEAST_COST_MS || !excess.is_slower_than(self.whole.easy, COST_ERRORS) {
            return habit;
        }

        let reduced = self.whole.reduced_by_pattern[pattern as usize];
        habit.lost_ms = lost_ms;
        habit.reduced_lost_ms = self.cost_ms(reduced.count, reduced).min(lost_ms);
        habit.lost_by_half_ms = [lost_ms, lost_ms];
        if let Some(halves) = &self.halves {
            // Both halves are charged for as many moves, or longer games would look like slower ones.
            let cost_ms =
                |half: &Half| self.cost_ms(excess.count, half.beside_own.of_pattern(pattern));
            habit.lost_by_half_ms = halves.each_ref().map(cost_ms);
            let [older, newer] = halves
                .each_ref()
                .map(|half| half.beside_all.of_pattern(pattern));
            habit.trend = trend(older, newer);
        }
        habit
    }

    /// What so many moves with this excess cost, shared among the games. A gain counts as 0.
    fn cost_ms(&self, moves: usize, excess: Sample) -> u32 {
        (moves as f64 * excess.mean() / self.games.len().max(1) as f64).round() as u32
    }
}

fn trend(older: Sample, newer: Sample) -> Option<Trend> {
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
