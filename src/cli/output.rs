//! Helpers for printing: JSON for scripts, and safe text, warnings and progress bars for people.

use crate::model::Point;
use crate::solver::Estimate;
use crate::store::Mended;
use crate::words::notices;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};
use std::time::Duration;

const SPINNER_TICK: Duration = Duration::from_millis(100);

/// Writes one JSON object on a line.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, EscapeControls))?;
    writeln!(out)
}

/// A cell as JSON gives it: `[x, y]`.
pub fn json_cell(cell: Point) -> [usize; 2] {
    [cell.x, cell.y]
}

/// A JSON formatter that escapes every control character. JSON lets DEL and the C1 controls stand as they are, but a
/// terminal may act on them.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, control)) = text
            .char_indices()
            .find(|(_, character)| character.is_control())
        {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// A number with its English noun, such as "1 click" or "2 clicks".
pub fn counted(number: usize, singular: &str, plural: &str) -> String {
    let noun = if number == 1 { singular } else { plural };
    format!("{number} {noun}")
}

/// Makes text from a file safe to print, by replacing each character that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

/// A progress bar on standard error, which shows only on a terminal and vanishes when it is dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(steps).with_style(style)
}

/// A spinner, which takes the place of a [`progress`] bar for work of unknown length.
pub fn spinner(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(SPINNER_TICK);
    }
    spinner
}

/// Reports a fault on standard error, on one line.
pub fn warn(message: &str) {
    let message = printable(&notices::without_error_numbers(message));
    // If standard error is closed, nothing more can be done. The exit status still tells of a failure.
    let _ = writeln!(io::stderr(), "minesweeper: {message}");
}

/// Warns that the history was found damaged and has been replaced.
pub fn tell_of_mending(mended: Mended) {
    let notice = notices::mended(&mended);
    let lines: Vec<&str> = notice.lines().collect();
    warn(&lines.join(" "));
}

/// A chance as a percentage to one decimal. Only a certainty reads as 0.0% or 100.0%.
pub fn percentage(chance: f64) -> String {
    let is_certain = chance == 0.0 || chance == 1.0;
    let shown = if is_certain {
        chance
    } else {
        chance.clamp(0.001, 0.999)
    };
    format!("{:.1}%", 100.0 * shown)
}

/// A chance of winning or a cost for a table, with its error unless it is exact. It is a dash if there is none.
pub fn estimate(estimate: Option<Estimate>) -> String {
    match estimate {
        None => "-".into(),
        Some(exact) if exact.is_exact() => percentage(exact.value),
        Some(Estimate { value, error }) => format!("{:.1}% ± {:.1}", 100.0 * value, 100.0 * error),
    }
}
