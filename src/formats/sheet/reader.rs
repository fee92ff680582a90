//! Finds the sheets that have headers in a text, a line at a time. A *sheet* is the rows of one board or position.
//!
//! Between sheets there may be titles and remarks, which are passed over. A line there that could
//! be a row is a *stray*. It gives an error if it is surely a row, since that shows a missing header
//! or a row too many.

use super::cells::rows_in;
use super::error::{TextError, TextFault, Wanted};
use super::headed::HeadedRows;
use super::header::{Header, resembles_header};
use super::line::{MAX_LINE_BYTES, TextLine, TextRow};
use super::plain_text::lines;
use super::rectangle::TextSheet;
use super::symbols::{BLANK, OWN_BOARD, OWN_POSITION};
use crate::model::{Grid, Shape};
use std::collections::VecDeque;

/// This word names one of the solver's patterns as well as a shape. So on its own it is a likely title for a position
/// on squares.
const PATTERN_NAME: &str = "triangle";

#[derive(Default)]
enum ReaderState {
    /// No sheet has begun, or the last one is complete.
    #[default]
    Between,
    /// A header has come, but not yet all its rows.
    Reading(HeadedRows),
    /// The rest of a faulty sheet is passed over, so that it gives only one error. That ends at a header,
    /// or at a gap once the rows that were due have come.
    Skipping { rows_due: usize },
}

/// What is remembered of the last sheet, by which a row too many is recognised.
struct LastSheet {
    grid: Grid,
    alphabet: Vec<char>,
}

/// Takes a text a line at a time, and hands over each sheet as soon as its last row is in, or an error in its place.
#[derive(Default)]
pub struct SheetReader {
    /// The number of the line that was fed last, counted from 1.
    line: usize,
    state: ReaderState,
    /// The sheets and errors that have not been handed over yet.
    found: VecDeque<Result<TextSheet, TextError>>,
    /// Whether a sheet or an error has been reported.
    has_found_any: bool,
    last_sheet: Option<LastSheet>,
    /// The latest line between sheets that looks like a row, but may be a title or a remark.
    stray: Option<TextRow>,
    /// The stray line above the present header, until the rows show whether it is like them.
    title: Option<TextRow>,
    /// The error for a line such as `30x16`. That is a title if a header follows, and otherwise a mistyped header.
    bad_header: Option<TextError>,
    /// The shape that the latest header named.
    shape: Shape,
}

impl SheetReader {
    /// Takes the next line, and gives what that line completes.
    pub fn feed(&mut self, text: &str) -> impl Iterator<Item = Result<TextSheet, TextError>> {
        self.line += 1;
        if text.len() <= MAX_LINE_BYTES {
            for row in rows_in(text) {
                self.read(row);
            }
        } else if !text.starts_with('#') {
            self.fail(TextFault::LongLine.at(self.line));
        }
        self.found.drain(..)
    }

    /// Ends the text. It is an error if a sheet is incomplete, if a mistyped header is left over, or if the text gave
    /// neither a sheet nor an error. `wanted` only chooses the words of the error.
    pub fn finish(self, wanted: Wanted) -> Result<(), TextError> {
        if let ReaderState::Reading(rows) = self.state {
            return Err(rows.too_few_rows_error(self.line).on(self.shape));
        }
        if let Some(error) = self.bad_header {
            return Err(error);
        }
        if self.has_found_any {
            return Ok(());
        }
        match &self.stray {
            Some(row) => Err(self.stray_error(row)),
            None => Err(TextFault::Nothing(wanted).at(self.line.max(1))),
        }
    }

    fn read(&mut self, text: &str) {
        match TextLine::read(text, self.line, self.shape) {
            TextLine::Decoration => {}
            TextLine::Gap => self.read_gap(),
            TextLine::Prose(fault) => {
                if matches!(self.state, ReaderState::Reading(_)) {
                    self.fail(fault.at(self.line));
                }
            }
            TextLine::HeaderWithWords(header) => self.begin_sheet(&header),
            TextLine::FaultyHeader(fault) => self.read_faulty_header(text, fault),
            TextLine::Row(row) => self.read_row(row),
        }
    }

    fn read_faulty_header(&mut self, text: &str, fault: TextFault) {
        let error = fault.at(self.line);
        if matches!(self.state, ReaderState::Reading(_)) {
            self.fail(error);
        } else if !text.trim().eq_ignore_ascii_case(PATTERN_NAME) {
            self.state = ReaderState::Between;
            self.bad_header = Some(error);
        }
    }

    fn read_gap(&mut self) {
        match &self.state {
            ReaderState::Reading(sheet) if !sheet.is_empty() => self.cut_short(),
            ReaderState::Skipping { rows_due: 0 } => self.state = ReaderState::Between,
            ReaderState::Between | ReaderState::Reading(_) | ReaderState::Skipping { .. } => {}
        }
    }

    fn read_row(&mut self, row: TextRow) {
        let is_cells =
            matches!(&self.state, ReaderState::Reading(sheet) if sheet.takes_for_row(&row));
        if !is_cells && let Some(header) = row.header() {
            self.begin_sheet(&header);
            return;
        }
        let is_spaces = row.text.trim().is_empty();
        match &mut self.state {
            ReaderState::Reading(sheet) => match sheet.push(row) {
                Err(error) => self.fail(error),
                Ok(()) if sheet.missing_rows() == 0 => self.complete_sheet(),
                Ok(()) => {}
            },
            _ if is_spaces => self.read_gap(),
            ReaderState::Skipping { rows_due } => *rows_due = rows_due.saturating_sub(1),
            ReaderState::Between => self.read_stray(row),
        }
    }

    fn begin_sheet(&mut self, header: &Header) {
        self.cut_short();
        self.title = self.stray.take();
        self.last_sheet = None;
        self.shape = header.tiling().shape;
        self.state = ReaderState::Between;
        // A title may name the shape as well as the header, but not in its place.
        if let Some(error) = self.bad_header.take()
            && *error.fault() == TextFault::ShapeOutsideHeader
            && header.tiling().is_classic()
        {
            self.fail(error);
            return;
        }
        match header.to_spec() {
            Ok(spec) => self.state = ReaderState::Reading(HeadedRows::new(spec, self.line)),
            Err(error) => self.fail(TextFault::from(error).at(self.line)),
        }
    }

    fn complete_sheet(&mut self) {
        let ReaderState::Reading(rows) = std::mem::take(&mut self.state) else {
            return;
        };
        match rows.into_sheet() {
            Ok(sheet) => {
                if let Some(title) = self.title.take()
                    && could_be_row_of(&title, &sheet)
                {
                    self.report(Err(TextFault::RowAboveHeader.at(title.line)));
                }
                self.last_sheet = Some(LastSheet {
                    grid: sheet.grid,
                    alphabet: sheet.alphabet.clone(),
                });
                self.report(Ok(sheet));
            }
            Err(error) => self.fail(error),
        }
    }

    /// If a sheet is being read, this ends it with the error that it has too few rows.
    fn cut_short(&mut self) {
        if let ReaderState::Reading(sheet) = std::mem::take(&mut self.state) {
            self.state = ReaderState::Skipping {
                rows_due: sheet.missing_rows(),
            };
            self.report(Err(sheet.too_few_rows_error(self.line)));
        }
    }

    /// A line between sheets is a title or a remark, unless it could be a row.
    fn read_stray(&mut self, row: TextRow) {
        let is_remark = row.is_phrase() || !row.is_mostly_cells();
        if is_remark || row.is_surely_column_labels() {
            return;
        }
        if self.continues_last_sheet(&row) && !self.could_be_title(&row) {
            self.fail(self.stray_error(&row));
            return;
        }
        if resembles_header(&row.text) && self.bad_header.is_none() {
            self.bad_header = Some(TextFault::BadHeader.at(row.line));
            return;
        }
        if may_be_comment(&row) {
            return;
        }
        match self.stray.take() {
            Some(above) if is_pair_of_rows(&above, &row) => {
                self.fail(self.stray_error(&above));
            }
            _ if is_plainly_row(&row) => self.fail(self.stray_error(&row)),
            _ => self.stray = Some(row),
        }
    }

    /// Whether the line is written like the rows of the last sheet.
    fn continues_last_sheet(&self, row: &TextRow) -> bool {
        let Some(LastSheet { grid, alphabet }) = &self.last_sheet else {
            return false;
        };
        let has_known_symbol = row.doubt.is_none_or(|symbol| alphabet.contains(&symbol));
        let is_labelled_row = row.width > grid.width && row.could_have_label();
        let fits_with_spaces = row.width < grid.width && row.spaced_width() >= grid.width;
        let is_row_with_blanks = row.cells.is_ok() && fits_with_spaces && alphabet.contains(&BLANK);
        let has_fitting_width = row.width == grid.width || is_labelled_row || is_row_with_blanks;
        has_known_symbol && has_fitting_width
    }

    /// Whether a line such as `30x16` has an x that the last sheet did not use.
    fn could_be_title(&self, row: &TextRow) -> bool {
        let uses_x =
            |last: &LastSheet| last.alphabet.contains(&'x') || last.alphabet.contains(&'X');
        resembles_header(&row.text) && !self.last_sheet.as_ref().is_some_and(uses_x)
    }

    /// The error for a row that stands outside any sheet.
    fn stray_error(&self, row: &TextRow) -> TextError {
        if let Some(error) = &self.bad_header {
            return error.clone();
        }
        let fault = match (&row.cells, &self.last_sheet) {
            (Err(fault), _) if !row.could_have_label() => fault.clone(),
            (_, Some(last)) if self.continues_last_sheet(row) => {
                TextFault::TooManyRows(last.grid.height)
            }
            _ => TextFault::NoHeader,
        };
        fault.at(row.line)
    }

    /// Reports an error, unless it is in a sheet that has had one already.
    fn fail(&mut self, error: TextError) {
        let rows_due = match &self.state {
            ReaderState::Skipping { .. } => return,
            ReaderState::Reading(sheet) => sheet.missing_rows() - 1,
            ReaderState::Between => 0,
        };
        self.state = ReaderState::Skipping { rows_due };
        self.stray = None;
        self.bad_header = None;
        self.report(Err(error));
    }

    fn report(&mut self, outcome: Result<TextSheet, TextError>) {
        self.has_found_any = true;
        self.found
            .push_back(outcome.map_err(|error| error.on(self.shape)));
    }
}

/// Whether a doubtful line is a comment or part of a frame. Rows with `#` for a cell have it among other cells.
fn may_be_comment(row: &TextRow) -> bool {
    let hashes = row.symbols().filter(|&symbol| symbol == '#').count();
    row.doubt.is_some() && !(2..row.width).contains(&hashes)
}

fn could_be_row_of(row: &TextRow, sheet: &TextSheet) -> bool {
    let belongs =
        |symbol: char| sheet.uses(symbol) || (symbol.is_ascii_digit() && sheet.has_numbers());
    row.cells.is_ok() && row.width == sheet.grid.width && row.symbols().all(belongs)
}

/// Whether two lines follow one another and are equally wide, as rows are and titles seldom are.
fn is_pair_of_rows(above: &TextRow, below: &TextRow) -> bool {
    let are_adjacent = above.line + 1 >= below.line;
    let match_with_spaces = above.spaced_width() == below.spaced_width() && below.cells.is_ok();
    are_adjacent && (above.width == below.width || match_with_spaces)
}

/// Whether the line is so typical of a row that it cannot be a title, whatever its width.
fn is_plainly_row(row: &TextRow) -> bool {
    let has = |symbols: &str| row.symbols().any(|symbol| symbols.contains(symbol));
    let has_only = |symbols: &str| row.symbols().all(|symbol| symbols.contains(symbol));
    let is_board_row = has("*") && has(".") && has_only(OWN_BOARD);
    let is_position_row = has("HF") && has_only(OWN_POSITION);
    let has_numbers_and_covers =
        has("12345678") && row.symbols().filter(|&symbol| symbol == '#').count() > 1;
    is_board_row || is_position_row || (has_numbers_and_covers && row.doubt.is_none())
}

/// Returns the only sheet of a text, which must have a header. `wanted` only chooses the words of an error.
pub fn read_headed(text: &str, wanted: Wanted) -> Result<TextSheet, TextError> {
    let mut reader = SheetReader::default();
    let mut only = None;
    for line in lines(text) {
        for sheet in reader.feed(line) {
            let sheet = sheet?;
            if only.is_some() {
                return Err(TextFault::Second(wanted).at(sheet.line));
            }
            only = Some(sheet);
        }
    }
    reader.finish(wanted)?;
    Ok(only.expect("finish fails if there was no sheet"))
}
