//! Turns the dates of replay files into milliseconds of Unix time.
//!
//! Many files hold only what the player's clock showed, with no time zone. Such a date is *zoneless*. It is taken as
//! UTC, so that a file has the same date wherever it is read. A function that reads a date returns `None` for an
//! invalid one.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// A Unix time below this is in seconds. As seconds it is the year 5138, and as milliseconds only 1973.
const LEAST_MILLISECONDS: i64 = 100_000_000_000;
/// A Unix time from this on is in microseconds, for the same reason.
const LEAST_MICROSECONDS: i64 = 1000 * LEAST_MILLISECONDS;

/// What the player's clock showed.
pub struct ClockTime {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
    pub second: u8,
}

impl ClockTime {
    pub fn to_unix_ms(&self) -> Option<i64> {
        let date_time = DateTime::new(
            self.year.try_into().ok()?,
            self.month.try_into().ok()?,
            self.day.try_into().ok()?,
            self.hour.try_into().ok()?,
            self.minute.try_into().ok()?,
            self.second.try_into().ok()?,
            0,
        );
        from_zoneless(date_time.ok()?)
    }
}

/// Reads a date in any form that files use: a Unix time in seconds, milliseconds or microseconds, Arbiter's form, or
/// ISO 8601. Programs write 0 where they have no date, so 0 or less gives `None`.
pub fn from_any_text(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Ok(..=0) => None,
        Ok(seconds @ ..LEAST_MILLISECONDS) => Some(seconds * 1000),
        Ok(milliseconds @ ..LEAST_MICROSECONDS) => Some(milliseconds),
        Ok(microseconds) => from_microseconds(microseconds.unsigned_abs()),
        Err(_) => from_arbiter_text(text).or_else(|| from_iso_text(text)),
    }
}

/// Whether a date that [`from_any_text`] reads is zoneless.
pub fn is_zoneless(text: &str) -> bool {
    let is_unix_time = text.parse::<i64>().is_ok();
    !is_unix_time && text.parse::<Timestamp>().is_err()
}

/// Reads Arbiter's form, such as `18.10.2022.20:15:35:6606`. The last three digits are the milliseconds, and any
/// digit before them in that field means nothing.
pub fn from_arbiter_text(text: &str) -> Option<i64> {
    let fields: Vec<&str> = text.split(['.', ':']).collect();
    let [day, month, year, hour, minute, second, fraction] = fields[..] else {
        return None;
    };
    let clock = ClockTime {
        year: year.parse().ok()?,
        month: month.parse().ok()?,
        day: day.parse().ok()?,
        hour: hour.parse().ok()?,
        minute: minute.parse().ok()?,
        second: second.parse().ok()?,
    };
    let milliseconds = fraction.parse::<u32>().ok()? % 1000;
    Some(clock.to_unix_ms()? + i64::from(milliseconds))
}

pub fn from_microseconds(microseconds: u64) -> Option<i64> {
    let milliseconds = i64::try_from(microseconds / 1000).ok()?;
    if milliseconds > 0 && Timestamp::from_millisecond(milliseconds).is_ok() {
        Some(milliseconds)
    } else {
        None
    }
}

/// Reads a date such as `2001-09-09T01:46:40`, with or without a time zone.
fn from_iso_text(text: &str) -> Option<i64> {
    match text.parse::<Timestamp>() {
        Ok(timestamp) => Some(timestamp.as_millisecond()),
        Err(_) => from_zoneless(text.parse().ok()?),
    }
}

fn from_zoneless(date_time: DateTime) -> Option<i64> {
    let timestamp = TimeZone::UTC.to_timestamp(date_time).ok()?;
    Some(timestamp.as_millisecond())
}
