//! The rows that were found in a text, as a rectangle of symbols.

use super::error::{Expected, TextError, TextFault};
use super::symbols;
use crate::model::{Grid, Spec};

/// The symbols of a board or a position, without any frame, labels or separators.
pub struct TextSheet {
    /// The line of the header, or else of the first row.
    pub line: usize,
    /// What the header says, or `None` if there is no header.
    pub header: Option<Spec>,
    pub grid: Grid,
    /// The symbol of each cell, in reading order.
    pub cells: Vec<char>,
    /// Each symbol that the cells use, in the order of first use.
    pub alphabet: Vec<char>,
    /// The line of the text on which each row stands.
    pub(super) row_lines: Vec<usize>,
}

impl TextSheet {
    pub fn uses(&self, symbol: char) -> bool {
        self.alphabet.contains(&symbol)
    }

    pub fn uses_only(&self, symbols: &str) -> bool {
        self.alphabet.iter().all(|&symbol| symbols.contains(symbol))
    }

    /// Whether any cell shows a number other than 0.
    pub fn has_numbers(&self) -> bool {
        self.alphabet
            .iter()
            .any(|&symbol| symbols::number(symbol).is_some_and(|number| number > 0))
    }

    /// Returns the *signs*, which are the symbols other than numbers. The most frequent comes first, so where two
    /// cannot go together, the later one is the likelier typing mistake.
    pub fn signs(&self) -> Vec<char> {
        let mut signs = self.alphabet.clone();
        signs.retain(|&symbol| symbols::number(symbol).is_none());
        signs.sort_by_cached_key(|&sign| std::cmp::Reverse(self.count(sign)));
        signs
    }

    fn count(&self, symbol: char) -> usize {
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

    /// The error for a symbol that has no place in this sheet.
    pub fn not_a_cell(&self, found: char, expected: Expected) -> TextError {
        TextFault::Character { found, expected }.at(self.line_of_symbol(found))
    }
}
