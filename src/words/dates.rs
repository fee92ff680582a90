//! Writes dates as the language does. The messages are in `assets/lang/en/language.ftl`.

use crate::catalogue::message;
use jiff::civil::{Date, DateTime, Weekday};

/// The order in which a language writes the three numbers of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    YearMonthDay,
    DayMonthYear,
    MonthDayYear,
}

pub fn day(date: Date) -> String {
    message!(
        "language-date",
        year = format!("{:04}", date.year()),
        month = format!("{:02}", date.month()),
        day = format!("{:02}", date.day()),
    )
}

pub fn day_and_time(moment: DateTime) -> String {
    message!(
        "language-date-and-time",
        date = day(moment.date()),
        hour = format!("{:02}", moment.hour()),
        minute = format!("{:02}", moment.minute()),
    )
}

/// The order is found by writing a date, so that what a player types can never disagree with what they see.
pub fn order() -> DateOrder {
    let sample = message!("language-date", year = "1", month = "2", day = "3");
    match sample.chars().find(char::is_ascii_digit) {
        Some('2') => DateOrder::MonthDayYear,
        Some('3') => DateOrder::DayMonthYear,
        _ => DateOrder::YearMonthDay,
    }
}

/// The day that a calendar's week starts on.
pub fn first_weekday() -> Weekday {
    let number = message!("language-first-weekday").parse().unwrap_or(1);
    Weekday::from_monday_one_offset(number).unwrap_or(Weekday::Monday)
}
