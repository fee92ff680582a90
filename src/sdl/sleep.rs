//! Notices that the computer was suspended while the program waited for input.
//!
//! SDL has no event for that. On Linux and macOS its timer stands still meanwhile, and the calendar's clock goes on. On
//! Windows both go on, and the wait ends far later than was asked. So there it goes unnoticed in a wait with no
//! timeout.

use std::time::{Duration, SystemTime};

/// A busy computer, or a correction of its clock, loses less time than this.
const SHORTEST_SLEEP: Duration = Duration::from_secs(5);

/// The two clocks at one moment.
#[derive(Clone, Copy)]
pub struct Clocks {
    pub calendar: SystemTime,
    pub timer_ms: u32,
}

/// Returns whether the computer slept during a wait that was to last for at most `timeout_ms`.
pub fn has_slept(before: Clocks, after: Clocks, timeout_ms: Option<u32>) -> bool {
    let timer_ms = after.timer_ms.wrapping_sub(before.timer_ms);
    let awake = Duration::from_millis(timer_ms.min(timeout_ms.unwrap_or(u32::MAX)).into());
    let by_the_calendar = after
        .calendar
        .duration_since(before.calendar)
        .unwrap_or_default();
    by_the_calendar > awake + SHORTEST_SLEEP
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clocks(calendar_s: u64, timer_s: u32) -> Clocks {
        Clocks {
            calendar: SystemTime::UNIX_EPOCH + Duration::from_secs(calendar_s),
            timer_ms: timer_s * 1000,
        }
    }

    #[test]
    fn a_sleep_shows_whether_or_not_the_timer_ran_through_it() {
        let before = clocks(100, 10);
        assert!(has_slept(before, clocks(700, 11), Some(1000)));
        assert!(has_slept(before, clocks(700, 11), None));
        assert!(has_slept(before, clocks(700, 610), Some(1000)));
    }

    #[test]
    fn a_long_wait_a_slow_moment_and_a_clock_set_back_are_no_sleep() {
        let before = clocks(100, 10);
        assert!(!has_slept(before, clocks(700, 610), None));
        assert!(!has_slept(before, clocks(103, 13), Some(1000)));
        assert!(!has_slept(before, clocks(20, 11), Some(1000)));
    }
}
