//! Printing, for people and for scripts.

use crate::store::Mended;
use crate::words::notices;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};
use std::time::Duration;

/// Writes one JSON object on a line.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, EscapeControls))?;
    writeln!(out)
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal may act on them.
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

/// Text from a file, with nothing left in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| {
            if character.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                character
            }
        })
        .collect()
}

/// A bar on standard error, which shows only on a terminal and vanishes when it is dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(steps).with_style(style)
}

/// As [`progress`], for work whose length is not known.
pub fn spinner(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

/// Tells of a fault on standard error. If even that is gone, the exit status is all that is left.
pub fn warn(message: &str) {
    drop(writeln!(
        io::stderr(),
        "minesweeper: {}",
        printable(&notices::without_error_numbers(message))
    ));
}

pub fn tell_of_mending(mended: Mended) {
    warn(&notices::mended(&mended).replace('\n', " "));
}
