//! The usual ways to write a time and a figure, both to two places. Code that needs another form has its own, such as
//! `records::share` and `speed::difference`.

use crate::catalogue::{message, to_places, with_decimal_mark};

/// Writes a time in seconds, as `12.34`. It is cut and never rounded up, as on a stopwatch.
pub fn seconds(ms: u32) -> String {
    let whole = ms / 1000;
    let hundredths = ms % 1000 / 10;
    with_decimal_mark(&format!("{whole}.{hundredths:02}"))
}

/// Writes a figure to two places, or a dash where it is undefined.
pub fn decimal(figure: Option<f64>) -> String {
    match figure {
        Some(figure) => to_places(figure, 2),
        None => "-".into(),
    }
}

/// Writes a number of per cent to so many decimal places, with its sign.
pub fn percentage(percent: f64, places: usize) -> String {
    message!("language-percent", number = to_places(percent, places))
}
