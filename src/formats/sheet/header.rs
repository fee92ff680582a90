//! Reads the header, which is the line that gives the width, the height and the mines, as in `30x16x99`. Words for the
//! tiling may follow, as in `30x16x99 hexagon wrap`.

use super::tiling_words::{tiling_of, words_in};
use crate::model::{Grid, Spec, SpecError, Tiling};

const TIMES: [char; 3] = ['x', 'X', '×'];

/// What a header says, which is not yet checked against the limits.
pub struct Header {
    grid: Grid,
    mines: usize,
}

impl Header {
    /// Returns `None` if the line is no header.
    pub fn parse(line: &str) -> Option<Self> {
        let (mut header, rest) = Self::at_start_of(line)?;
        if unpadded(rest).is_empty() {
            return Some(header);
        }
        let words = words_in(rest);
        // A word in a comment may be meant in another sense, so it cannot choose the tiling.
        if words.is_empty() || rest.contains('#') {
            return None;
        }
        header.grid.tiling = tiling_of(&words)?;
        Some(header)
    }

    /// Reads the three numbers at the start of a line, and returns the rest of the line with them.
    pub fn at_start_of(line: &str) -> Option<(Self, &str)> {
        let last_digit = line.rfind(|character: char| character.is_ascii_digit())?;
        let (numbers, rest) = line.split_at(last_digit + 1);
        // The game itself prints a board's size as 30x16/99.
        let (size, mines) = unpadded(numbers).rsplit_once(['x', 'X', '×', '/'])?;
        let (width, height) = size.split_once(TIMES)?;
        let header = Self {
            grid: Grid::classic(number(width)?, number(height)?),
            mines: number(mines)?,
        };
        Some((header, rest))
    }

    pub fn tiling(&self) -> Tiling {
        self.grid.tiling
    }

    pub fn to_spec(&self) -> Result<Spec, SpecError> {
        Spec::of_grid(self.grid, self.mines)
    }
}

/// Whether the text is numbers with an x among them, such as a size with no count of mines.
pub fn resembles_header(text: &str) -> bool {
    let before_comment = text.split('#').next().unwrap_or(text);
    let text = unpadded(before_comment);
    let starts_with_digit = text.starts_with(|first: char| first.is_ascii_digit());
    starts_with_digit && text.contains(TIMES) && text.chars().all(belongs_in_header)
}

/// Whether a size such as `30x16` stands anywhere in the text.
pub fn has_size(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    text.match_indices(TIMES).any(|(index, times)| {
        let before = text[..index].trim_end();
        let after = text[index + times.len()..].trim_start();
        before.ends_with(is_digit) && after.starts_with(is_digit)
    })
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
