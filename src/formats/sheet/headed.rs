//! Gathers the rows under one header as they come in, and decides which of the doubtful lines among them are rows.
//!
//! A *doubtful* line could also be a comment, a frame or an empty line, and [`TextRow::doubt`] has the symbol that
//! makes it so. The other rows are *sure*.

use super::error::{Expected, TextError, TextFault};
use super::line::TextRow;
use super::rectangle::TextSheet;
use super::symbols::{BLANK, OWN_BOARD, extend_alphabet};
use super::table::RowTable;
use crate::model::Spec;

/// A label at each end of a row, each with a separator, adds no more characters than this.
const LABELS_WIDTH: usize = 14;

/// A header, and the rows that have come under it so far.
pub struct HeadedRows {
    spec: Spec,
    /// The line of the header.
    line: usize,
    table: RowTable,
    /// The symbols that the sure rows use.
    alphabet: Vec<char>,
    /// What is wrong with the first line that was passed over, for its width or its symbols. If rows turn out to be
    /// missing, that line was one of them.
    passed_over: Option<TextError>,
}

impl HeadedRows {
    pub fn new(spec: Spec, line: usize) -> Self {
        Self {
            spec,
            line,
            table: RowTable::default(),
            alphabet: Vec::new(),
            passed_over: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.table.rows.is_empty()
    }

    pub fn missing_rows(&self) -> usize {
        self.spec.height() - self.table.rows.len()
    }

    /// Whether a line such as `1x2x1` is the next row, with x for a mine, rather than a new header.
    pub fn takes_for_row(&self, row: &TextRow) -> bool {
        self.has_right_width(row) && !self.has_own_covered_cells()
    }

    /// Whether the row is readable, and has as many cells as the header says.
    fn has_right_width(&self, row: &TextRow) -> bool {
        row.cells.is_ok() && row.width == self.spec.width()
    }

    /// Takes the next line that may be a row. A doubtful one that does not fit is passed over, and a sure one is an
    /// error unless labels could explain it.
    pub fn push(&mut self, row: TextRow) -> Result<(), TextError> {
        let width = self.spec.width();
        // A row with too few symbols still fits if some of its spaces are blank cells.
        let could_fit = row.width <= width && row.spaced_width() >= width;
        if row.doubt.is_some() {
            if !could_fit || self.rules_out(&row) {
                self.pass_over(&row);
                return Ok(());
            }
        } else if row.cells.is_ok() && could_fit {
            extend_alphabet(&mut self.alphabet, row.symbols());
            if row.width < width {
                extend_alphabet(&mut self.alphabet, std::iter::once(BLANK));
            }
        } else if !self.could_be_labels(&row) {
            let wrong_width = TextFault::RowLength {
                found: row.width,
                width,
            };
            return Err(row.cells.err().unwrap_or(wrong_width).at(row.line));
        }
        self.table.push(row);
        if self.missing_rows() == 0 {
            self.drop_decoration();
        }
        Ok(())
    }

    /// Whether it is the column labels, or a row with a label of its own.
    fn could_be_labels(&self, row: &TextRow) -> bool {
        let is_short_enough = row.width <= 2 * self.spec.width() + LABELS_WIDTH;
        row.column_labels().is_some() || (is_short_enough && row.could_have_label())
    }

    /// Leaves a doubtful line out, and remembers what was wrong with it in case it was meant as a row.
    fn pass_over(&mut self, row: &TextRow) {
        let width = self.spec.width();
        let fault = match &row.cells {
            Err(fault) => fault.clone(),
            Ok(_) if row.width == 0 => return,
            Ok(_) if row.width != width => TextFault::RowLength {
                found: row.width,
                width,
            },
            Ok(_) => TextFault::Character {
                found: row.doubt.unwrap_or('#'),
                expected: Expected::SameAsOtherRows,
            },
        };
        if self.passed_over.is_none() {
            self.passed_over = Some(fault.at(row.line));
        }
    }

    /// Drops the doubtful lines that later rows have shown to be no rows.
    fn drop_decoration(&mut self) {
        for row in std::mem::take(&mut self.table.rows) {
            if self.rules_out(&row) {
                self.pass_over(&row);
            } else {
                self.table.rows.push(row);
            }
        }
    }

    /// Whether the sure rows are written in a way that leaves no use for the symbol of a doubtful one.
    fn rules_out(&self, row: &TextRow) -> bool {
        let Some(symbol) = row.doubt else {
            return false;
        };
        if self.alphabet.contains(&symbol) {
            return false;
        }
        let has_zero = self.alphabet.contains(&'0');
        let is_own_position = self.has_own_covered_cells();
        if row.text.trim().is_empty() {
            // Rows in our own symbols have no blank cells, and nor have rows that write their zeros.
            self.is_own_board() || is_own_position || has_zero
        } else if symbol == '#' {
            is_own_position || (self.is_own_board() && !self.could_have_hashes_as_mines(row))
        } else {
            // A dash would be a safe cell, a zero or a covered cell, and these rows have other symbols for those.
            self.is_own_board() || (is_own_position && has_zero)
        }
    }

    /// Whether the sure rows so far have `.`, and no other symbol but `*`, as this game's own boards do.
    fn is_own_board(&self) -> bool {
        self.alphabet.contains(&'.')
            && self
                .alphabet
                .iter()
                .all(|&symbol| OWN_BOARD.contains(symbol))
    }

    /// Whether the row could be that of a board which has `#` for a mine, and has shown none so far.
    fn could_have_hashes_as_mines(&self, row: &TextRow) -> bool {
        let hashes = row.symbols().filter(|&symbol| symbol == '#').count();
        let fits_header = self.has_right_width(row) && hashes <= self.spec.mines();
        fits_header && !self.alphabet.contains(&'*')
    }

    /// Whether the sure rows so far have `H` or `h`, which is this game's own symbol for a covered cell.
    fn has_own_covered_cells(&self) -> bool {
        self.alphabet.contains(&'H') || self.alphabet.contains(&'h')
    }

    /// The error for a sheet that ends on `line`, before its last row.
    pub fn too_few_rows_error(self, line: usize) -> TextError {
        let too_few = TextFault::TooFewRows {
            found: self.table.rows.len(),
            height: self.spec.height(),
        };
        self.passed_over.unwrap_or(too_few.at(line))
    }

    pub fn into_sheet(self) -> Result<TextSheet, TextError> {
        self.table.into_sheet(Some(self.spec), self.line)
    }
}
