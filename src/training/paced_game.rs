//! A stored game as the study of habits sees it, and the easy moves that all others are measured against.

use super::sample::Sample;
use crate::review::{Pace, UsualTimes};
use crate::solver::Pattern;

/// A longer gap is a break from the game, and counts only as this.
const LONGEST_GAP_MS: u32 = 10_000;
/// Moves by one number must be slower than patterns by this many standard errors to count as the hard ones.
const STANDARD_ERRORS: f64 = 3.0;

/// A game of the history, with the pace of each of its moves.
pub struct PacedGame {
    pub id: i64,
    /// When the game was played. It is `None` if that is not known.
    pub(super) date_ms: Option<i64>,
    /// If the game was lost, the pattern that would have spared it. It is `None` after a slip of the hand.
    pub(super) missed: Option<Pattern>,
    /// The moves in order, without the blind clicks at the start, which only look for an opening.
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

/// The player's times for an easy move, over all these games.
pub fn usual_times(games: &[PacedGame]) -> UsualTimes {
    let games: Vec<&PacedGame> = games.iter().collect();
    EasyMoves::of(&games).usual_times(&games)
}

pub fn moves_of<'g>(games: &[&'g PacedGame]) -> impl Iterator<Item = &'g Pace> {
    games.iter().flat_map(|game| &game.moves)
}

/// Which moves are easy for a player. Guesses never are, as a quick guess shows no skill.
#[derive(Clone, Copy)]
pub enum EasyMoves {
    /// For nearly everyone, they are the moves that take only one number.
    OneNumber,
    /// A rare player knows the patterns by sight, and counts slowly round one number.
    Patterns,
}

impl EasyMoves {
    pub fn of(games: &[&PacedGame]) -> Self {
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
        let counts_slowly =
            is_twice_as_slow && one_number.is_slower_than(patterns, STANDARD_ERRORS);
        if reads_patterns && counts_slowly {
            Self::Patterns
        } else {
            Self::OneNumber
        }
    }

    pub fn includes(self, pace: &Pace) -> bool {
        match self {
            Self::OneNumber => pace.pattern == Pattern::Single,
            Self::Patterns => pace.pattern != Pattern::Single && pace.pattern != Pattern::Guess,
        }
    }

    /// The mean times of the easy moves in these games.
    pub fn usual_times(self, games: &[&PacedGame]) -> UsualTimes {
        UsualTimes::means(moves_of(games).filter(|pace| self.includes(pace)))
    }
}
