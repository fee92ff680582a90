//! Reads the labels, which are the numbers or letters that name the rows and the columns.

use super::cells::{BARS, is_separator};

/// A corner cell has three neighbours, so it shows at most this number if one of them is open. The top row of a board
/// could therefore be `0 1 2`, but not `1 2 3`.
pub const MAX_IN_CORNER: usize = 2;
const MAX_IN_CELL: usize = 8;

/// A line of column labels, such as `1 2 3 4` or `ABCD`.
#[derive(Clone, Copy)]
pub struct ColumnLabels {
    pub columns: usize,
    /// Whether a board's top or bottom row could look the same.
    pub could_be_row: bool,
}

impl ColumnLabels {
    /// Returns `None` unless the line counts up from 0, 1 or A.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(separates_labels);
        if !text.starts_with(['0', '1', 'A', 'a']) {
            return None;
        }
        let words: Vec<&str> = text
            .split(separates_labels)
            .filter(|word| !word.is_empty())
            .collect();
        let is_spaced = words.len() > 1;
        let labels: Vec<&str> = if is_spaced {
            words
        } else {
            // Each character is a label.
            words[0].split_inclusive(|_| true).collect()
        };
        let first = label_value(labels[0]).filter(|&first| first <= 1)?;
        if labels.len() < 2 || !counts_up(&labels, first) {
            return None;
        }
        // Digits with no gaps are how our own rows look, so they count as a row even where no mines could fit them.
        let greatest = first + labels.len() - 1;
        let limit = if is_spaced {
            MAX_IN_CORNER
        } else {
            MAX_IN_CELL
        };
        let is_digits = labels[0].parse::<usize>().is_ok();
        Some(Self {
            columns: labels.len(),
            could_be_row: is_digits && greatest <= limit,
        })
    }
}

/// Whether the labels count up from `first`. Labels that are one character wide go on from 9 to 0.
fn counts_up(labels: &[&str], first: usize) -> bool {
    (first..).zip(labels).all(|(due, label)| {
        let found = label_value(label);
        found == Some(due) || found == Some(due % 10)
    })
}

/// A row with its label taken off.
pub struct LabelledRow<'t> {
    /// The label as a number, with 1 for A.
    pub label: usize,
    /// All the text after the label.
    pub cells: &'t str,
    /// If the label is repeated at the end of the row, this is the text between the two.
    pub between_labels: Option<&'t str>,
}

impl<'t> LabelledRow<'t> {
    /// Returns `None` if the row does not start with something that could be a label.
    pub fn read(text: &'t str) -> Option<Self> {
        let text = text.trim_start_matches(|character: char| {
            character.is_whitespace() || character == '"' || BARS.contains(&character)
        });
        let (name, rest) =
            text.split_at(text.find(|character: char| !character.is_ascii_alphanumeric())?);
        let label = label_value(name)?;
        let rest = rest.trim_start_matches('"');
        let has_gap = rest.starts_with(char::is_whitespace);
        let cells = match rest.strip_prefix([':', ')', ',', ';']) {
            Some(cells) => cells,
            None if has_gap || rest.starts_with(BARS) => rest,
            None => return None,
        };
        // One space belongs to the label. Any more may be blank cells.
        let cells = cells.strip_prefix([' ', '\t']).unwrap_or(cells);
        let between_labels = cells
            .trim_end()
            .strip_suffix(name)
            .filter(|cells| cells.ends_with(separates_labels));
        Some(Self {
            label,
            cells,
            between_labels,
        })
    }
}

/// Whether the labels count from 0, 1 or A, from the top or from the bottom.
pub fn are_in_order(labels: &[usize]) -> bool {
    let lowest = labels.iter().copied().min().unwrap_or(0);
    let due = lowest..lowest + labels.len();
    lowest <= 1 && (labels.iter().copied().eq(due.clone()) || labels.iter().copied().eq(due.rev()))
}

/// Returns a number as it stands, or a letter's place in the alphabet.
fn label_value(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => label.parse::<u16>().ok().map(usize::from),
    }
}

fn separates_labels(character: char) -> bool {
    character.is_whitespace() || character == '"' || is_separator(character)
}
