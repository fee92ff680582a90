//! How long each move took, and how long such a move usually takes the player.
//!
//! The pointer takes longer to go further. So moves are sorted into classes by their *travel*, which is the
//! distance from the move before, and a move is compared with the easy moves of its own class. An *easy* move follows
//! from one number, unless the caller of [`UsualTimes::means`] chooses other moves.

use crate::model::Point;
use crate::solver::Pattern;

/// The longest travel of each class.
const CLASS_LIMITS: [u8; 8] = [1, 2, 3, 4, 6, 9, 16, u8::MAX];
const CLASSES: usize = CLASS_LIMITS.len();
/// Fewer moves than this say nothing of what is usual.
const ENOUGH_MOVES: usize = 6;
/// A stall takes this many times as long as usual.
const STALL_FACTOR: u32 = 3;
/// A shorter gap is no stall, however fast the player is.
const SHORTEST_STALL_MS: u32 = 700;
/// A gap this long is a stall, however slow the player is.
const CERTAIN_STALL_MS: u32 = 5000;

/// The time that one click, flag or chord took, with what may explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub pattern: Pattern,
    /// Whether known mines had to be subtracted from the numbers before the pattern showed.
    pub is_reduced: bool,
    /// The straight distance from the move before, in whole widths of a square cell. It stops at 255.
    pub travel: u8,
    /// The time since the move before. Taking a flag off counts as a move here, and a click that did nothing does not.
    pub gap_ms: u32,
}

impl Pace {
    fn travel_class(&self) -> usize {
        CLASS_LIMITS.partition_point(|&longest| longest < self.travel)
    }
}

/// A move that opened or flagged something, with its pace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedMove {
    /// The index of the replay's event that made it.
    pub event: usize,
    /// The cell that was opened or flagged. For a chord, it is the one that took the hardest logic.
    pub cell: Point,
    pub pace: Pace,
}

/// How long an easy move takes a player, for each class of travel.
pub struct UsualTimes {
    /// The times are `None` if there were too few easy moves.
    ms_by_class: [Option<u32>; CLASSES],
}

impl UsualTimes {
    /// The median times of those moves that take only one number. A few stalls do not shift a median.
    pub fn medians<'p>(moves: impl Iterator<Item = &'p Pace>) -> Self {
        let easy_moves = moves.filter(|pace| pace.pattern == Pattern::Single);
        Self::new(easy_moves, median)
    }

    /// The mean times of all these moves. Unlike medians, means add up to the time that a game took.
    pub fn means<'p>(easy_moves: impl Iterator<Item = &'p Pace>) -> Self {
        Self::new(easy_moves, mean)
    }

    fn new<'p>(
        easy_moves: impl Iterator<Item = &'p Pace>,
        average: fn(Vec<u32>) -> Option<u32>,
    ) -> Self {
        let mut gaps_by_class: [Vec<u32>; CLASSES] = Default::default();
        for pace in easy_moves {
            gaps_by_class[pace.travel_class()].push(pace.gap_ms);
        }
        let usual_ms = |class| average(enough_gaps(&gaps_by_class, class)?);
        Self {
            ms_by_class: std::array::from_fn(usual_ms),
        }
    }

    /// How much longer than usual a move took. It is `None` if there were too few easy moves to tell.
    pub fn excess_ms(&self, pace: &Pace) -> Option<i64> {
        let usual_ms = self.ms_by_class[pace.travel_class()]?;
        Some(i64::from(pace.gap_ms) - i64::from(usual_ms))
    }

    /// Whether a move took so much longer than usual that the player must have been stuck.
    pub fn is_stall(&self, pace: &Pace) -> bool {
        let limit_ms = match self.ms_by_class[pace.travel_class()] {
            Some(usual_ms) => usual_ms
                .saturating_mul(STALL_FACTOR)
                .clamp(SHORTEST_STALL_MS, CERTAIN_STALL_MS),
            None => CERTAIN_STALL_MS,
        };
        pace.gap_ms >= limit_ms
    }
}

/// The gaps to average for one class, or `None` if all the classes together have too few.
///
/// A class with too few moves borrows from the others. It takes the longer travels first, because beside short
/// hops alone, any move across the board would look slow.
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

/// The middle time, or `None` if there are none. An even number of times gives the mean of the middle two.
pub fn median(mut times: Vec<u32>) -> Option<u32> {
    let last = times.len().checked_sub(1)?;
    let (_, &mut lower, _) = times.select_nth_unstable(last / 2);
    let (_, &mut upper, _) = times.select_nth_unstable(last.div_ceil(2));
    Some(lower.midpoint(upper))
}

fn mean(times: Vec<u32>) -> Option<u32> {
    let total: u64 = times.iter().copied().map(u64::from).sum();
    let mean = total.checked_div(times.len() as u64)?;
    Some(mean as u32)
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
        let usual = UsualTimes::medians(moves.iter());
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
