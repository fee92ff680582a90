//! The rows under one header, while they come in.

use super::line::Row;
use super::symbols::{BLANK, OWN_BOARD, extend_alphabet};
use super::table::Table;
use super::{Fault, Sheet, TextError};
use crate::model::Spec;

/// A label at each end of a row, each with a separator, is no wider than this.
const LABELS_WIDTH: usize = 14;

pub struct Headed {
    spec: Spec,
    line: usize,
    table: Table,
    /// The symbols of the rows that are beyond doubt.
    alphabet: Vec<char>,
    /// What is wrong with the first line that was passed over for its width. If rows turn out to be
    /// missing, that line was one of them.
    passed_over: Option<TextError>,
}

impl Headed {
    pub fn new(spec: Spec, line: usize) -> Self {
        Self {
            spec,
            line,
            table: Table::default(),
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
    pub fn takes_for_row(&self, row: &Row) -> bool {
        row.cells.is_ok() && row.width == self.spec.width() && !self.has_own_covered_cells()
    }

    pub fn push(&mut self, row: Row) -> Result<(), TextError> {
        let width = self.spec.width();
        let could_fit = row.width <= width && row.spaced_width() >= width;
        if row.doubt.is_some() {
            if !could_fit || self.rules_out(&row) {
                self.pass_over(&row);
                return Ok(());
            }
        } else if row.cells.is_ok() && could_fit {
            let blank = (row.width < width).then_some(BLANK);
            extend_alphabet(&mut self.alphabet, row.symbols().chain(blank));
        } else if !self.could_be_labels(&row) {
            let wrong_width = Fault::RowLength {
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
    fn could_be_labels(&self, row: &Row) -> bool {
        let is_short_enough = row.width <= 2 * self.spec.width() + LABELS_WIDTH;
        row.ruler().is_some() || (is_short_enough && row.could_have_label())
    }

    fn pass_over(&mut self, row: &Row) {
        let width = self.spec.width();
        let fault = match &row.cells {
            Err(fault) => fault.clone(),
            Ok(_) if row.width == 0 => return,
            Ok(_) if row.width != width => Fault::RowLength {
                found: row.width,
                width,
            },
            Ok(_) => Fault::Character {
                found: row.doubt.unwrap_or('#'),
                help: "the same symbols as in the other rows",
            },
        };
        self.passed_over.get_or_insert(fault.at(row.line));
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
    fn rules_out(&self, row: &Row) -> bool {
        let Some(symbol) = row.doubt.filter(|symbol| !self.alphabet.contains(symbol)) else {
            return false;
        };
        let is_own_board =
            self.alphabet.contains(&'.') && self.alphabet.iter().all(|&c| OWN_BOARD.contains(c));
        if row.text.trim().is_empty() {
            return is_own_board || self.has_own_covered_cells() || self.alphabet.contains(&'0');
        }
        if symbol != '#' {
            return is_own_board || (self.has_own_covered_cells() && self.alphabet.contains(&'0'));
        }
        let could_hold_mines = !self.alphabet.contains(&'*')
            && row.cells.is_ok()
            && row.width == self.spec.width()
            && row.symbols().filter(|&other| other == '#').count() <= self.spec.mines();
        self.has_own_covered_cells() || (is_own_board && !could_hold_mines)
    }

    fn has_own_covered_cells(&self) -> bool {
        self.alphabet.contains(&'H') || self.alphabet.contains(&'h')
    }

    /// The error for a sheet that ends on `line`, before its last row.
    pub fn cut_short(self, line: usize) -> TextError {
        let too_few = Fault::TooFewRows {
            found: self.table.rows.len(),
            height: self.spec.height(),
        };
        self.passed_over.unwrap_or(too_few.at(line))
    }

    pub fn into_sheet(self) -> Result<Sheet, TextError> {
        self.table.into_sheet(Some(self.spec), self.line)
    }
}
