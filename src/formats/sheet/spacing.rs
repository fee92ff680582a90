//! Lines rows up, and tells the spaces that are blank cells from those that are only gaps between cells.
//!
//! If every row has the right number of symbols, all spaces are gaps, though it is an error if no width is stated and
//! they could as well be zeros. Otherwise the cells must stand in evenly spaced columns, and a space in such a column
//! is a blank cell. Here the columns are two characters apart, and each row starts with a blank:
//!
//! ```text
//! |  1 *|
//! |  1 1|
//! ```

use super::cells::RowCells;
use super::error::{TextError, TextFault};
use super::symbols::{BLANK, extend_alphabet, number};

/// Columns are at most this many characters apart.
const MAX_STEP: usize = 4;

pub struct LinedUp {
    pub width: usize,
    /// The symbol of each cell, in reading order.
    pub cells: Vec<char>,
}

/// Whether the symbols are numbers above 0 and just one other, which is taken for the mine. Nothing then stands for
/// a zero, so a space may be one.
pub fn lacks_zero(symbols: impl Iterator<Item = char>) -> bool {
    let mut alphabet = Vec::new();
    extend_alphabet(&mut alphabet, symbols);
    let signs = alphabet
        .iter()
        .filter(|&&symbol| number(symbol).is_none())
        .count();
    signs == 1 && alphabet.len() > 1 && !alphabet.contains(&'0')
}

/// `stated_width` is the width that the rows must have, if that is known. `row_lines` has the line of each row.
pub fn line_up(
    rows: &[RowCells],
    stated_width: Option<usize>,
    row_lines: &[usize],
) -> Result<LinedUp, TextError> {
    let width = stated_width.unwrap_or(rows[0].width);
    let symbols = || rows.iter().flat_map(RowCells::symbols);
    let Some(odd_row) = rows.iter().position(|row| row.width != width) else {
        if stated_width.is_none() && could_be_wider_with_blanks(rows) {
            return Err(TextFault::BlankOrGap.at(row_lines[0]));
        }
        let cells = symbols().collect();
        return Ok(LinedUp { width, cells });
    };
    let with_blanks = match stated_width {
        Some(width) => with_blanks_of_width(rows, width),
        None if lacks_zero(symbols()) => with_blanks_of_any_width(rows),
        None => None,
    };
    let found = rows[odd_row].width;
    with_blanks.ok_or(TextFault::RowLength { found, width }.at(row_lines[odd_row]))
}

/// Whether rows that line up with their spaces as gaps would also line up, to another width, with them as cells.
fn could_be_wider_with_blanks(rows: &[RowCells]) -> bool {
    let first = &rows[0];
    let may_have_blanks =
        first.spaced.contains(&' ') && lacks_zero(rows.iter().flat_map(RowCells::symbols));
    may_have_blanks
        && with_blanks_of_any_width(rows).is_some_and(|other| other.width != first.width)
}

fn with_blanks_of_width(rows: &[RowCells], width: usize) -> Option<LinedUp> {
    Spacing::all().find_map(|spacing| spacing.read(rows, width))
}

fn with_blanks_of_any_width(rows: &[RowCells]) -> Option<LinedUp> {
    let length = rows[0].spaced.len();
    Spacing::all().find_map(|spacing| {
        let width = length.saturating_sub(spacing.first).div_ceil(spacing.step);
        spacing.read(rows, width)
    })
}

/// Where the cells stand among the characters of a row: at index `first`, and then at every `step` characters.
#[derive(Clone, Copy)]
struct Spacing {
    first: usize,
    step: usize,
}

impl Spacing {
    /// The widest spacing comes first, as rows that fit it also fit a narrower one, with blanks between.
    fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_STEP)
            .rev()
            .flat_map(|step| (0..step).map(move |first| Self { first, step }))
    }

    /// Returns `None` if a symbol stands between the columns, or if a row does not have `width` columns.
    fn read(self, rows: &[RowCells], width: usize) -> Option<LinedUp> {
        let mut cells = Vec::new();
        for row in rows {
            let in_columns = row.spaced.iter().skip(self.first).step_by(self.step);
            let symbols = in_columns.clone().filter(|&&symbol| symbol != ' ').count();
            if in_columns.len() != width || symbols != row.width {
                return None;
            }
            cells.extend(in_columns.map(|&symbol| if symbol == ' ' { BLANK } else { symbol }));
        }
        Some(LinedUp { width, cells })
    }
}
