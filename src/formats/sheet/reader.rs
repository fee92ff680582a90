//! Finds the sheets that have headers in a text, a line at a time.

use super::cells::rows_in;
use super::headed::Headed;
use super::header::resembles_header;
use super::line::{Line, MAX_LINE, Row};
use super::symbols::{BLANK, OWN_BOARD, OWN_POSITION};
use super::{Fault, Sheet, TextError, lines};
use crate::model::{Grid, Spec};
use std::collections::VecDeque;

#[derive(Default)]
enum State {
    #[default]
    Between,
    Reading(Headed),
    /// The rest of a faulty sheet is passed over, so that it gives only one error. That ends at a header,
    /// or at a gap once the rows that were due have come.
    Skipping {
        rows_due: usize,
    },
}

/// Hands over each sheet as soon as its last row is in, or an error in its place.
#[derive(Default)]
pub struct SheetReader {
    line: usize,
    state: State,
    found: VecDeque<Result<Sheet, TextError>>,
    has_found_any: bool,
    /// The size and the symbols of the last sheet, by which a row too many is known.
    last_sheet: Option<(Grid, Vec<char>)>,
    /// The latest line between sheets that looks like a row, but may be a title or a remark.
    stray: Option<Row>,
    /// The stray line above the present header, until the rows show whether it is like them.
    title: Option<Row>,
    /// A line such as `30x16`, which is a title only if a header follows.
    bad_header: Option<usize>,
}

impl SheetReader {
    /// Takes the next line, and gives what that line completes.
    pub fn feed(&mut self, text: &str) -> impl Iterator<Item = Result<Sheet, TextError>> {
        self.line += 1;
        if text.len() <= MAX_LINE {
            for row in rows_in(text) {
                self.read(Line::read(row, self.line));
            }
        } else if !text.starts_with('#') {
            self.fail(Fault::LongLine.at(self.line));
        }
        self.found.drain(..)
    }

    /// What is wrong with the end of the text, if anything. `noun` names what was looked for.
    pub fn finish(self, noun: &'static str) -> Option<TextError> {
        if let State::Reading(sheet) = self.state {
            return Some(sheet.cut_short(self.line));
        }
        if let Some(line) = self.bad_header {
            return Some(Fault::BadHeader.at(line));
        }
        if self.has_found_any {
            return None;
        }
        Some(match &self.stray {
            Some(row) => self.stray_error(row),
            None => Fault::Nothing(noun).at(self.line.max(1)),
        })
    }

    fn read(&mut self, line: Line) {
        match line {
            Line::Decoration => {}
            Line::Gap => self.read_gap(),
            Line::Prose(fault) => {
                if matches!(self.state, State::Reading(_)) {
                    self.fail(fault.at(self.line));
                }
            }
            Line::Row(row) => self.read_row(row),
        }
    }

    fn read_gap(&mut self) {
        match &self.state {
            State::Reading(sheet) if !sheet.is_empty() => self.cut_short(),
            State::Skipping { rows_due: 0 } => self.state = State::Between,
            State::Between | State::Reading(_) | State::Skipping { .. } => {}
        }
    }

    fn read_row(&mut self, row: Row) {
        let is_cells = matches!(&self.state, State::Reading(sheet) if sheet.takes_for_row(&row));
        if let Some(numbers) = row.header().filter(|_| !is_cells) {
            return self.begin(numbers);
        }
        let is_spaces = row.text.trim().is_empty();
        match &mut self.state {
            State::Reading(sheet) => match sheet.push(row) {
                Err(error) => self.fail(error),
                Ok(()) if sheet.missing_rows() == 0 => self.complete(),
                Ok(()) => {}
            },
            _ if is_spaces => self.read_gap(),
            State::Skipping { rows_due } => *rows_due = rows_due.saturating_sub(1),
            State::Between => self.read_stray(row),
        }
    }

    fn begin(&mut self, [width, height, mines]: [usize; 3]) {
        self.cut_short();
        self.title = self.stray.take();
        self.bad_header = None;
        self.last_sheet = None;
        self.state = State::Between;
        match Spec::new(width, height, mines) {
            Ok(spec) => self.state = State::Reading(Headed::new(spec, self.line)),
            Err(error) => self.fail(Fault::from(error).at(self.line)),
        }
    }

    fn complete(&mut self) {
        let State::Reading(rows) = std::mem::take(&mut self.state) else {
            return;
        };
        match rows.into_sheet() {
            Ok(sheet) => {
                if let Some(title) = self
                    .title
                    .take()
                    .filter(|title| could_be_row_of(title, &sheet))
                {
                    self.report(Err(Fault::RowAboveHeader.at(title.line)));
                }
                self.last_sheet = Some((sheet.grid, sheet.alphabet.clone()));
                self.report(Ok(sheet));
            }
            Err(error) => self.fail(error),
        }
    }

    /// Ends the sheet that is being read, if there is one.
    fn cut_short(&mut self) {
        if let State::Reading(sheet) = std::mem::take(&mut self.state) {
            self.state = State::Skipping {
                rows_due: sheet.missing_rows(),
            };
            self.report(Err(sheet.cut_short(self.line)));
        }
    }

    /// A line between sheets is a title or a remark, unless it could be a row.
    fn read_stray(&mut self, row: Row) {
        let is_labels = row.ruler().is_some_and(|ruler| !ruler.could_be_row);
        if is_labels || row.is_phrase() || !row.is_mostly_cells() {
            return;
        }
        if self.continues_last_sheet(&row) && !self.could_be_title(&row) {
            return self.fail(self.stray_error(&row));
        }
        if resembles_header(&row.text) && self.bad_header.is_none() {
            self.bad_header = Some(row.line);
            return;
        }
        if may_be_comment(&row) {
            return;
        }
        match self.stray.take() {
            Some(above) if above.line + 1 >= row.line && is_pair_of_rows(&above, &row) => {
                self.fail(self.stray_error(&above));
            }
            _ if is_plainly_row(&row) => self.fail(self.stray_error(&row)),
            _ => self.stray = Some(row),
        }
    }

    fn continues_last_sheet(&self, row: &Row) -> bool {
        let Some((grid, alphabet)) = &self.last_sheet else {
            return false;
        };
        let has_known_symbol = row.doubt.is_none_or(|symbol| alphabet.contains(&symbol));
        let is_labelled_row = row.width > grid.width && row.could_have_label();
        let has_blanks =
            row.width < grid.width && row.spaced_width() >= grid.width && row.cells.is_ok();
        let is_row_with_blanks = has_blanks && alphabet.contains(&BLANK);
        has_known_symbol && (row.width == grid.width || is_labelled_row || is_row_with_blanks)
    }

    /// Whether a line such as `30x16` has an x that the last sheet did not use.
    fn could_be_title(&self, row: &Row) -> bool {
        let uses_x = |alphabet: &[char]| alphabet.contains(&'x') || alphabet.contains(&'X');
        resembles_header(&row.text)
            && !self
                .last_sheet
                .as_ref()
                .is_some_and(|(_, alphabet)| uses_x(alphabet))
    }

    fn stray_error(&self, row: &Row) -> TextError {
        if let Some(line) = self.bad_header {
            return Fault::BadHeader.at(line);
        }
        let fault = match (&row.cells, &self.last_sheet) {
            (Err(fault), _) if !row.could_have_label() => fault.clone(),
            (_, Some((grid, _))) if self.continues_last_sheet(row) => {
                Fault::TooManyRows(grid.height)
            }
            _ => Fault::NoHeader,
        };
        fault.at(row.line)
    }

    /// Reports an error, unless it is in a sheet that has had one already.
    fn fail(&mut self, error: TextError) {
        let rows_due = match &self.state {
            State::Skipping { .. } => return,
            State::Reading(sheet) => sheet.missing_rows() - 1,
            State::Between => 0,
        };
        self.state = State::Skipping { rows_due };
        self.stray = None;
        self.bad_header = None;
        self.report(Err(error));
    }

    fn report(&mut self, outcome: Result<Sheet, TextError>) {
        self.has_found_any = true;
        self.found.push_back(outcome);
    }
}

/// Whether a doubtful line is a comment or a rule. Rows with `#` for a cell have it among other cells.
fn may_be_comment(row: &Row) -> bool {
    let hashes = row.symbols().filter(|&symbol| symbol == '#').count();
    row.doubt.is_some() && !(2..row.width).contains(&hashes)
}

fn could_be_row_of(row: &Row, sheet: &Sheet) -> bool {
    let belongs =
        |symbol: char| sheet.uses(symbol) || (symbol.is_ascii_digit() && sheet.has_numbers());
    row.cells.is_ok() && row.width == sheet.grid.width && row.symbols().all(belongs)
}

fn is_pair_of_rows(above: &Row, below: &Row) -> bool {
    above.width == below.width
        || (above.spaced_width() == below.spaced_width() && below.cells.is_ok())
}

/// Whether no title looks like this, whatever its width.
fn is_plainly_row(row: &Row) -> bool {
    let has = |symbols: &str| row.symbols().any(|symbol| symbols.contains(symbol));
    let has_only = |symbols: &str| row.symbols().all(|symbol| symbols.contains(symbol));
    let is_board_row = has("*") && has(".") && has_only(OWN_BOARD);
    let is_position_row = has("HF") && has_only(OWN_POSITION);
    let has_numbers_and_covers =
        has("12345678") && row.symbols().filter(|&symbol| symbol == '#').count() > 1;
    is_board_row || is_position_row || (has_numbers_and_covers && row.doubt.is_none())
}

/// The only sheet of a text, which must have a header. `noun` names what is looked for.
pub fn read_headed(text: &str, noun: &'static str) -> Result<Sheet, TextError> {
    let mut reader = SheetReader::default();
    let mut only = None;
    for line in lines(text) {
        for sheet in reader.feed(line) {
            let sheet = sheet?;
            if only.is_some() {
                return Err(Fault::Second(noun).at(sheet.line));
            }
            only = Some(sheet);
        }
    }
    match reader.finish(noun) {
        Some(error) => Err(error),
        None => Ok(only.expect("finish fails where there was no sheet")),
    }
}
