//! The one place that reads the calendar.

use crate::model::DAY_MS;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

/// Unix time.
pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

/// In UTC, counted from 1970-01-01.
pub fn today() -> i64 {
    now_ms().div_euclid(DAY_MS)
}

/// What the player's clock showed then.
pub fn local(ms: i64) -> DateTime {
    TimeZone::system().to_datetime(Timestamp::from_millisecond(ms).unwrap_or_default())
}

/// By the player's clock.
pub fn last_midnight_ms() -> i64 {
    start_ms(local(now_ms()).date(), &TimeZone::system())
}

/// When a day starts in a time zone.
pub fn start_ms(day: Date, zone: &TimeZone) -> i64 {
    let past_the_range = if day.year() < 0 { i64::MIN } else { i64::MAX };
    zone.to_timestamp(day.at(0, 0, 0, 0)).map_or(past_the_range, Timestamp::as_millisecond)
}
