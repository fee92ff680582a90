//! What boards and positions share as text: rows of symbols, perhaps under a `WxHxM` header.
//!
//! This module finds the rows. What their symbols mean is for `board` and `position` to work out.
//!
//! 1. `cells` splits one line into symbols, and `line` tells rows from headers and prose.
//! 2. `headed` gathers the rows under a header, and `headerless` those of a text that has none.
//! 3. `table` takes off the labels and lines the rows up, which gives a [`Sheet`].

mod cells;
mod error;
mod headed;
mod header;
mod headerless;
mod labels;
mod line;
mod reader;
mod shortcodes;
pub mod symbols;
mod table;

pub use error::{Fault, TextError};
pub use header::header;
pub use headerless::read_headerless;
pub use reader::{SheetReader, read_headed};

use crate::model::{Grid, Spec};
use std::fmt;

/// A rectangle of symbols.
pub struct Sheet {
    /// The line of the header, or else of the first row.
    pub line: usize,
    pub header: Option<Spec>,
    pub grid: Grid,
    /// In reading order.
    pub cells: Vec<char>,
    /// Each symbol that the cells use, in the order of first use.
    pub alphabet: Vec<char>,
    row_lines: Vec<usize>,
}

impl Sheet {
    pub fn uses(&self, symbol: char) -> bool {
        self.alphabet.contains(&symbol)
    }

    pub fn uses_only(&self, symbols: &str) -> bool {
        self.alphabet.iter().all(|&symbol| symbols.contains(symbol))
    }

    /// Whether any cell shows a number from 1 to 8.
    pub fn has_numbers(&self) -> bool {
        self.alphabet
            .iter()
            .any(|symbol| ('1'..='8').contains(symbol))
    }

    /// The symbols other than 0 to 8, the most frequent first. So where two cannot go together, the
    /// later one is the likelier slip.
    pub fn signs(&self) -> Vec<char> {
        let mut signs = self.alphabet.clone();
        signs.retain(|&symbol| symbols::number(symbol).is_none());
        signs.sort_by_cached_key(|&sign| std::cmp::Reverse(self.count(sign)));
        signs
    }

    pub fn count(&self, symbol: char) -> usize {
        self.cells.iter().filter(|&&cell| cell == symbol).count()
    }

    pub fn line_of_cell(&self, id: usize) -> usize {
        self.row_lines[id / self.grid.width]
    }

    /// The line on which `symbol` is first used.
    pub fn line_of_symbol(&self, symbol: char) -> usize {
        let first_use = self.cells.iter().position(|&cell| cell == symbol);
        first_use.map_or(self.line, |id| self.line_of_cell(id))
    }
}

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
    writeln!(out, "{}x{}x{}", spec.width(), spec.height(), spec.mines())?;
    for _ in 0..spec.height() {
        let row: String = cells.by_ref().take(spec.width()).collect();
        writeln!(out, "{row}")?;
    }
    Ok(())
}
