//! Spaced repetition: says when a mistake comes back after the player has failed its drill.
//!
//! A mistake's *streak* counts the successes since its last failure, and is `None` if it was never failed. The
//! longer the streak, the longer the wait.

use crate::model::DAY_MS;

const MINUTE_MS: i64 = 60_000;
/// A clock that is right may still be put back by this much.
const CLOCK_DRIFT_MS: i64 = MINUTE_MS;
/// The wait after a failure, and after each success since.
const INTERVALS_MS: [i64; 5] = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS];

/// How long a mistake waits after a try. Returns `None` if it is learnt: it was solved at once, or has been
/// solved after every interval.
pub fn next_interval_ms(streak: Option<usize>) -> Option<i64> {
    INTERVALS_MS.get(streak?).copied()
}

/// Whether a mistake that was to come back at `due_ms` should do so now.
///
/// A wait that is longer than the whole interval shows that the clock was ahead when the date was set, or is
/// behind now. Nobody can tell how long the player has really waited, so the mistake is not kept back.
pub fn is_due(due_ms: i64, streak: Option<usize>, now_ms: i64) -> bool {
    let wait_ms = due_ms.saturating_sub(now_ms);
    let longest_wait_ms = next_interval_ms(streak).unwrap_or(0) + CLOCK_DRIFT_MS;
    wait_ms <= 0 || wait_ms > longest_wait_ms
}
