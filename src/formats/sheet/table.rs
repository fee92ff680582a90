//! Makes a rectangle of rows: takes off their labels, and tells blank cells from gaps.

use super::cells::Cells;
use super::labels::{Labelled, Ruler, are_in_order};
use super::line::Row;
use super::symbols::{BLANK, extend_alphabet, number};
use super::{Fault, Sheet, TextError};
use crate::model::{Grid, Spec};

/// The most characters from one cell to the next, where blanks are cells.
const MAX_PITCH: usize = 4;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The column labels, and their line.
    ruler: Option<(Ruler, usize)>,
}

impl Table {
    /// Adds a row, or takes it for the column labels.
    pub fn push(&mut self, row: Row) {
        if self.ruler.is_none() {
            self.find_ruler_above(&row);
        }
        if self.rows.is_empty()
            && let Some(ruler) = row.ruler().filter(|ruler| !ruler.could_be_row)
        {
            self.ruler = Some((ruler, row.line));
            return;
        }
        let underlines_ruler =
            self.ruler.is_some() && self.rows.is_empty() && is_unbroken_dashes(&row);
        if !underlines_ruler {
            self.rows.push(row);
        }
    }

    /// Column labels such as `0 1 2` pass for a row, until the next one shows a label of its own.
    fn find_ruler_above(&mut self, next: &Row) {
        if let [first] = &self.rows[..]
            && let Some(ruler) = first.ruler()
            && (next.width > first.width || next.cells.is_err())
            && next.could_have_label()
        {
            self.ruler = Some((ruler, first.line));
            self.rows.clear();
        }
    }

    /// `line` is that of the header, or else of the first row.
    pub fn into_sheet(self, header: Option<Spec>, line: usize) -> Result<Sheet, TextError> {
        let row_lines: Vec<usize> = self.rows.iter().map(|row| row.line).collect();
        let ruler = self.ruler;
        let stated_width = header
            .map(Spec::width)
            .or(ruler.map(|(ruler, _)| ruler.columns));
        let rows = self.without_labels(stated_width)?;
        let (width, cells) = line_up(&rows, stated_width, &row_lines)?;
        if let Some((ruler, line)) = ruler.filter(|(ruler, _)| ruler.columns != width) {
            return Err(Fault::ColumnLabels {
                found: ruler.columns,
                width,
            }
            .at(line));
        }
        let grid = Grid {
            width,
            height: rows.len(),
        };
        Spec::new(grid.width, grid.height, 0).map_err(|error| Fault::from(error).at(line))?;
        let mut alphabet = Vec::new();
        extend_alphabet(&mut alphabet, cells.iter().copied());
        Ok(Sheet {
            line,
            header,
            grid,
            cells,
            alphabet,
            row_lines,
        })
    }

    fn without_labels(self, stated_width: Option<usize>) -> Result<Vec<Cells>, TextError> {
        let Some(labelled) = self.labelled(stated_width) else {
            return self
                .rows
                .into_iter()
                .map(|row| row.cells.map_err(|fault| fault.at(row.line)))
                .collect();
        };
        let between_labels: Option<Vec<&str>> =
            labelled.iter().map(|row| row.between_labels).collect();
        // In a single row, a last cell that matches the label is chance.
        let texts = between_labels
            .filter(|texts| texts.len() > 1)
            .unwrap_or_else(|| labelled.iter().map(|row| row.cells).collect());
        let read =
            |(text, row): (&str, &Row)| Cells::read(text).map_err(|fault| fault.at(row.line));
        texts.into_iter().zip(&self.rows).map(read).collect()
    }

    /// The rows without their labels, if each has one that cannot be a cell.
    fn labelled(&self, stated_width: Option<usize>) -> Option<Vec<Labelled<'_>>> {
        let labelled: Vec<Labelled> = self
            .rows
            .iter()
            .map(|row| Labelled::read(&row.text))
            .collect::<Option<_>>()?;
        let labels: Vec<usize> = labelled.iter().map(|row| row.label).collect();
        let fits_as_it_is = |row: &Row| match stated_width {
            Some(width) if self.ruler.is_some() => row.cells.is_ok() && row.width == width,
            Some(width) => row.cells.is_ok() && row.width <= width,
            // A column of numbers along the edge cannot end in more than 2.
            None => row.cells.is_ok() && labels.len() <= 3 && !labels.contains(&3),
        };
        (are_in_order(&labels) && !self.rows.iter().all(fits_as_it_is)).then_some(labelled)
    }
}

fn is_unbroken_dashes(row: &Row) -> bool {
    row.doubt.is_some_and(|symbol| symbol != '#') && row.text.contains("--")
}

/// Whether the symbols are numbers and mines with nothing for a zero, so that a space may be one.
pub fn lacks_zero(symbols: impl Iterator<Item = char>) -> bool {
    let mut alphabet = Vec::new();
    extend_alphabet(&mut alphabet, symbols);
    let signs = alphabet
        .iter()
        .filter(|&&symbol| number(symbol).is_none())
        .count();
    signs == 1 && alphabet.len() > 1 && !alphabet.contains(&'0')
}

/// The width, and the cells in reading order.
fn line_up(
    rows: &[Cells],
    stated_width: Option<usize>,
    row_lines: &[usize],
) -> Result<(usize, Vec<char>), TextError> {
    let width = stated_width.unwrap_or(rows[0].width);
    let symbols = || rows.iter().flat_map(Cells::symbols);
    let Some(odd_row) = rows.iter().position(|row| row.width != width) else {
        let could_be_wider = stated_width.is_none()
            && rows[0].spaced.contains(&' ')
            && lacks_zero(symbols())
            && with_blanks_of_any_width(rows).is_some_and(|(other, _)| other != width);
        if could_be_wider {
            return Err(Fault::BlankOrGap.at(row_lines[0]));
        }
        return Ok((width, symbols().collect()));
    };
    let with_blanks = match stated_width {
        Some(width) => with_blanks_of_width(rows, width),
        None if lacks_zero(symbols()) => with_blanks_of_any_width(rows),
        None => None,
    };
    with_blanks.ok_or_else(|| {
        Fault::RowLength {
            found: rows[odd_row].width,
            width,
        }
        .at(row_lines[odd_row])
    })
}

/// Where cells stand among the characters of a row.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    pitch: usize,
}

impl Columns {
    /// The cells of all rows with the spaces among them as blanks. `None` if a symbol stands between
    /// the columns, or a row does not have `width` of them.
    fn read(self, rows: &[Cells], width: usize) -> Option<(usize, Vec<char>)> {
        let mut cells = Vec::new();
        for row in rows {
            let in_columns = row.spaced.iter().skip(self.first).step_by(self.pitch);
            let symbols = in_columns.clone().filter(|&&symbol| symbol != ' ').count();
            if in_columns.len() != width || symbols != row.width {
                return None;
            }
            cells.extend(in_columns.map(|&symbol| if symbol == ' ' { BLANK } else { symbol }));
        }
        Some((width, cells))
    }

    /// The widest spacing comes first, as rows that fit it also fit a narrower one, with blanks between.
    fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_PITCH)
            .rev()
            .flat_map(|pitch| (0..pitch).map(move |first| Self { first, pitch }))
    }
}

fn with_blanks_of_width(rows: &[Cells], width: usize) -> Option<(usize, Vec<char>)> {
    Columns::all().find_map(|columns| columns.read(rows, width))
}

fn with_blanks_of_any_width(rows: &[Cells]) -> Option<(usize, Vec<char>)> {
    let length = rows[0].spaced.len();
    Columns::all().find_map(|columns| {
        let width = length.saturating_sub(columns.first).div_ceil(columns.pitch);
        columns.read(rows, width)
    })
}
