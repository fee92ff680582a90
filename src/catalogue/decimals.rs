//! Numbers with decimals, which each language writes with its own mark.

use super::Language;
use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;

/// Gives a number that Rust has written, such as `12.34`, the decimal mark of this thread's language.
pub fn with_decimal_mark(number: &str) -> String {
    number.replace('.', Language::of_this_thread().folder().decimal_mark)
}

/// Writes a number to so many decimal places, in this thread's language.
pub fn to_places(number: f64, places: usize) -> String {
    with_decimal_mark(&format!("{number:.places$}"))
}

/// Prepares an argument of a message. A decimal that has been written already becomes a number again, with the same
/// places, so that it can choose a plural.
pub fn argument<'a>(value: impl Into<FluentValue<'a>>) -> FluentValue<'a> {
    let value = value.into();
    if let FluentValue::String(text) = &value
        && let Some(number) = read(text)
    {
        return FluentValue::Number(number);
    }
    value
}

/// Reads only a decimal that [`write`] would give back unchanged, so no other text is ever altered.
fn read(text: &str) -> Option<FluentNumber> {
    let (whole, places) = text.split_once(Language::of_this_thread().folder().decimal_mark)?;
    let number: FluentNumber = format!("{whole}.{places}").parse().ok()?;
    (with_decimal_mark(&number.as_string()) == text).then_some(number)
}

/// Fluent calls this for each argument that it puts into a message. `None` leaves the argument as it is.
pub(super) fn write(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    Some(with_decimal_mark(&number.as_string()))
}
