//! Splits a text into lines, and writes rows in our own format.

use crate::model::Spec;
use std::fmt;

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Writes a header, and rows of the characters in `cells`.
pub fn write(
    out: &mut impl fmt::Write,
    spec: Spec,
    mut cells: impl Iterator<Item = char>,
) -> fmt::Result {
    write!(out, "{}x{}x{}", spec.width(), spec.height(), spec.mines())?;
    if !spec.tiling().is_classic() {
        write!(out, " {}", spec.tiling())?;
    }
    writeln!(out)?;
    for _ in 0..spec.height() {
        let row: String = cells.by_ref().take(spec.width()).collect();
        writeln!(out, "{row}")?;
    }
    Ok(())
}
