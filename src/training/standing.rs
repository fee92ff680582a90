//! What a first try does for a player: to the rating, or to when a mistake comes back.

use crate::model::DAY_MS;

pub const FIRST_RATING: i32 = 800;
const MINUTE_MS: i64 = 60_000;
/// A clock that is right may still be put back by this much.
const CLOCK_DRIFT_MS: i64 = MINUTE_MS;
/// After a failure, and after each success since.
const INTERVALS_MS: [i64; 5] = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Rated { before: i32, after: i32 },
    ComesBack { in_ms: i64 },
    Learnt,
}

/// Elo's rule. The stake starts high, to find the player's level, and is halved where the pattern was known.
pub fn next_rating(
    player: i32,
    earlier_tries: usize,
    drill: i32,
    is_solved: bool,
    was_named: bool,
) -> i32 {
    let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(drill - player) / 400.0));
    let stake =
        (160.0 / (earlier_tries as f64 + 1.0).sqrt()).max(24.0) / if was_named { 2.0 } else { 1.0 };
    player + (stake * (f64::from(u8::from(is_solved)) - expected)).round() as i32
}

/// `streak` counts the successes since the last failure, and is `None` if there has been no failure.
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
