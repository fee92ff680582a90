//! Reads the computer's calendar and time zone, and converts between moments and dates.
//!
//! A moment is given as milliseconds of Unix time. A day that is a plain number counts the days since 1970-01-01.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use std::time::SystemTime;

const FIRST_DAY: Date = Date::constant(1970, 1, 1);

/// The present Unix time. A clock that is set outside the years 1970 to 9999 reads as the nearer end.
pub fn now_ms() -> i64 {
    let now = Timestamp::try_from(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    now.unwrap_or(Timestamp::MAX).as_millisecond()
}

/// Today's date in the computer's time zone, in days from 1970-01-01.
pub fn today() -> i64 {
    day_in(&TimeZone::system(), now_ms())
}

/// The date in a time zone at a moment, in days from 1970-01-01. An earlier date gives 0.
fn day_in(zone: &TimeZone, ms: i64) -> i64 {
    let date = zone.to_datetime(timestamp(ms)).date();
    (date.duration_since(FIRST_DAY).as_hours() / 24).max(0)
}

/// The date and time of a moment, in the time zone that the computer has now.
pub fn local(ms: i64) -> DateTime {
    TimeZone::system().to_datetime(timestamp(ms))
}

/// A moment outside the calendar, such as a damaged file may hold, reads as the start of 1970.
fn timestamp(ms: i64) -> Timestamp {
    Timestamp::from_millisecond(ms).unwrap_or_default()
}

/// The moment at which a day starts in a time zone. A day at the very end of the calendar, whose
/// start cannot be represented, gives the least or the greatest `i64`.
pub fn start_ms(day: Date, zone: &TimeZone) -> i64 {
    let past_the_range = if day.year() < 0 { i64::MIN } else { i64::MAX };
    zone.to_timestamp(day.at(0, 0, 0, 0))
        .map_or(past_the_range, Timestamp::as_millisecond)
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::tz::offset;

    fn ms(moment: &str) -> i64 {
        moment.parse::<Timestamp>().unwrap().as_millisecond()
    }

    #[test]
    fn a_morning_and_the_next_evening_are_days_in_a_row_in_every_zone() {
        for hours in -12..=14 {
            let zone = TimeZone::fixed(offset(hours));
            let day = |clock: &str| day_in(&zone, ms(&format!("{clock}{hours:+03}:00")));
            assert_eq!(day("1970-01-11T09:00"), 10);
            assert_eq!(day("1970-01-12T18:00"), 11);
            assert_eq!(day("1970-01-12T23:59:59"), 11);
        }
    }

    #[test]
    fn the_ends_of_the_calendar_have_days() {
        let last = Timestamp::MAX.as_millisecond();
        assert_eq!(day_in(&TimeZone::fixed(offset(14)), last), 2_932_896);
        assert_eq!(day_in(&TimeZone::fixed(offset(-8)), 0), 0);
    }
}
