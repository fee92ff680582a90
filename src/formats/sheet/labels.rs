//! The numbers or letters that name the rows and the columns.

use super::cells::BARS;

/// A line of column labels.
#[derive(Clone, Copy)]
pub struct Ruler {
    pub columns: usize,
    /// Whether a board's top or bottom row could look the same.
    pub could_be_row: bool,
}

impl Ruler {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(separates);
        if !text.starts_with(['0', '1', 'A', 'a']) {
            return None;
        }
        let words: Vec<&str> = text
            .split(separates)
            .filter(|word| !word.is_empty())
            .collect();
        let is_spaced = words.len() > 1;
        let labels: Vec<&str> = if is_spaced {
            words
        } else {
            words[0].split_inclusive(|_| true).collect()
        };
        let first = value(labels[0]).filter(|&first| first <= 1)?;
        // Labels that are one character wide go on from 9 to 0.
        let counts_up = |(due, label): (usize, &&str)| {
            value(label).is_some_and(|found| found == due || (due >= 10 && found == due % 10))
        };
        if labels.len() < 2 || !(first..).zip(&labels).all(counts_up) {
            return None;
        }
        // A corner beside an open cell touches two mines at most. Digits with no gaps are how our own
        // rows look, so they count as a row even where no layout fits them.
        let greatest = first + labels.len() - 1;
        let limit = if is_spaced { 2 } else { 8 };
        let is_digits = labels[0].parse::<usize>().is_ok();
        Some(Self {
            columns: labels.len(),
            could_be_row: is_digits && greatest <= limit,
        })
    }
}

/// A row with its label taken off.
pub struct Labelled<'t> {
    pub label: usize,
    pub cells: &'t str,
    /// The cells, if the label is repeated after them.
    pub between_labels: Option<&'t str>,
}

impl<'t> Labelled<'t> {
    pub fn read(text: &'t str) -> Option<Self> {
        let text =
            text.trim_start_matches(|c: char| c.is_whitespace() || c == '"' || BARS.contains(&c));
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
        let label = value(name)?;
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
            .filter(|cells| cells.ends_with(separates));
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

/// A number as it stands, or a letter's place in the alphabet.
fn value(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => label.parse::<u16>().ok().map(usize::from),
    }
}

fn separates(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"') || BARS.contains(&character)
}
