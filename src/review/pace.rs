//! How long each move took, beside what is usual for the player.

use crate::solver::Pattern;

/// The pointer takes longer to go further, so moves are compared within classes of travel.
/// These are the longest travels of the classes, in cells.
const TRAVELS: [u8; 8] = [1, 2, 3, 4, 6, 9, 16, u8::MAX];
/// Fewer moves than this tell nothing of a pace.
const ENOUGH_MOVES: usize = 6;
/// A stall takes this many times as long as usual.
const STALL_FACTOR: u32 = 3;
const SHORTEST_STALL_MS: u32 = 700;
/// A gap this long is a stall for any player.
const CERTAIN_STALL_MS: u32 = 5000;

/// The time before one click, flag or chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub pattern: Pattern,
    pub is_reduced: bool,
    /// From the move before, in cells.
    pub travel: u8,
    pub gap_ms: u32,
}

impl Pace {
    fn travel_class(&self) -> usize {
        TRAVELS.partition_point(|&longest| longest < self.travel)
    }
}

/// The time of an easy move, for each class of travel.
pub struct Usual([Option<u32>; TRAVELS.len()]);

impl Usual {
    /// The median times of the moves that take one number. A few stalls do not shift a median.
    pub fn of<'p>(moves: impl Iterator<Item = &'p Pace>) -> Self {
        Self::summarise(moves.filter(|pace| pace.pattern == Pattern::Single), median)
    }

    /// The mean times of these moves. Unlike medians, means add up to the time that a game took.
    pub fn on_average<'p>(easy_moves: impl Iterator<Item = &'p Pace>) -> Self {
        Self::summarise(easy_moves, mean)
    }

    fn summarise<'p>(
        easy_moves: impl Iterator<Item = &'p Pace>,
        summary: fn(Vec<u32>) -> Option<u32>,
    ) -> Self {
        let mut gaps_by_class: [Vec<u32>; TRAVELS.len()] = Default::default();
        for pace in easy_moves {
            gaps_by_class[pace.travel_class()].push(pace.gap_ms);
        }
        Self(std::array::from_fn(|class| {
            enough_gaps(&gaps_by_class, class).and_then(summary)
        }))
    }

    /// How much longer than usual a move took. It is `None` if there were too few easy moves to tell.
    pub fn excess_ms(&self, pace: &Pace) -> Option<i64> {
        let usual_ms = self.0[pace.travel_class()]?;
        Some(i64::from(pace.gap_ms) - i64::from(usual_ms))
    }

    pub fn is_stall(&self, pace: &Pace) -> bool {
        let limit_ms = match self.0[pace.travel_class()] {
            Some(usual_ms) => usual_ms
                .saturating_mul(STALL_FACTOR)
                .clamp(SHORTEST_STALL_MS, CERTAIN_STALL_MS),
            None => CERTAIN_STALL_MS,
        };
        pace.gap_ms >= limit_ms
    }
}

/// A class with too few moves borrows from the others, the longer travels first. Beside short hops alone,
/// any move across the board would look slow.
fn enough_gaps(gaps_by_class: &[Vec<u32>], class: usize) -> Option<Vec<u32>> {
    let (shorter, own_and_longer) = gaps_by_class.split_at(class);
    let mut gaps = Vec::new();
    for more in own_and_longer.iter().chain(shorter.iter().rev()) {
        gaps.extend(more);
        if gaps.len() >= ENOUGH_MOVES {
            return Some(gaps);
        }
    }
    None
}

/// Of an even number of times, it is halfway between the two in the middle.
pub fn median(mut times: Vec<u32>) -> Option<u32> {
    let last = times.len().checked_sub(1)?;
    let lower = *times.select_nth_unstable(last / 2).1;
    let upper = *times.select_nth_unstable(last.div_ceil(2)).1;
    Some(lower.midpoint(upper))
}

fn mean(times: Vec<u32>) -> Option<u32> {
    let total: u64 = times.iter().copied().map(u64::from).sum();
    total
        .checked_div(times.len() as u64)
        .map(|mean| mean as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn easy(travel: u8, gap_ms: u32) -> Pace {
        Pace {
            pattern: Pattern::Single,
            is_reduced: false,
            travel,
            gap_ms,
        }
    }

    #[test]
    fn a_long_way_is_compared_with_the_other_long_ways_however_few_each_class_has() {
        let mut moves = vec![easy(1, 180); 12];
        moves.extend([3, 3, 4, 5, 6, 9].map(|travel| easy(travel, 550)));
        let usual = Usual::of(moves.iter());
        assert!(usual.is_stall(&easy(1, 890)));
        assert!(!usual.is_stall(&easy(5, 890)));
        assert!(usual.is_stall(&easy(5, 1650)));
    }

    #[test]
    fn the_median_of_an_even_number_is_between_the_middle_two() {
        assert_eq!(median(vec![10_000, 2000]), Some(6000));
        assert_eq!(median(vec![9, 1, 4]), Some(4));
        assert_eq!(median(Vec::new()), None);
    }
}
