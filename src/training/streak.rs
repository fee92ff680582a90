//! Counts streaks: runs of days in a row on which the board of the day was won.

use std::collections::BTreeSet;

/// Returns the length of the present streak, and then of the longest. `days` has the numbers of the days won.
///
/// A streak that reaches yesterday is still alive, as today's board can yet be won.
pub fn streaks(days: &BTreeSet<i64>, today: i64) -> (usize, usize) {
    let present = streak_ending_on(today, days).max(streak_ending_on(today - 1, days));
    let last_days = days.iter().filter(|&day| !days.contains(&(day + 1)));
    let longest = last_days.map(|&day| streak_ending_on(day, days)).max();
    (present, longest.unwrap_or(0))
}

fn streak_ending_on(last_day: i64, days: &BTreeSet<i64>) -> usize {
    let mut length = 0;
    while days.contains(&(last_day - length as i64)) {
        length += 1;
    }
    length
}
