//! The one place that reads the calendar.

use crate::model::DAY_MS;

/// Unix time.
pub fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// In UTC, counted from 1970-01-01.
pub fn today() -> i64 {
    now_ms().div_euclid(DAY_MS)
}
