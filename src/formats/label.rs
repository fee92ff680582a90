//! Names and dates, which older formats store with no encoding and no time zone.

use encoding_rs::{GB18030, WINDOWS_1252};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// No real name comes near this, and a damaged file must not fill the history with one.
const MAX_BYTES: usize = 1024;

fn clip(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(MAX_BYTES)]
}

/// Text in UTF-8 or in an unknown Windows code page.
pub fn text(bytes: &[u8]) -> String {
    str::from_utf8(clip(bytes))
        .map_or_else(|_| code_page_text(bytes), |text| text.trim().to_owned())
}

/// Text in an unknown Windows code page, of which the Chinese and the Western one are tried.
pub fn code_page_text(bytes: &[u8]) -> String {
    let bytes = clip(bytes);
    let chinese = GB18030
        .decode_without_bom_handling_and_without_replacement(bytes)
        .filter(|_| !is_western(bytes));
    chinese
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        .trim()
        .to_owned()
}

/// An accented letter and the plain one after it also spell a rare Chinese character. Among plain
/// letters, and never two together, they are far likelier to be a Western name.
fn is_western(bytes: &[u8]) -> bool {
    let count = |test: fn(&u8) -> bool| bytes.iter().filter(|byte| test(byte)).count();
    count(u8::is_ascii_alphabetic) > 2 * count(|byte| !byte.is_ascii())
        && bytes.windows(2).all(|pair| pair.iter().any(u8::is_ascii))
}

/// The name and version in a program's banner.
pub fn program(banner: &[u8]) -> String {
    let end = clip(banner)
        .windows(9)
        .position(|word| word == b"Copyright")
        .unwrap_or(banner.len());
    text(&banner[..end]).trim_end_matches('.').to_owned()
}

/// A time on the player's clock, taken as UTC so that a file has one date wherever it is read.
pub fn date_ms(year: u16, month_to_second: [u8; 5]) -> Option<i64> {
    let [month, day, hour, minute, second] = month_to_second.map(u8::cast_signed);
    let clock = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some(TimeZone::UTC.to_timestamp(clock).ok()?.as_millisecond())
}

/// Arbiter's `day.month.year.hour:minute:second:fraction`. Only three digits of the fraction count.
pub fn arbiter_date_ms(text: &str) -> Option<i64> {
    let fields: Vec<&str> = text.split(['.', ':']).collect();
    let [day, month, year, hour, minute, second, fraction] = fields[..] else {
        return None;
    };
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(|n| n.parse().ok());
    let whole = date_ms(year.parse().ok()?, [month?, day?, hour?, minute?, second?])?;
    Some(whole + i64::from(fraction.parse::<u32>().ok()? % 1000))
}

/// A count of seconds, milliseconds or microseconds of Unix time, told apart by size, or a date in
/// Arbiter's form or that of ISO 8601.
pub fn any_date_ms(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Ok(..=0) => None,
        Ok(seconds @ ..100_000_000_000) => Some(seconds * 1000),
        Ok(ms @ ..100_000_000_000_000) => Some(ms),
        Ok(microseconds) => microseconds_date_ms(microseconds.unsigned_abs()),
        Err(_) => arbiter_date_ms(text).or_else(|| iso_date_ms(text)),
    }
}

/// Whether a date that [`any_date_ms`] reads is only what the player's clock showed.
pub fn is_zoneless(text: &str) -> bool {
    text.parse::<i64>().is_err() && text.parse::<jiff::Timestamp>().is_err()
}

pub fn microseconds_date_ms(microseconds: u64) -> Option<i64> {
    let ms = i64::try_from(microseconds / 1000).ok()?;
    (ms > 0 && jiff::Timestamp::from_millisecond(ms).is_ok()).then_some(ms)
}

fn iso_date_ms(text: &str) -> Option<i64> {
    let zoneless = || TimeZone::UTC.to_timestamp(text.parse().ok()?).ok();
    text.parse::<jiff::Timestamp>()
        .ok()
        .or_else(zoneless)
        .map(|instant| instant.as_millisecond())
}
