//! Makes a sheet of the rows that were gathered. It takes off their labels, and has `spacing` line them up.

use super::cells::RowCells;
use super::error::{TextError, TextFault};
use super::labels::{ColumnLabels, LabelledRow, MAX_IN_CORNER, are_in_order};
use super::line::TextRow;
use super::rectangle::TextSheet;
use super::spacing::{LinedUp, line_up};
use super::symbols::{extend_alphabet, number};
use crate::model::{Grid, Shape, Spec};

/// The column labels that were found above the rows.
#[derive(Clone, Copy)]
struct LabelLine {
    columns: usize,
    line: usize,
}

impl LabelLine {
    fn new(labels: ColumnLabels, row: &TextRow) -> Self {
        Self {
            columns: labels.columns,
            line: row.line,
        }
    }
}

/// The rows of one sheet, still with their labels.
#[derive(Default)]
pub struct RowTable {
    pub rows: Vec<TextRow>,
    label_line: Option<LabelLine>,
}

impl RowTable {
    /// Adds a row, unless it is the column labels or a line under them.
    pub fn push(&mut self, row: TextRow) {
        if self.label_line.is_none() {
            self.find_column_labels_above(&row);
        }
        if self.rows.is_empty() {
            if let Some(labels) = row.column_labels()
                && !labels.could_be_row
            {
                self.label_line = Some(LabelLine::new(labels, &row));
                return;
            }
            if self.label_line.is_some() && is_unbroken_dashes(&row) {
                return;
            }
        }
        self.rows.push(row);
    }

    /// Column labels such as `0 1 2` pass for the first row, until the next line shows that rows have labels too.
    fn find_column_labels_above(&mut self, next: &TextRow) {
        let [first] = &self.rows[..] else {
            return;
        };
        let Some(labels) = first.column_labels() else {
            return;
        };
        let differs_from_first = next.width > first.width || next.cells.is_err();
        if differs_from_first && next.could_have_label() {
            self.label_line = Some(LabelLine::new(labels, first));
            self.rows.clear();
        }
    }

    /// `line` is that of the header, or else of the first row.
    pub fn into_sheet(self, header: Option<Spec>, line: usize) -> Result<TextSheet, TextError> {
        let row_lines: Vec<usize> = self.rows.iter().map(|row| row.line).collect();
        let label_line = self.label_line;
        let labelled_width = label_line.map(|labels| labels.columns);
        let stated_width = header.map(Spec::width).or(labelled_width);
        let rows = self.without_labels(stated_width)?;
        if let Some(spec) = header
            && spec.tiling().shape == Shape::Hexagon
        {
            refuse_blanks(&rows, spec.width(), &row_lines)?;
        }
        let LinedUp { width, cells } = line_up(&rows, stated_width, &row_lines)?;
        if let Some(labels) = label_line
            && labels.columns != width
        {
            let found = labels.columns;
            return Err(TextFault::ColumnLabels { found, width }.at(labels.line));
        }
        let grid = header.map_or(Grid::classic(width, rows.len()), Spec::grid);
        Spec::of_grid(grid, 0).map_err(|error| TextFault::from(error).at(line))?;
        let mut alphabet = Vec::new();
        extend_alphabet(&mut alphabet, cells.iter().copied());
        let sheet = TextSheet {
            line,
            header,
            grid,
            cells,
            alphabet,
            row_lines,
        };
        refuse_numbers_too_high(&sheet)?;
        Ok(sheet)
    }

    /// Returns the cells of each row. `stated_width` comes from the header or the column labels, if there are any.
    fn without_labels(self, stated_width: Option<usize>) -> Result<Vec<RowCells>, TextError> {
        let Some(labelled) = self.labelled(stated_width) else {
            return self
                .rows
                .into_iter()
                .map(|row| row.cells.map_err(|fault| fault.at(row.line)))
                .collect();
        };
        // The label may be repeated at the end of each row. But if there is only one row, that is
        // likelier to be chance.
        let between_labels: Option<Vec<&str>> =
            labelled.iter().map(|row| row.between_labels).collect();
        let texts = match between_labels {
            Some(texts) if texts.len() > 1 => texts,
            _ => labelled.iter().map(|row| row.cells).collect(),
        };
        let mut rows = Vec::new();
        for (text, row) in texts.into_iter().zip(&self.rows) {
            rows.push(RowCells::read(text, row.shape).map_err(|fault| fault.at(row.line))?);
        }
        Ok(rows)
    }

    /// Splits each row from its label. Returns `None` unless every row has a label and those are in order. It also does
    /// if they could be cells.
    fn labelled(&self, stated_width: Option<usize>) -> Option<Vec<LabelledRow<'_>>> {
        let labelled: Vec<LabelledRow> = self
            .rows
            .iter()
            .map(|row| LabelledRow::read(&row.text))
            .collect::<Option<_>>()?;
        let labels: Vec<usize> = labelled.iter().map(|row| row.label).collect();
        if !are_in_order(&labels) {
            return None;
        }
        // A row fits unchanged if it makes sense with its label taken for a cell.
        let fits_unchanged = |row: &TextRow| match stated_width {
            Some(width) if self.label_line.is_some() => row.width == width,
            Some(width) => row.width <= width,
            // The labels count up, so as a column of cells they would have their greatest number in a corner. Of that
            // corner's three neighbours, one would be the open cell of the label before, so it could show 2 at most.
            None => labels.iter().all(|&label| label <= MAX_IN_CORNER),
        };
        if self
            .rows
            .iter()
            .all(|row| row.cells.is_ok() && fits_unchanged(row))
        {
            return None;
        }
        Some(labelled)
    }
}

/// People indent the odd rows of hexagons, so there a space cannot be trusted to be a cell.
fn refuse_blanks(rows: &[RowCells], width: usize, row_lines: &[usize]) -> Result<(), TextError> {
    for (row, &line) in rows.iter().zip(row_lines) {
        if row.width != width {
            let found = row.width;
            return Err(TextFault::RowLength { found, width }.at(line));
        }
    }
    Ok(())
}

fn refuse_numbers_too_high(sheet: &TextSheet) -> Result<(), TextError> {
    let neighbours = sheet.grid.shape().neighbour_count();
    for &symbol in &sheet.alphabet {
        if let Some(shown) = number(symbol)
            && usize::from(shown) > neighbours
        {
            let fault = TextFault::NumberTooHigh { shown, neighbours };
            return Err(fault.at(sheet.line_of_symbol(symbol)));
        }
    }
    Ok(())
}

/// Whether the row is a line such as `-----`, rather than dashes with spaces between them.
///
/// A row's `doubt` is `#` if it may be a comment, and a dash or a blank if it may be a mere line.
fn is_unbroken_dashes(row: &TextRow) -> bool {
    row.doubt.is_some_and(|symbol| symbol != '#') && row.text.contains("--")
}
