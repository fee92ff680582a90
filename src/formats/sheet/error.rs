//! The error for a text that is no board or position.
//!
//! A *sign* is any symbol but a number, and a *reading* is one choice of what the signs of a text mean.

use super::symbols::{Meaning, SignMeaning, quoted};
use crate::catalogue::message;
use crate::model::{Point, Shape, Spec, SpecError};
use std::fmt;

/// Why a board or a position could not be read, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    line: usize,
    fault: TextFault,
    /// The shape of the text's cells, by which a message says what numbers there are.
    shape: Shape,
}

impl TextError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub(in crate::formats) fn fault(&self) -> &TextFault {
        &self.fault
    }

    /// The same error, for a text whose cells have this shape.
    pub(in crate::formats) fn on(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = self.fault.message(self.shape);
        f.write_str(&message!(
            "text-at-line",
            line = self.line,
            problem = problem
        ))
    }
}

impl std::error::Error for TextError {}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextFault {
    /// The size or the number of mines is not allowed.
    Spec(SpecError),
    /// A character is no cell.
    Character {
        found: char,
        expected: Expected,
    },
    /// This shortcode, such as `:smile:`, names no emoji that is known as a cell.
    Shortcode(String),
    /// Two symbols of a board would mean the same.
    Clash {
        found: char,
        other: char,
    },
    /// The rows make sense with either of two meanings for a symbol.
    Ambiguous {
        found: char,
        alternatives: Alternatives,
    },
    /// A cell of a board shows one number, and another is due if the signs mean what `reading` says.
    WrongNumber {
        cell: Point,
        shown: u8,
        due: usize,
        reading: Vec<SignMeaning>,
    },
    /// No mines fit a position's numbers if the signs mean what `reading` says. `contradiction` is
    /// the solver's message.
    NoLayout {
        reading: Vec<SignMeaning>,
        contradiction: String,
    },
    /// Nothing tells whether the spaces in the rows are cells.
    BlankOrGap,
    RowLength {
        found: usize,
        width: usize,
    },
    /// The column labels are not as many as the columns.
    ColumnLabels {
        found: usize,
        width: usize,
    },
    TooFewRows {
        found: usize,
        height: usize,
    },
    /// There are more rows than this height, which the header gives.
    TooManyRows(usize),
    /// A line above the header looks like a row.
    RowAboveHeader,
    NoHeader,
    /// Rows with no header have this symbol, which looks like a covered cell.
    PositionWithoutHeader(char),
    /// A line resembles a header, but is none.
    BadHeader,
    /// This word follows the numbers of a header, but names no tiling.
    NotAShape(String),
    /// A line names a tiling, but not after the numbers of a header.
    ShapeOutsideHeader,
    /// A cell shows more mines than any cell of its shape has neighbours.
    NumberTooHigh {
        shown: u8,
        neighbours: usize,
    },
    /// A line has more than `MAX_LINE_BYTES`, which is far more than any row needs.
    LongLine,
    /// The rows have `found` mines, but the text says that there are `stated`.
    MineCount {
        stated: usize,
        found: usize,
    },
    /// The text has no rows at all.
    Nothing(Wanted),
    /// The text has a second set of rows.
    Second(Wanted),
}

/// Which symbols were expected where some other character was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Board,
    Position,
    BoardOrPosition,
    SameAsOtherRows,
    MetasweeperBoard,
    MetasweeperPosition,
}

/// The two things that a symbol could mean. The first pair arises on a board, and the others in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternatives {
    MineOrSafe,
    CoveredOrMine,
    CoveredOrZero,
    MineOrZero,
}

/// What a text was searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Board,
    Position,
    BoardOrPosition,
}

impl From<SpecError> for TextFault {
    fn from(error: SpecError) -> Self {
        Self::Spec(error)
    }
}

impl TextFault {
    /// Makes the error for this fault on a line, which counts from 1.
    pub fn at(self, line: usize) -> TextError {
        TextError {
            line,
            fault: self,
            shape: Shape::Square,
        }
    }

    fn message(&self, shape: Shape) -> String {
        match *self {
            Self::Spec(ref error) => error.to_string(),
            Self::Character { found, expected } => not_a_cell_message(found, expected, shape),
            Self::Shortcode(ref name) => {
                let name = format!("{name:?}");
                message!("text-unknown-emoji", name = name)
            }
            Self::Clash { found, other } => {
                message!(
                    "text-symbols-clash",
                    symbol = quoted(found),
                    other = quoted(other)
                )
            }
            Self::Ambiguous {
                found,
                alternatives,
            } => ambiguous_message(found, alternatives, shape),
            Self::WrongNumber {
                cell,
                shown,
                due,
                ref reading,
            } => wrong_number_message(cell, shown, due, reading),
            Self::NoLayout {
                ref reading,
                ref contradiction,
            } => no_layout_message(reading, contradiction),
            Self::BlankOrGap => message!("text-blank-or-gap"),
            Self::RowLength { found, width } => {
                message!("text-row-length", found = found, width = width)
            }
            Self::ColumnLabels { found, width } => {
                message!("text-column-labels", found = found, width = width)
            }
            Self::TooFewRows { found, height } => {
                message!("text-too-few-rows", found = found, height = height)
            }
            Self::TooManyRows(height) => message!("text-too-many-rows", height = height),
            Self::RowAboveHeader => message!("text-row-above-header"),
            Self::NoHeader => message!("text-no-header"),
            Self::PositionWithoutHeader(symbol) => {
                message!("text-position-without-header", symbol = quoted(symbol))
            }
            Self::BadHeader => message!("text-bad-header"),
            Self::NotAShape(ref word) => {
                let word = format!("{word:?}");
                message!("text-not-a-shape", word = word)
            }
            Self::ShapeOutsideHeader => message!("text-shape-outside-header"),
            Self::NumberTooHigh { shown, neighbours } => {
                message!(
                    "text-number-too-high",
                    shown = shown,
                    neighbours = neighbours
                )
            }
            Self::LongLine => message!("text-long-line", limit = Spec::MAX_SIDE),
            Self::MineCount { stated, found } => {
                message!("text-mine-count", stated = stated, found = found)
            }
            Self::Nothing(Wanted::Board) => message!("text-no-board"),
            Self::Nothing(Wanted::Position) => message!("text-no-position"),
            Self::Nothing(Wanted::BoardOrPosition) => message!("text-no-board-or-position"),
            Self::Second(Wanted::Board) => message!("text-second-board"),
            Self::Second(Wanted::Position) => message!("text-second-position"),
            Self::Second(Wanted::BoardOrPosition) => message!("text-second-board-or-position"),
        }
    }
}

fn not_a_cell_message(found: char, expected: Expected, shape: Shape) -> String {
    let symbol = quoted(found);
    let shape = shape.name();
    match expected {
        Expected::Board => message!("text-not-a-board-cell", symbol = symbol),
        Expected::Position => message!("text-not-a-position-cell", symbol = symbol, shape = shape),
        Expected::BoardOrPosition => message!("text-not-a-cell", symbol = symbol, shape = shape),
        Expected::SameAsOtherRows => message!("text-not-like-other-rows", symbol = symbol),
        Expected::MetasweeperBoard => {
            message!("text-not-a-metasweeper-board-cell", symbol = symbol)
        }
        Expected::MetasweeperPosition => {
            message!("text-not-a-metasweeper-position-cell", symbol = symbol)
        }
    }
}

fn ambiguous_message(found: char, alternatives: Alternatives, shape: Shape) -> String {
    let symbol = quoted(found);
    let shape = shape.name();
    match alternatives {
        Alternatives::MineOrSafe => message!("text-mine-or-safe", symbol = symbol),
        Alternatives::CoveredOrMine => {
            message!("text-covered-or-mine", symbol = symbol, shape = shape)
        }
        Alternatives::CoveredOrZero => {
            message!("text-covered-or-zero", symbol = symbol, shape = shape)
        }
        Alternatives::MineOrZero => message!("text-mine-or-zero", symbol = symbol, shape = shape),
    }
}

/// The message has a place for each of the four signs that a board may have.
fn wrong_number_message(cell: Point, shown: u8, due: usize, reading: &[SignMeaning]) -> String {
    let cell = cell.to_string();
    if reading.is_empty() {
        return message!(
            "text-wrong-number-without-mines",
            cell = cell,
            shown = shown,
            due = due
        );
    }
    message!(
        "text-wrong-number",
        cell = cell,
        shown = shown,
        due = due,
        symbol1 = symbol_at(reading, 0),
        meaning1 = meaning_at(reading, 0),
        symbol2 = symbol_at(reading, 1),
        meaning2 = meaning_at(reading, 1),
        symbol3 = symbol_at(reading, 2),
        meaning3 = meaning_at(reading, 2),
        symbol4 = symbol_at(reading, 3),
        meaning4 = meaning_at(reading, 3)
    )
}

/// The message has a place for each of the five signs that a position may have.
fn no_layout_message(reading: &[SignMeaning], contradiction: &str) -> String {
    message!(
        "text-impossible-position",
        symbol1 = symbol_at(reading, 0),
        meaning1 = meaning_at(reading, 0),
        symbol2 = symbol_at(reading, 1),
        meaning2 = meaning_at(reading, 1),
        symbol3 = symbol_at(reading, 2),
        meaning3 = meaning_at(reading, 2),
        symbol4 = symbol_at(reading, 3),
        meaning4 = meaning_at(reading, 3),
        symbol5 = symbol_at(reading, 4),
        meaning5 = meaning_at(reading, 4),
        contradiction = contradiction
    )
}

/// Returns a sign of the reading in quotes, or an empty text past its last sign.
fn symbol_at(reading: &[SignMeaning], index: usize) -> String {
    reading
        .get(index)
        .map(|entry| quoted(entry.sign))
        .unwrap_or_default()
}

/// Returns the key by which a message chooses its words for a sign of the reading.
fn meaning_at(reading: &[SignMeaning], index: usize) -> &'static str {
    match reading.get(index).map(|entry| entry.meaning) {
        Some(Meaning::Covered) => "covered",
        Some(Meaning::Zero) => "empty",
        Some(Meaning::Flag) => "flag",
        Some(Meaning::Mine) => "mine",
        None => "unused",
    }
}
