//! What boards and positions share as text: a `WxHxM` header and rows of cells, as people type them.

use crate::model::{Grid, Spec, SpecError};
use std::borrow::Cow;

/// What a spreadsheet puts between cells, besides tabs.
const SEPARATORS: [char; 2] = [',', ';'];
const TIMES: [char; 3] = ['x', 'X', '×'];
/// In bytes. The widest row is far shorter, however its cells are spaced.
const MAX_LINE: usize = 1 << 20;

/// Why a board or a position could not be read, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct TextError {
    line: usize,
    fault: Fault,
}

impl TextError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("{found:?} is not a cell: use {help}")]
    Character { found: char, help: &'static str },
    #[error("the row is {found} wide, where {width} is expected")]
    RowLength { found: usize, width: usize },
    #[error("the rows end after {found}, but the header says {height}")]
    TooFewRows { found: usize, height: usize },
    #[error("a row too many: the header says {0}")]
    TooManyRows(usize),
    #[error("a row of cells stands above the header")]
    RowAboveHeader,
    #[error("rows need a header such as 30x16x99 above them, to give the number of mines")]
    NoHeader,
    #[error("a header has the width, the height and the mines, and nothing else, as in 30x16x99")]
    BadHeader,
    #[error("it is too long for a row, which has at most {} cells", Spec::MAX_SIDE)]
    LongLine,
    #[error("the header says {stated} mines, but the rows hold {found}")]
    MineCount { stated: usize, found: usize },
    #[error("no {0} was found")]
    Nothing(&'static str),
    #[error("a second {0} starts here, and only one can be opened")]
    Second(&'static str),
}

impl Fault {
    pub fn at(self, line: usize) -> TextError {
        TextError { line, fault: self }
    }
}

/// How one kind of sheet differs from the other.
pub struct Dialect {
    pub noun: &'static str,
    /// The characters of a row, in upper case.
    pub cells: &'static str,
    pub help: &'static str,
    pub needs_header: bool,
    pub has_remarks: bool,
}

impl Dialect {
    fn is_cell(&self, character: char) -> bool {
        self.cells.bytes().any(|cell| char::from(cell) == character.to_ascii_uppercase())
    }

    pub fn cells_in(&self, text: &str) -> usize {
        text.chars().filter(|&character| self.is_cell(character)).count()
    }

    /// The first character that keeps `text` from being a row.
    fn stray_in(&self, text: &str) -> Option<char> {
        text.chars().find(|&character| !self.is_cell(character) && !character.is_whitespace())
    }
}

/// One header and its rows.
pub struct Sheet {
    pub line: usize,
    pub header: Option<Spec>,
    pub grid: Grid,
    pub cells: Vec<u8>,
}

/// Takes a line at a time, and hands a sheet over as soon as its last row is in.
pub struct SheetReader {
    dialect: &'static Dialect,
    line: usize,
    open: Option<Sheet>,
    /// The height of the last sheet, if it had a header: a further row without one is a row too many.
    ended: Option<usize>,
    /// Text is a title only if a header follows. Otherwise it was a mistyped row, and this is its error.
    unless_title: Option<TextError>,
    /// The width of the line before, if that was a row or mostly like one.
    width_above: Option<usize>,
    found_any: bool,
}

impl SheetReader {
    pub fn new(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            line: 0,
            open: None,
            ended: None,
            unless_title: None,
            width_above: None,
            found_any: false,
        }
    }

    pub fn feed(&mut self, text: &str) -> Result<Option<Sheet>, TextError> {
        self.line += 1;
        let text = content(text);
        let sheet = match text.as_deref() {
            None => None,
            Some("") => self.blank_line()?,
            Some(text) if text.len() > MAX_LINE => return Err(Fault::LongLine.at(self.line)),
            Some(text) => self.filled_line(text)?,
        };
        self.found_any |= sheet.is_some();
        Ok(sheet)
    }

    /// Call at the end of the text.
    pub fn finish(mut self) -> Result<Option<Sheet>, TextError> {
        let last = self.close()?;
        let found_any = self.found_any || last.is_some();
        match self.unless_title {
            Some(error) if error.fault == Fault::BadHeader || !(found_any && self.dialect.has_remarks) => {
                Err(error)
            }
            _ if !found_any => Err(Fault::Nothing(self.dialect.noun).at(self.line.max(1))),
            _ => Ok(last),
        }
    }

    fn blank_line(&mut self) -> Result<Option<Sheet>, TextError> {
        self.width_above = None;
        if self.open.as_ref().is_some_and(|sheet| sheet.cells.is_empty()) {
            return Ok(None);
        }
        self.close()
    }

    fn close(&mut self) -> Result<Option<Sheet>, TextError> {
        match self.open.take() {
            Some(Sheet { header: Some(spec), grid, .. }) => {
                Err(Fault::TooFewRows { found: grid.height, height: spec.height() }.at(self.line))
            }
            headerless => Ok(headerless),
        }
    }

    fn filled_line(&mut self, text: &str) -> Result<Option<Sheet>, TextError> {
        let line = self.line;
        if let Some([width, height, mines]) = header(text) {
            if let Some(sheet) = self.close()? {
                return Err(Fault::RowAboveHeader.at(sheet.line));
            }
            let spec = Spec::new(width, height, mines).map_err(|error| Fault::from(error).at(line))?;
            self.open =
                Some(Sheet { line, header: Some(spec), grid: Grid { width, height: 0 }, cells: Vec::new() });
            self.unless_title = None;
            return Ok(None);
        }
        if let Some(found) = self.dialect.stray_in(text) {
            return self.prose(text, found).map(|()| None);
        }
        if self.open.is_none() {
            self.open = Some(self.headerless_sheet()?);
        }
        self.row(text).map_err(|fault| fault.at(line))
    }

    /// Passes over a title or a remark, unless it is plainly a row with a slip in it.
    fn prose(&mut self, text: &str, found: char) -> Result<(), TextError> {
        let error = Fault::Character { found, help: self.dialect.help }.at(self.line);
        let width = text.chars().filter(|character| !character.is_whitespace()).count();
        let as_row = (2 * self.dialect.cells_in(text) >= width).then_some(width);
        let above = std::mem::replace(&mut self.width_above, as_row);
        if self.open.is_some() || (as_row.is_some() && as_row == above) {
            return Err(self.unless_title.take_if(|first| first.line + 1 == self.line).unwrap_or(error));
        }
        if resembles_header(text) {
            self.unless_title = Some(Fault::BadHeader.at(self.line));
        }
        self.unless_title.get_or_insert(error);
        Ok(())
    }

    fn headerless_sheet(&mut self) -> Result<Sheet, TextError> {
        let line = self.line;
        match (self.ended, self.unless_title.take()) {
            (_, Some(error)) if error.fault == Fault::BadHeader => Err(error),
            (Some(height), _) => Err(Fault::TooManyRows(height).at(line)),
            _ if self.dialect.needs_header => Err(Fault::NoHeader.at(line)),
            (None, Some(mistyped_row)) => Err(mistyped_row),
            (None, None) => {
                Ok(Sheet { line, header: None, grid: Grid { width: 0, height: 0 }, cells: Vec::new() })
            }
        }
    }

    fn row(&mut self, text: &str) -> Result<Option<Sheet>, Fault> {
        let sheet = self.open.as_mut().expect("a sheet is open");
        let row = text.bytes().filter(u8::is_ascii_graphic);
        let found = row.clone().count();
        if sheet.grid.width == 0 {
            sheet.grid.width = found;
        }
        let width = sheet.grid.width;
        if found != width {
            return Err(Fault::RowLength { found, width });
        }
        self.width_above = Some(width);
        sheet.grid.height += 1;
        let height = sheet.grid.height;
        Spec::new(width, height, 0)?;
        sheet.cells.extend(row);
        let complete = self.open.take_if(|sheet| sheet.header.is_some_and(|spec| spec.height() == height));
        self.ended = complete.as_ref().map(|_| height);
        Ok(complete)
    }
}

/// A line without the space round it, or `None` for a comment or a Markdown fence.
pub fn content(line: &str) -> Option<Cow<'_, str>> {
    let text = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}'));
    (!text.starts_with('#') && !text.starts_with("```")).then(|| as_typed(text))
}

/// Takes out a spreadsheet's separators, and the ellipsis that a word processor makes of three dots.
fn as_typed(line: &str) -> Cow<'_, str> {
    if line.is_empty() || line.len() > MAX_LINE {
        return line.into();
    }
    let unpadded = line.trim_end_matches(SEPARATORS);
    // An empty field could stand for any cell, so its row keeps the separators and is refused.
    if line.split(SEPARATORS).all(|field| field.trim().chars().count() == 1) && line.contains(SEPARATORS) {
        line.replace(SEPARATORS, "").into()
    } else if header(unpadded).is_some() {
        unpadded.into()
    } else if line.contains('…') {
        line.replace('…', "...").into()
    } else {
        line.into()
    }
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The three numbers of a header. One too long for a `usize` is simply past every limit.
pub fn header(text: &str) -> Option<[usize; 3]> {
    // The game itself prints a board's size as 30x16/99.
    let (size, mines) = text.rsplit_once(['x', 'X', '×', '/'])?;
    let mut numbers = size.split(TIMES).chain([mines]).map(str::trim).map(|digits| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    });
    let three = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(three)
}

/// Numbers with an x among them, such as a size with no count of mines.
fn resembles_header(text: &str) -> bool {
    let text = text.split('#').next().unwrap_or(text);
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.contains(TIMES)
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == '/' || TIMES.contains(&c))
}

/// The only sheet of a text.
pub fn read_one(text: &str, dialect: &'static Dialect) -> Result<Sheet, TextError> {
    let mut reader = SheetReader::new(dialect);
    let mut only = None;
    let mut keep = |sheet: Option<Sheet>| match sheet {
        Some(second) if only.is_some() => Err(Fault::Second(dialect.noun).at(second.line)),
        sheet => {
            only = only.take().or(sheet);
            Ok(())
        }
    };
    for line in lines(text) {
        keep(reader.feed(line)?)?;
    }
    keep(reader.finish()?)?;
    Ok(only.expect("finish fails where there was no sheet"))
}

/// Writes a header, and rows of the characters in `cells`.
pub fn write(
    out: &mut impl std::fmt::Write,
    spec: Spec,
    mut cells: impl Iterator<Item = char>,
) -> std::fmt::Result {
    writeln!(out, "{}x{}x{}", spec.width(), spec.height(), spec.mines())?;
    (0..spec.height())
        .try_for_each(|_| writeln!(out, "{}", cells.by_ref().take(spec.width()).collect::<String>()))
}
