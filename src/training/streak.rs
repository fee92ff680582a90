//! Runs of days.

use std::collections::BTreeSet;

/// The run that is still alive, as it reaches today or yesterday, and the longest.
pub fn streaks(days: &BTreeSet<i64>, today: i64) -> (usize, usize) {
    let run_to = |last: i64| {
        (0..)
            .take_while(|back| days.contains(&(last - back)))
            .count()
    };
    let ends = days.iter().filter(|&day| !days.contains(&(day + 1)));
    (
        run_to(today).max(run_to(today - 1)),
        ends.map(|&day| run_to(day)).max().unwrap_or(0),
    )
}
