//! Finds the rows of a text that has no header. Nothing says how many there are, so any line that could
//! be a row is taken for one.

use super::cells::rows_in;
use super::line::{Line, MAX_LINE, Row};
use super::symbols::{BLANK, OWN_BOARD, extend_alphabet};
use super::table::{Table, lacks_zero};
use super::{Fault, Sheet, TextError, lines};
use crate::model::{Spec, SpecError};

/// The lines that are kept in memory. This leaves room for a rule between every two rows, and for labels.
const MAX_ROWS: usize = 2 * Spec::MAX_SIDE + 8;
const MAX_SYMBOLS: usize = 3 * Spec::MAX_CELLS;

/// A line that may be a row.
struct Candidate {
    row: Row,
    /// Whether an empty line or prose stands between it and the one before.
    follows_gap: bool,
}

pub fn read_headerless(text: &str) -> Result<Sheet, TextError> {
    let candidates = candidates(text)?;
    let style = Style::of(&candidates);
    let mut table = Table::default();
    let mut has_ended = false;
    for Candidate { row, follows_gap } in candidates {
        let role = style.role_of(&row);
        has_ended |= !table.rows.is_empty() && (follows_gap || role == Role::Gap);
        if role != Role::Row {
            continue;
        }
        if has_ended {
            return Err(row
                .cells
                .err()
                .unwrap_or(Fault::Second("board"))
                .at(row.line));
        }
        table.push(row);
    }
    // Column labels may be repeated under the rows.
    table
        .rows
        .pop_if(|row| row.ruler().is_some_and(|ruler| !ruler.could_be_row));
    match table.rows.first().map(|row| row.line) {
        Some(line) => table.into_sheet(None, line),
        None => Err(Fault::Nothing("board").at(lines(text).count().max(1))),
    }
}

fn candidates(text: &str) -> Result<Vec<Candidate>, TextError> {
    let mut candidates = Vec::new();
    let mut symbols = 0;
    let mut follows_gap = false;
    for (line, text) in (1..).zip(lines(text)) {
        if text.len() > MAX_LINE {
            return Err(Fault::LongLine.at(line));
        }
        for text in rows_in(text) {
            match Line::read(text, line) {
                Line::Decoration => {}
                Line::Gap | Line::Prose(_) => follows_gap = true,
                Line::Row(row) => {
                    symbols += row.width;
                    candidates.push(Candidate { row, follows_gap });
                    follows_gap = false;
                }
            }
        }
        if candidates.len() > MAX_ROWS {
            return Err(Fault::from(SpecError::Side).at(line));
        }
        if symbols > MAX_SYMBOLS {
            return Err(Fault::from(SpecError::Cells).at(line));
        }
    }
    Ok(candidates)
}

#[derive(PartialEq, Eq)]
enum Role {
    Row,
    /// It ends the rows.
    Gap,
    Decoration,
}

/// How the rows that are beyond doubt are written.
struct Style {
    /// `None` if there is no such row.
    width: Option<usize>,
    spaced_width: Option<usize>,
    alphabet: Vec<char>,
}

impl Style {
    fn of(candidates: &[Candidate]) -> Self {
        let rows = candidates
            .iter()
            .map(|candidate| &candidate.row)
            .filter(|row| row.cells.is_ok());
        // Where every mine is a `#` in the first column, no row is beyond doubt.
        let has_sure_row = rows.clone().any(|row| row.doubt.is_none());
        let least_doubt = if has_sure_row { None } else { Some('#') };
        let mut sure_rows = rows.filter(|row| row.doubt == least_doubt);
        let mut alphabet = Vec::new();
        extend_alphabet(&mut alphabet, sure_rows.clone().flat_map(Row::symbols));
        let last = sure_rows.next_back();
        Self {
            width: last.map(|row| row.width),
            spaced_width: last.map(Row::spaced_width),
            alphabet,
        }
    }

    fn role_of(&self, row: &Row) -> Role {
        let has_same_width = self.width == Some(row.width);
        match row.doubt {
            None if has_same_width || row.is_mostly_cells() || row.could_have_label() => Role::Row,
            None if row.ruler().is_some() => Role::Row,
            None => Role::Gap,
            Some('#') if self.is_own_board() && !row.is_mostly("*.#") => Role::Decoration,
            Some('#') if has_same_width || self.could_be_mistyped_hashes(row) => Role::Row,
            Some('#') => Role::Decoration,
            Some(BLANK) if self.could_be_blank_row(row) => Role::Row,
            Some(BLANK) => Role::Gap,
            Some(dash) if has_same_width || self.could_be_mistyped_dashes(dash, row) => Role::Row,
            Some(_) => Role::Decoration,
        }
    }

    fn is_own_board(&self) -> bool {
        self.alphabet.contains(&'*')
            && self
                .alphabet
                .iter()
                .all(|&symbol| OWN_BOARD.contains(symbol))
    }

    fn could_be_mistyped_hashes(&self, row: &Row) -> bool {
        let has_other_mines = self.alphabet.contains(&'*') && !self.alphabet.contains(&'#');
        let is_lone_hash = row.width == 1 && self.width.is_some_and(|width| width > 2);
        !has_other_mines && !is_lone_hash && row.is_mostly_cells()
    }

    fn could_be_blank_row(&self, row: &Row) -> bool {
        let has_blanks =
            self.alphabet.contains(&BLANK) || lacks_zero(self.alphabet.iter().copied());
        // The empty fields of a table are cells, and so are spaces that are at least as wide as a row.
        has_blanks
            && self
                .spaced_width
                .is_some_and(|width| row.spaced_width() + 1 >= width)
    }

    /// A frame is wider than the rows, by its two corners at least.
    fn could_be_mistyped_dashes(&self, dash: char, row: &Row) -> bool {
        self.alphabet.contains(&dash) && self.width.is_some_and(|width| row.width < width + 2)
    }
}
