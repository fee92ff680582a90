//! Finds the rows of a text that has no header. Nothing says how many there are, so they end at the first gap, such as
//! an empty line or prose. A row after that is an error.
//!
//! A *doubtful* row could also be a comment, a frame or an empty line, and [`TextRow::doubt`] has the symbol that makes
//! it so. The other rows are *sure*, and they decide what each doubtful one is.

use super::cells::rows_in;
use super::error::{TextError, TextFault, Wanted};
use super::line::{MAX_LINE_BYTES, TextLine, TextRow};
use super::plain_text::lines;
use super::rectangle::TextSheet;
use super::spacing::lacks_zero;
use super::symbols::{BLANK, OWN_BOARD, extend_alphabet};
use super::table::RowTable;
use crate::model::{Shape, Spec, SpecError};

/// No more lines than this are kept in memory. It leaves room for a frame between every two rows, and for labels.
const MAX_ROWS: usize = 2 * Spec::MAX_SIDE + 8;
/// No more symbols than this are kept in memory. It leaves the same room.
const MAX_SYMBOLS: usize = 3 * Spec::MAX_CELLS;

/// A line that may be a row.
struct PossibleRow {
    row: TextRow,
    /// Whether an empty line or prose stands between it and the one before.
    follows_gap: bool,
}

pub fn read_headerless(text: &str) -> Result<TextSheet, TextError> {
    let possible_rows = possible_rows(text)?;
    let style = RowStyle::of(&possible_rows);
    let mut table = RowTable::default();
    let mut has_ended = false;
    for PossibleRow { row, follows_gap } in possible_rows {
        let role = style.role_of(&row);
        let is_break = follows_gap || role == LineRole::Gap;
        if is_break && !table.rows.is_empty() {
            has_ended = true;
        }
        if role != LineRole::Row {
            continue;
        }
        if has_ended {
            let fault = row.cells.err().unwrap_or(TextFault::Second(Wanted::Board));
            return Err(fault.at(row.line));
        }
        table.push(row);
    }
    // Column labels may be repeated under the rows.
    if table
        .rows
        .last()
        .is_some_and(TextRow::is_surely_column_labels)
    {
        table.rows.pop();
    }
    match table.rows.first().map(|row| row.line) {
        Some(line) => table.into_sheet(None, line),
        None => Err(TextFault::Nothing(Wanted::Board).at(lines(text).count().max(1))),
    }
}

/// Returns every line that may be a row.
fn possible_rows(text: &str) -> Result<Vec<PossibleRow>, TextError> {
    let mut possible_rows = Vec::new();
    let mut symbols = 0;
    let mut follows_gap = false;
    for (line, text) in (1..).zip(lines(text)) {
        if text.len() > MAX_LINE_BYTES {
            return Err(TextFault::LongLine.at(line));
        }
        for text in rows_in(text) {
            match TextLine::read(text, line, Shape::Square) {
                TextLine::Decoration => {}
                TextLine::Gap | TextLine::Prose(_) => follows_gap = true,
                // Rows without a header are squares, so they cannot be what such a line speaks of.
                TextLine::HeaderWithWords(_) => return Err(TextFault::RowAboveHeader.at(line)),
                TextLine::FaultyHeader(fault) => return Err(fault.at(line)),
                TextLine::Row(row) => {
                    symbols += row.width;
                    possible_rows.push(PossibleRow { row, follows_gap });
                    follows_gap = false;
                }
            }
        }
        if possible_rows.len() > MAX_ROWS {
            return Err(TextFault::from(SpecError::Side).at(line));
        }
        if symbols > MAX_SYMBOLS {
            return Err(TextFault::from(SpecError::Cells).at(line));
        }
    }
    Ok(possible_rows)
}

/// What a line turns out to be, once the sure rows are known.
#[derive(PartialEq, Eq)]
enum LineRole {
    Row,
    /// The line ends the rows, so that any row after it starts a second board.
    Gap,
    /// The line is passed over.
    Decoration,
}

/// How the sure rows are written. The other lines are judged by that.
struct RowStyle {
    /// The width of the last sure row, or `None` if there is none.
    width: Option<usize>,
    /// The same with its spaces counted.
    spaced_width: Option<usize>,
    /// The different symbols that the sure rows use.
    alphabet: Vec<char>,
}

impl RowStyle {
    fn of(possible_rows: &[PossibleRow]) -> Self {
        let rows = possible_rows
            .iter()
            .map(|possible| &possible.row)
            .filter(|row| row.cells.is_ok());
        // If every row starts with a `#` for a mine, none is sure. Those rows then have to serve.
        let has_sure_row = rows.clone().any(|row| row.doubt.is_none());
        let accepted_doubt = if has_sure_row { None } else { Some('#') };
        let mut sure_rows = rows.filter(|row| row.doubt == accepted_doubt);
        let mut alphabet = Vec::new();
        extend_alphabet(&mut alphabet, sure_rows.clone().flat_map(TextRow::symbols));
        let last = sure_rows.next_back();
        Self {
            width: last.map(|row| row.width),
            spaced_width: last.map(TextRow::spaced_width),
            alphabet,
        }
    }

    fn role_of(&self, row: &TextRow) -> LineRole {
        let has_same_width = self.width == Some(row.width);
        match row.doubt {
            None if has_same_width || row.is_mostly_cells() => LineRole::Row,
            None if row.could_have_label() || row.column_labels().is_some() => LineRole::Row,
            None => LineRole::Gap,
            Some('#') if self.is_own_board() && !row.is_mostly("*.#") => LineRole::Decoration,
            Some('#') if has_same_width || self.could_be_mistyped_hashes(row) => LineRole::Row,
            Some('#') => LineRole::Decoration,
            Some(BLANK) if self.could_be_blank_row(row) => LineRole::Row,
            Some(BLANK) => LineRole::Gap,
            Some(dash) if has_same_width || self.could_be_mistyped_dashes(dash, row) => {
                LineRole::Row
            }
            Some(_) => LineRole::Decoration,
        }
    }

    /// Whether the sure rows are in this game's own format for a board, which has only `*` and `.`.
    fn is_own_board(&self) -> bool {
        self.alphabet.contains(&'*')
            && self
                .alphabet
                .iter()
                .all(|&symbol| OWN_BOARD.contains(symbol))
    }

    /// Whether a line that starts with `#` and has the wrong width could be a mistyped row, rather than a comment.
    fn could_be_mistyped_hashes(&self, row: &TextRow) -> bool {
        let has_other_mines = self.alphabet.contains(&'*') && !self.alphabet.contains(&'#');
        let is_lone_hash = row.width == 1 && self.width.is_some_and(|width| width > 2);
        !has_other_mines && !is_lone_hash && row.is_mostly_cells()
    }

    /// Whether a line of blanks could be a row of cells, rather than an empty line.
    fn could_be_blank_row(&self, row: &TextRow) -> bool {
        let has_blanks =
            self.alphabet.contains(&BLANK) || lacks_zero(self.alphabet.iter().copied());
        // The empty fields of a table are cells, and so are spaces that fall short of a row by at most one.
        has_blanks
            && self
                .spaced_width
                .is_some_and(|width| row.spaced_width() + 1 >= width)
    }

    /// Whether a line of dashes could be a mistyped row. A frame is wider than the rows, by its two corners at least.
    fn could_be_mistyped_dashes(&self, dash: char, row: &TextRow) -> bool {
        self.alphabet.contains(&dash) && self.width.is_some_and(|width| row.width < width + 2)
    }
}
