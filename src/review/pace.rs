//! How long each move took, beside what is usual for the player.

use crate::solver::Pattern;

/// The longest travel, in cells, of each class that has a usual time of its own.
const TRAVELS: [u8; 6] = [1, 2, 4, 8, 16, u8::MAX];
/// Fewer moves than this tell nothing of a pace.
const ENOUGH: usize = 6;
/// No gap shorter than the first is a stall, and every gap from the second on is one.
const STALL_MS: (u32, u32) = (700, 5000);

/// The time before one click, flag or chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub pattern: Pattern,
    pub is_reduced: bool,
    /// From the move before, in cells.
    pub travel: u8,
    pub gap_ms: u32,
}

/// The median time of a move that takes one number, for each length of travel.
pub struct Usual([Option<u32>; TRAVELS.len()]);

pub fn median(mut times: Vec<u32>) -> Option<u32> {
    let middle = times.len() / 2;
    (!times.is_empty()).then(|| *times.select_nth_unstable(middle).1)
}

fn class(pace: &Pace) -> usize {
    TRAVELS.partition_point(|&longest| longest < pace.travel)
}

impl Usual {
    pub fn of<'p>(moves: impl Iterator<Item = &'p Pace>) -> Self {
        let mut gaps: [Vec<u32>; TRAVELS.len()] = Default::default();
        moves
            .filter(|pace| pace.pattern == Pattern::Single)
            .for_each(|pace| gaps[class(pace)].push(pace.gap_ms));
        let told_by = |gaps: Vec<u32>| Some(gaps).filter(|gaps| gaps.len() >= ENOUGH).and_then(median);
        // A longer way takes no less time.
        let mut shorter = told_by(gaps.concat());
        Self(gaps.map(|gaps| {
            shorter = told_by(gaps).or(shorter);
            shorter
        }))
    }

    /// How much longer than usual a move took.
    pub fn excess_ms(&self, pace: &Pace) -> i64 {
        i64::from(pace.gap_ms) - i64::from(self.0[class(pace)].unwrap_or(0))
    }

    pub fn is_stall(&self, pace: &Pace) -> bool {
        pace.gap_ms
            >= self.0[class(pace)]
                .map_or(STALL_MS.1, |usual| usual.saturating_mul(3).clamp(STALL_MS.0, STALL_MS.1))
    }
}
