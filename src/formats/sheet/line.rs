//! Tells what one line is, as far as that shows without the lines round it.

use super::cells::{self, RowCells};
use super::error::TextFault;
use super::faulty_header;
use super::header::{Header, resembles_header};
use super::labels::{ColumnLabels, LabelledRow};
use super::symbols::{BLANK, family};
use crate::model::Shape;

/// The widest row is far shorter than this, however its cells are spaced.
pub const MAX_LINE_BYTES: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// DOS programs put this character at the end of a file.
const END_OF_FILE: char = '\u{1A}';
/// A run of letters is a word only if it has at least this many different ones.
const MIN_WORD_LETTERS: usize = 3;
/// A line is a row with a stray word in it only if it has at least this many cells besides.
const MIN_CELLS_BESIDE_WORD: usize = 3;

pub enum TextLine {
    /// An empty line, or the bracket that opens or closes a list. A line of spaces is a doubtful row instead.
    Gap,
    /// A comment, a Markdown fence or a line of a frame.
    Decoration,
    /// A title or a remark, with what is wrong with it as a row.
    Prose(TextFault),
    /// A header with words for the tiling, which no row could be mistaken for.
    HeaderWithWords(Header),
    /// A line that tries to name a tiling but is no header, with what is wrong with it.
    FaultyHeader(TextFault),
    /// A row, perhaps a mistyped one. A header without words and column labels look like rows too.
    Row(TextRow),
}

/// A line that is a row, or may be one.
pub struct TextRow {
    /// The number of its line, counted from 1.
    pub line: usize,
    pub text: String,
    /// The shape that it was read for, which decides what `9`, `A`, `B` and `C` are.
    pub shape: Shape,
    /// Its cells if it is taken to have no label, or else why it cannot be read so.
    pub cells: Result<RowCells, TextFault>,
    /// How many characters stand where cells would.
    pub width: usize,
    /// The symbol that makes the row doubtful, or `None` for a sure row. It is `#` if the line may be a comment, a dash
    /// if it may be part of a frame, and a blank if it may be an empty line.
    pub doubt: Option<char>,
}

impl TextLine {
    /// `line` is the number of the text's line, counted from 1.
    pub fn read(text: &str, line: usize, shape: Shape) -> Self {
        let text = text.trim_matches([BYTE_ORDER_MARK, END_OF_FILE]);
        let trimmed = text.trim();
        let is_bracket =
            trimmed.starts_with(['[', ']']) && trimmed.trim_matches(['[', ']', ',']).is_empty();
        if text.is_empty() || is_bracket {
            return Self::Gap;
        }
        if trimmed.starts_with("```") {
            return Self::Decoration;
        }
        let cells = RowCells::read(text, shape);
        if trimmed.starts_with('#') && is_comment(trimmed, &cells) {
            return Self::Decoration;
        }
        // A shape may be typed in capitals, which would pass for mistyped cells.
        if cells.is_err() && has_word(&trimmed.to_lowercase()) {
            if let Some(header) = Header::parse(trimmed) {
                return Self::HeaderWithWords(header);
            }
            if let Some(fault) = faulty_header::fault_of(trimmed) {
                return Self::FaultyHeader(fault);
            }
        }
        let doubt = match &cells {
            Ok(cells) => doubtful_symbol(trimmed, cells),
            Err(_) if trimmed.starts_with('#') => Some('#'),
            Err(_) if is_dashes_but_one(trimmed) => Some('-'),
            Err(_) if is_frame(trimmed) => return Self::Decoration,
            Err(fault) if is_prose(trimmed) && !is_row_but_for_a_word(trimmed) => {
                return Self::Prose(fault.clone());
            }
            Err(_) => None,
        };
        let width = match &cells {
            Ok(cells) => cells.width,
            Err(_) => cell_characters(text).len(),
        };
        Self::Row(TextRow {
            line,
            text: text.into(),
            shape,
            cells,
            width,
            doubt,
        })
    }
}

impl TextRow {
    /// Reads the line as a header, if it can be one.
    pub fn header(&self) -> Option<Header> {
        Header::parse(&self.text)
    }

    /// Reads the line as column labels, if it can be those.
    pub fn column_labels(&self) -> Option<ColumnLabels> {
        ColumnLabels::read(&self.text)
    }

    /// Whether the line is column labels that no row could be mistaken for.
    pub fn is_surely_column_labels(&self) -> bool {
        self.column_labels()
            .is_some_and(|labels| !labels.could_be_row)
    }

    /// The symbols of the row. It has none if `cells` is an error.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.cells.iter().flat_map(RowCells::symbols)
    }

    /// The width with the spaces counted.
    pub fn spaced_width(&self) -> usize {
        self.cells
            .as_ref()
            .map_or(self.width, |cells| cells.spaced.len())
    }

    /// Whether it is a row once a label is taken off.
    pub fn could_have_label(&self) -> bool {
        let Some(row) = LabelledRow::read(&self.text) else {
            return false;
        };
        let is_cells = |text| RowCells::read(text, self.shape).is_ok();
        is_cells(row.cells) || row.between_labels.is_some_and(is_cells)
    }

    /// Whether it reads as a few short words, as `No. 7` does, rather than as a mistyped row.
    pub fn is_phrase(&self) -> bool {
        let has_foreign_letter = self
            .text
            .contains(|character: char| character.is_alphabetic() && family(character).is_none());
        let is_unreadable = self.cells.is_err() && !self.could_have_label();
        if !is_unreadable || !has_foreign_letter {
            return false;
        }
        !is_spaced_like_cells(&self.text) && !is_row_but_for_a_word(&self.text)
    }

    /// Whether more than half of it is made of `symbols`.
    pub fn is_mostly(&self, symbols: &str) -> bool {
        let characters = cell_characters(&self.text);
        let matching = characters
            .iter()
            .filter(|&&character| symbols.contains(character))
            .count();
        2 * matching > characters.len()
    }

    /// Whether at least half of it is cells, or it resembles a header. Less than that is a title, such as one in
    /// another script.
    pub fn is_mostly_cells(&self) -> bool {
        let text = &self.text;
        if self.cells.is_ok() || resembles_header(text) {
            return true;
        }
        // The letters of a shortcode or of a stray word would count against the row.
        if is_emoji_row(text) || is_row_but_for_a_word(text) {
            return true;
        }
        let characters = cell_characters(text);
        let known = characters
            .iter()
            .filter(|&&character| family(character).is_some())
            .count();
        2 * known >= characters.len()
    }
}

/// Returns the characters that stand where cells would, whether or not they are known as symbols.
fn cell_characters(text: &str) -> Vec<char> {
    let mut characters = cells::split(text).unwrap_or_default();
    characters.retain(|&character| character != ' ');
    characters
}

/// Whether a line that starts with `#` cannot be a row, not even a mistyped one.
fn is_comment(text: &str, cells: &Result<RowCells, TextFault>) -> bool {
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
    !characters.contains(&' ')
        || characters
            .split(|&character| character == ' ')
            .all(|word| word.len() <= 1)
}

/// Returns the symbol that makes a readable row doubtful, or `None` if the row is sure.
fn doubtful_symbol(text: &str, cells: &RowCells) -> Option<char> {
    let first = cells.symbols().next().unwrap_or(BLANK);
    let is_stroke = matches!(first, '-' | '_' | '~' | '–' | '—' | BLANK);
    let is_plain_line = is_stroke && cells.symbols().all(|symbol| symbol == first);
    if text.starts_with('#') || is_plain_line {
        Some(first)
    } else {
        None
    }
}

/// Whether the line is dashes and one other character. It may be part of a frame, as `--+-----` is, or a
/// mistyped row of dashes.
fn is_dashes_but_one(text: &str) -> bool {
    text.contains('-')
        && text
            .chars()
            .filter(|&character| character != '-' && character != ' ')
            .count()
            == 1
}

/// Whether it is a line such as `+---+---+`.
fn is_frame(text: &str) -> bool {
    let is_box_drawing = |character: char| ('─'..='╿').contains(&character);
    let has_stroke =
        text.contains(|character| matches!(character, '-' | '=') || is_box_drawing(character));
    has_stroke
        && text.chars().all(|character| {
            matches!(character, '-' | '=' | '+' | '|' | ':' | ' ') || is_box_drawing(character)
        })
}

fn is_prose(text: &str) -> bool {
    has_word(text) && !is_emoji_row(text)
}

/// Whether one word stands among cells, as in `1,NaN,2,1` or `..*.oops..`.
fn is_row_but_for_a_word(text: &str) -> bool {
    let is_cell = |character: char| family(character).is_some();
    let items = cells::items_in(text);
    if let [only] = items[..] {
        let signs = only
            .chars()
            .filter(|&character| is_cell(character) && !character.is_alphabetic())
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
    let has_one_other_item = cells.len() + 1 == items.len();
    cells.len() >= MIN_CELLS_BESIDE_WORD && has_one_other_item && !is_size
}

fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic())
        .any(is_word)
}

/// Whether a run of letters is a word, such as `Board`, rather than mistyped cells, such as `HHJFH`.
fn is_word(run: &str) -> bool {
    let mut letters: Vec<char> = run.chars().collect();
    let is_lower_case = letters.iter().skip(1).all(|letter| letter.is_lowercase());
    letters.sort_unstable();
    letters.dedup();
    let foreign_letters = letters
        .iter()
        .filter(|&&letter| family(letter).is_none())
        .count();
    // Cells are mostly capitals, so it takes more to show that capitals are a word.
    let needed = if is_lower_case { 1 } else { MIN_WORD_LETTERS };
    letters.len() >= MIN_WORD_LETTERS && foreign_letters >= needed
}

/// Whether the only words are the names of emoji.
fn is_emoji_row(text: &str) -> bool {
    let has_shortcode = text.matches(':').count() >= 2;
    let mut outside_shortcodes = text.split(':').step_by(2);
    has_shortcode && !outside_shortcodes.any(has_word)
}
