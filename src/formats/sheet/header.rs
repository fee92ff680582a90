//! Reads the header, which is the line that gives the width, the height and the mines, as in `30x16x99`.

use crate::model::{Spec, SpecError};

const TIMES: [char; 3] = ['x', 'X', '×'];

/// The three numbers of a header, which are not yet checked against the limits.
pub struct Header {
    width: usize,
    height: usize,
    mines: usize,
}

impl Header {
    /// Returns `None` if the line is no header.
    pub fn parse(line: &str) -> Option<Self> {
        // The game itself prints a board's size as 30x16/99.
        let (size, mines) = unpadded(line).rsplit_once(['x', 'X', '×', '/'])?;
        let (width, height) = size.split_once(TIMES)?;
        Some(Self {
            width: number(width)?,
            height: number(height)?,
            mines: number(mines)?,
        })
    }

    pub fn to_spec(&self) -> Result<Spec, SpecError> {
        Spec::new(self.width, self.height, self.mines)
    }
}

/// Whether the text is numbers with an x among them, such as a size with no count of mines.
pub fn resembles_header(text: &str) -> bool {
    let before_comment = text.split('#').next().unwrap_or(text);
    let text = unpadded(before_comment);
    let starts_with_digit = text.starts_with(|first: char| first.is_ascii_digit());
    starts_with_digit && text.contains(TIMES) && text.chars().all(belongs_in_header)
}

fn belongs_in_header(character: char) -> bool {
    let is_separator = character == '/' || TIMES.contains(&character);
    character.is_ascii_digit() || character.is_whitespace() || is_separator
}

/// A spreadsheet may quote the header, and pads it with empty fields to the width of the rows.
fn unpadded(text: &str) -> &str {
    text.trim_matches(|character: char| {
        character.is_whitespace() || matches!(character, ',' | ';' | '"')
    })
}

/// A number that is too great for a `usize` becomes the greatest one, which is past every limit too.
fn number(text: &str) -> Option<usize> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(usize::MAX))
}
