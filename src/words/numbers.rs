//! The usual ways to write a time and a figure, both to two places. Code that needs another form has its own, such as
//! `records::share` and `speed::difference`.

/// Writes a time in seconds, as `12.34`. It is cut and never rounded up, as on a stopwatch.
pub fn seconds(ms: u32) -> String {
    let whole = ms / 1000;
    let hundredths = ms % 1000 / 10;
    format!("{whole}.{hundredths:02}")
}

/// Writes a figure to two places, or a dash where it is undefined.
pub fn decimal(figure: Option<f64>) -> String {
    match figure {
        Some(figure) => format!("{figure:.2}"),
        None => "-".into(),
    }
}
