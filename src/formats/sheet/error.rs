//! Why a text is no board or position.

use super::symbols::name;
use crate::model::{Point, Spec, SpecError};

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

    pub(in crate::formats) fn fault(&self) -> &Fault {
        &self.fault
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("{} is not a cell: use {help}", name(*found))]
    Character { found: char, help: &'static str },
    #[error("{0:?} is not a cell: no emoji of that name is known")]
    Shortcode(String),
    #[error("{} is not a cell here, as the rows also use {}: use {help}", name(*found), name(*other))]
    Clash {
        found: char,
        other: char,
        help: &'static str,
    },
    #[error("{} could be {choices}, and nothing tells which: use {help}", name(*found))]
    Ambiguous {
        found: char,
        choices: &'static str,
        help: &'static str,
    },
    #[error("the number at {cell} is {shown}, but should be {due} if {reading}")]
    WrongNumber {
        cell: Point,
        shown: u8,
        due: usize,
        reading: String,
    },
    #[error("if {reading}, {contradiction}")]
    NoLayout {
        reading: String,
        contradiction: String,
    },
    #[error("' ' could be a cell or a gap: put a header such as 30x16x99 above the rows")]
    BlankOrGap,
    #[error("the row is {found} wide, where {width} is expected")]
    RowLength { found: usize, width: usize },
    #[error("there are {found} column labels, but the rows are {width} wide")]
    ColumnLabels { found: usize, width: usize },
    #[error("the rows end after {found}, but the header says {height}")]
    TooFewRows { found: usize, height: usize },
    #[error("a row too many: the header says {0}")]
    TooManyRows(usize),
    #[error("a row of cells stands above the header")]
    RowAboveHeader,
    #[error("rows need a header such as 30x16x99 above them, to give the number of mines")]
    NoHeader,
    #[error("{} looks like a covered cell, and a position needs a header such as 30x16x99", name(*.0))]
    PositionWithoutHeader(char),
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
