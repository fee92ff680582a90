//! The controls with which History and Statistics narrow their games down to a range of dates: a drop-down list of
//! usual periods, and two boxes for dates of the player's own.

use super::controls::{choice, narrow_digits};
use crate::catalogue::message;
use crate::date;
use crate::store::Filter;
use crate::ui::arrange::{GAP, beside_label, row};
use crate::ui::{Change, Node};
use crate::words::dates::{self, DateOrder};
use jiff::ToSpan;
use jiff::civil::Date;

/// The earliest year that the list offers.
const FIRST_YEAR: i16 = 2000;
/// What may stand between the numbers of a typed date.
const SEPARATORS: [char; 7] = ['-', '/', '.', ' ', '年', '月', '日'];
const BOX_WIDTH: i32 = 78;
/// A box has room for a date with spaces round it, as it may be pasted.
const MOST_CHARACTERS: usize = 16;

/// The first and the last day to include, by the player's clock. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Days {
    first: Option<Date>,
    last: Option<Date>,
}

impl Days {
    pub fn today() -> Self {
        Self::between(today(), today())
    }

    fn between(first: Date, last: Date) -> Self {
        Self {
            first: Some(first),
            last: Some(last),
        }
    }

    pub fn is_limited(self) -> bool {
        self != Self::default()
    }

    /// The filter that lets the games of these days pass.
    pub fn filter(self) -> Filter {
        Filter {
            since: self.first,
            until: self.last,
            ..Filter::default()
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum DatePart {
    Period,
    From,
    To,
}

pub struct DateRange {
    period: Period,
    from_text: String,
    to_text: String,
    /// What the boxes said when they last made sense. It stays in force while a date is half typed.
    typed_days: Days,
}

impl Default for DateRange {
    /// The boxes start with this year so far, which also shows how a date is written.
    fn default() -> Self {
        let today = today();
        let new_year = today.first_of_year();
        Self {
            period: Period::Any,
            from_text: dates::day(new_year),
            to_text: dates::day(today),
            typed_days: Days::between(new_year, today),
        }
    }
}

impl DateRange {
    pub fn days(&self) -> Days {
        let latest = |days: i32| {
            let today = today();
            Days::between(today.saturating_sub((days - 1).days()), today)
        };
        match self.period {
            Period::Any => Days::default(),
            Period::Today => Days::today(),
            Period::PastWeek => latest(7),
            Period::PastMonth => latest(31),
            Period::PastYear => latest(365),
            Period::Typed => self.typed_days,
            Period::Year(year) => Days {
                first: Date::new(year, 1, 1).ok(),
                last: Date::new(year, 12, 31).ok(),
            },
        }
    }

    pub fn update(&mut self, part: DatePart, change: Change) {
        match (part, change) {
            (DatePart::Period, Change::Chose(index)) => self.period = Period::choices()[index],
            (DatePart::From, Change::Typed(text)) => self.from_text = text,
            (DatePart::To, Change::Typed(text)) => self.to_text = text,
            (DatePart::Period | DatePart::From | DatePart::To, _) => {}
        }
        if let Ok(days) = parse_range(&self.from_text, &self.to_text) {
            self.typed_days = days;
        }
    }

    pub fn period_list(&self) -> Node<DatePart> {
        let periods = Period::choices();
        choice(DatePart::Period, &periods, self.period, Period::name, 0)
            .named(&message!("dates-period"))
    }

    /// The boxes for the first and the last day. They show only while the player has chosen to type the dates.
    pub fn boxes(&self) -> Option<Node<DatePart>> {
        if self.period != Period::Typed {
            return None;
        }
        let labelled = |part, label: String, text| {
            beside_label(
                0,
                &label,
                Node::edit(part, text, MOST_CHARACTERS, BOX_WIDTH),
            )
        };
        let from = labelled(DatePart::From, message!("dates-from"), &self.from_text);
        let to = labelled(DatePart::To, message!("dates-to"), &self.to_text);
        Some(row(GAP, [from, to]))
    }

    /// Says why the dates in the boxes are not in force. Returns `None` if they are, or if the boxes do not show.
    pub fn fault(&self) -> Option<String> {
        if self.period != Period::Typed {
            return None;
        }
        match parse_range(&self.from_text, &self.to_text).err()? {
            Fault::Unreadable => Some(message!("dates-unreadable", example = dates::day(today()))),
            Fault::NoSuchDay => Some(message!("dates-no-such-day")),
            Fault::Backwards => Some(message!("dates-backwards")),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Period {
    Any,
    Today,
    PastWeek,
    PastMonth,
    PastYear,
    Typed,
    Year(i16),
}

impl Period {
    /// The recent periods, the player's own dates, and then each year back from this one.
    fn choices() -> Vec<Self> {
        let mut choices = vec![
            Self::Any,
            Self::Today,
            Self::PastWeek,
            Self::PastMonth,
            Self::PastYear,
            Self::Typed,
        ];
        choices.extend((FIRST_YEAR..=today().year()).rev().map(Self::Year));
        choices
    }

    fn name(self) -> String {
        match self {
            Self::Any => message!("dates-all"),
            Self::Today => message!("dates-today"),
            Self::PastWeek => message!("dates-past-week"),
            Self::PastMonth => message!("dates-past-month"),
            Self::PastYear => message!("dates-past-year"),
            Self::Typed => message!("dates-typed"),
            Self::Year(year) => year.to_string(),
        }
    }
}

/// Today's date by the player's clock.
fn today() -> Date {
    date::local(date::now_ms()).date()
}

/// What is wrong with the dates that the player has typed.
#[derive(Debug, PartialEq)]
enum Fault {
    Unreadable,
    NoSuchDay,
    /// The first day comes after the last.
    Backwards,
}

fn parse_range(from: &str, to: &str) -> Result<Days, Fault> {
    let first = parse_days(from, dates::order())?.first;
    let last = parse_days(to, dates::order())?.last;
    if let (Some(first), Some(last)) = (first, last)
        && first > last
    {
        return Err(Fault::Backwards);
    }
    Ok(Days { first, last })
}

/// Reads a year, a month or a day, such as `2024`, `2024-03` or `2024/3/9`. A blank sets no limit.
///
/// The year must be in full, as `03/09/24` is a different day in different countries. It may always come first, and it
/// may come last if that is the language's own `order`.
fn parse_days(text: &str, order: DateOrder) -> Result<Days, Fault> {
    let text = narrow_digits(text);
    let mut parts: Vec<&str> = text
        .split(SEPARATORS)
        .filter(|part| !part.is_empty())
        .collect();
    if parts.last().is_some_and(|last| last.len() == 4) {
        match order {
            DateOrder::YearMonthDay => {}
            DateOrder::DayMonthYear => parts.reverse(),
            DateOrder::MonthDayYear => parts.rotate_right(1),
        }
    }
    let Some((year, rest)) = parts.split_first() else {
        return Ok(Days::default());
    };
    if year.len() != 4 {
        return Err(Fault::Unreadable);
    }
    let year = year.parse().map_err(|_| Fault::Unreadable)?;
    let date = |month: &str, day: &str| match (month.parse(), day.parse()) {
        (Ok(month), Ok(day)) => Date::new(year, month, day).map_err(|_| Fault::NoSuchDay),
        _ => Err(Fault::Unreadable),
    };
    match *rest {
        [] => Ok(Days::between(date("1", "1")?, date("12", "31")?)),
        [month] => {
            let first = date(month, "1")?;
            Ok(Days::between(first, first.last_of_month()))
        }
        [month, day] => {
            let day = date(month, day)?;
            Ok(Days::between(day, day))
        }
        _ => Err(Fault::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn a_year_or_a_month_counts_from_its_first_day_to_its_last() {
        let march_to_december = Days::between(date(2023, 3, 1), date(2024, 12, 31));
        assert_eq!(parse_range("2023-03", "2024"), Ok(march_to_december));
        let to_leap_day = Days::between(date(2024, 1, 9), date(2024, 2, 29));
        assert_eq!(parse_range(" 2024/1/9 ", "2024.02"), Ok(to_leap_day));
        assert_eq!(parse_range("", " "), Ok(Days::default()));
    }

    #[test]
    fn a_date_is_read_in_the_order_of_the_language_or_with_its_year_first() {
        let ninth_of_march = Ok(Days::between(date(2024, 3, 9), date(2024, 3, 9)));
        for (text, order) in [
            ("09.03.2024", DateOrder::DayMonthYear),
            ("9/3/2024", DateOrder::DayMonthYear),
            ("2024-03-09", DateOrder::DayMonthYear),
            ("3/9/2024", DateOrder::MonthDayYear),
            ("2024年3月9日", DateOrder::YearMonthDay),
            ("２０２４／０３／０９", DateOrder::YearMonthDay),
        ] {
            assert_eq!(parse_days(text, order), ninth_of_march, "{text}");
        }
        let march = Days::between(date(2024, 3, 1), date(2024, 3, 31));
        assert_eq!(parse_days("3.2024", DateOrder::DayMonthYear), Ok(march));
        assert_eq!(
            parse_days("9.3.24", DateOrder::DayMonthYear),
            Err(Fault::Unreadable)
        );
    }

    #[test]
    fn each_language_reads_the_dates_that_it_writes() {
        let day = date(2024, 3, 9);
        for language in crate::catalogue::Language::all() {
            language.use_on_this_thread();
            let written = dates::day(day);
            assert_eq!(parse_range(&written, &written), Ok(Days::between(day, day)));
        }
    }

    #[test]
    fn a_date_that_could_be_misread_is_refused() {
        for text in ["03/09/2024", "24-03-09", "2024-March", "2024-1-2-3", "é202"] {
            assert_eq!(parse_range(text, ""), Err(Fault::Unreadable), "{text}");
        }
        assert_eq!(parse_range("2023-02-29", ""), Err(Fault::NoSuchDay));
        assert_eq!(
            parse_range("2024-03-02", "2024-03-01"),
            Err(Fault::Backwards)
        );
    }
}
