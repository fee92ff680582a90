//! What one line is, as far as that shows without the lines round it.

use super::Fault;
use super::cells::{self, BARS, Cells};
use super::header::{header, resembles_header};
use super::labels::{Labelled, Ruler};
use super::symbols::{BLANK, family};

/// In bytes. The widest row is far shorter, however its cells are spaced.
pub const MAX_LINE: usize = 1 << 20;

pub enum Line {
    /// An empty line, or the bracket that opens or closes a list.
    Gap,
    /// A comment, a Markdown fence or a line of a frame.
    Decoration,
    /// A title or a remark, with what is wrong with it as a row.
    Prose(Fault),
    /// A row, perhaps a mistyped one. A header and column labels look like rows too.
    Row(Row),
}

pub struct Row {
    pub line: usize,
    pub text: String,
    /// The cells, if the row has no label.
    pub cells: Result<Cells, Fault>,
    /// How many characters stand where cells would.
    pub width: usize,
    /// The symbol that casts doubt on the row: `#` if it may be a comment, a dash if it may be part of a
    /// frame, and a blank if it may be an empty line.
    pub doubt: Option<char>,
}

impl Line {
    pub fn read(text: &str, line: usize) -> Self {
        let text = text.trim_matches(['\u{FEFF}', '\u{1A}']);
        let trimmed = text.trim();
        let is_bracket =
            trimmed.starts_with(['[', ']']) && trimmed.trim_matches(['[', ']', ',']).is_empty();
        if text.is_empty() || is_bracket {
            return Self::Gap;
        }
        if trimmed.starts_with("```") {
            return Self::Decoration;
        }
        let cells = Cells::read(text);
        if trimmed.starts_with('#') && is_comment(trimmed, &cells) {
            return Self::Decoration;
        }
        let (width, doubt) = match &cells {
            Ok(cells) => (cells.width, doubt(trimmed, cells)),
            Err(_) if trimmed.starts_with('#') => (marks(text).len(), Some('#')),
            Err(_) if is_dashes_but_one(trimmed) => (marks(text).len(), Some('-')),
            Err(_) if is_frame(trimmed) => return Self::Decoration,
            Err(fault) if is_prose(trimmed) && !is_row_but_for_a_word(trimmed) => {
                return Self::Prose(fault.clone());
            }
            Err(_) => (marks(text).len(), None),
        };
        Self::Row(Row {
            line,
            text: text.into(),
            cells,
            width,
            doubt,
        })
    }
}

impl Row {
    pub fn header(&self) -> Option<[usize; 3]> {
        header(&self.text)
    }

    pub fn ruler(&self) -> Option<Ruler> {
        Ruler::read(&self.text)
    }

    /// The symbols of the row. It has none if it is mistyped.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.cells.iter().flat_map(Cells::symbols)
    }

    /// The width with the spaces counted.
    pub fn spaced_width(&self) -> usize {
        self.cells
            .as_ref()
            .map_or(self.width, |cells| cells.spaced.len())
    }

    /// Whether it is a row once a label is taken off.
    pub fn could_have_label(&self) -> bool {
        Labelled::read(&self.text).is_some_and(|row| {
            Cells::read(row.cells).is_ok()
                || row
                    .between_labels
                    .is_some_and(|text| Cells::read(text).is_ok())
        })
    }

    /// Whether it reads as a few short words, as `No. 7` does, rather than as a mistyped row.
    pub fn is_phrase(&self) -> bool {
        let has_letter = self
            .text
            .contains(|c: char| c.is_alphabetic() && family(c).is_none());
        let is_mistyped = self.cells.is_err() && !self.could_have_label();
        is_mistyped
            && has_letter
            && !is_spaced_like_cells(&self.text)
            && !is_row_but_for_a_word(&self.text)
    }

    /// Whether more than half of it is made of `symbols`.
    pub fn is_mostly(&self, symbols: &str) -> bool {
        let marks = marks(&self.text);
        2 * marks.iter().filter(|&&mark| symbols.contains(mark)).count() > marks.len()
    }

    /// Whether at least half of it is cells. Less than that is a title, such as one in another script.
    pub fn is_mostly_cells(&self) -> bool {
        let text = &self.text;
        if self.cells.is_ok()
            || resembles_header(text)
            || is_emoji_row(text)
            || is_row_but_for_a_word(text)
        {
            return true;
        }
        let marks = marks(text);
        2 * marks.iter().filter(|&&mark| family(mark).is_some()).count() >= marks.len()
    }
}

/// The characters that stand where cells would.
fn marks(text: &str) -> Vec<char> {
    let mut marks = cells::split(text).unwrap_or_default();
    marks.retain(|&mark| mark != ' ');
    marks
}

/// Whether a line that starts with `#` cannot be a row, not even a mistyped one.
fn is_comment(text: &str, cells: &Result<Cells, Fault>) -> bool {
    let characters = cells::split(text).unwrap_or_default();
    // No program writes both `#` and `H`, so this is a row of ours that was commented out.
    if characters.contains(&'H') || characters.contains(&'h') {
        return true;
    }
    cells.is_err() && (is_prose(text) || !is_spaced_like_cells(text))
}

/// Whether there is a space between every two characters, or between none.
fn is_spaced_like_cells(text: &str) -> bool {
    let characters = cells::split(text.trim()).unwrap_or_default();
    !characters.contains(&' ') || characters.split(|&c| c == ' ').all(|word| word.len() <= 1)
}

fn doubt(text: &str, cells: &Cells) -> Option<char> {
    let first = cells.symbols().next().unwrap_or(BLANK);
    let is_stroke = matches!(first, '-' | '_' | '~' | '–' | '—' | BLANK);
    let is_plain_line = is_stroke && cells.symbols().all(|symbol| symbol == first);
    (text.starts_with('#') || is_plain_line).then_some(first)
}

/// Such a line may be part of a frame, as `--+-----` is, or a row of dashes with a slip in it.
fn is_dashes_but_one(text: &str) -> bool {
    text.contains('-') && text.chars().filter(|&c| c != '-' && c != ' ').count() == 1
}

/// Whether it is a line such as `+---+---+`.
fn is_frame(text: &str) -> bool {
    let is_box_drawing = |c: char| ('─'..='╿').contains(&c);
    let has_stroke = text.contains(|c| matches!(c, '-' | '=') || is_box_drawing(c));
    has_stroke
        && text
            .chars()
            .all(|c| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ') || is_box_drawing(c))
}

fn is_prose(text: &str) -> bool {
    has_word(text) && !is_emoji_row(text)
}

/// Whether one word stands among cells, as in `1,NaN,2,1` or `..*.oops..`.
fn is_row_but_for_a_word(text: &str) -> bool {
    let is_cell = |c: char| family(c).is_some();
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';') || BARS.contains(&c);
    let items: Vec<&str> = text
        .split(separates)
        .filter(|item| !item.is_empty())
        .collect();
    if let [only] = items[..] {
        let signs = only
            .chars()
            .filter(|&c| is_cell(c) && !c.is_alphabetic())
            .count();
        return 2 * signs > only.chars().count();
    }
    let cells: Vec<&str> = items
        .iter()
        .copied()
        .filter(|item| item.len() == 1 && item.starts_with(is_cell))
        .collect();
    // A title may give the size, as in `9 x 9 board`.
    let is_size = matches!(cells[..], [_, "x", _]) && !text.contains([',', ';']);
    cells.len() >= 3 && cells.len() + 1 == items.len() && !is_size
}

/// Whether some run of letters is a word rather than cells with a slip among them.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let mut letters: Vec<char> = run.chars().collect();
        let is_lower_case = letters.iter().skip(1).all(|letter| letter.is_lowercase());
        letters.sort_unstable();
        letters.dedup();
        let strangers = letters
            .iter()
            .filter(|&&letter| family(letter).is_none())
            .count();
        letters.len() >= 3 && strangers >= if is_lower_case { 1 } else { 3 }
    })
}

/// Whether the only words are the names of emoji.
fn is_emoji_row(text: &str) -> bool {
    text.matches(':').count() >= 2 && !text.split(':').step_by(2).any(has_word)
}
