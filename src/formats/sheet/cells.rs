//! Splits one row into its cells, however they are spelt, framed and separated.

use super::error::{Expected, TextFault};
use super::shortcodes::{emoji, split_shortcode};
use super::symbols::{BLANK, MINUS_ONE, family, has_high_numbers, with_stand_in};
use crate::model::Shape;
use std::borrow::Cow;

/// The lines that stand between cells and at the ends of a row.
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// The full-width form of an ASCII character is this much further on in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// The numbers that take two digits, each with the letter that our own format has for it.
const TWO_DIGIT_NUMBERS: [(&str, &str); 3] = [("10", "A"), ("11", "B"), ("12", "C")];
/// In a line of fewer items, `10` is likelier to be two cells than one.
const MIN_SEPARATE_CELLS: usize = 3;

/// The cells of one row.
pub struct RowCells {
    /// The symbols, with the spaces between them. Only the other rows can tell whether such a space is a mere gap or
    /// a blank cell.
    pub spaced: Vec<char>,
    /// How many symbols there are, without the spaces.
    pub width: usize,
}

impl RowCells {
    pub fn read(text: &str, shape: Shape) -> Result<Self, TextFault> {
        let spaced = if has_high_numbers(shape) {
            let characters = split(&with_letters_for_numbers(text))?;
            characters.into_iter().map(with_stand_in).collect()
        } else {
            split(text)?
        };
        // Some programs write 9 or `#` for a covered cell, but none that writes `H`.
        let has_hidden = spaced.contains(&'H');
        for &found in &spaced {
            let clashes_with_hidden = has_hidden && matches!(found, '9' | '#');
            let is_cell = family(found).is_some() && !clashes_with_hidden;
            if found != ' ' && !is_cell {
                let expected = Expected::BoardOrPosition;
                return Err(TextFault::Character { found, expected });
            }
        }
        let width = spaced.iter().filter(|&&symbol| symbol != ' ').count();
        Ok(Self { spaced, width })
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.spaced.iter().copied().filter(|&symbol| symbol != ' ')
    }
}

/// Puts letters for 10, 11 and 12 in a row that sets every cell apart, as `H,10,9` does.
fn with_letters_for_numbers(text: &str) -> String {
    let is_one_cell = |item: &&str| {
        let is_two_digit_number = TWO_DIGIT_NUMBERS.iter().any(|(digits, _)| digits == item);
        is_two_digit_number || item.chars().count() == 1
    };
    let items = items_in(text);
    let mut text = text.to_owned();
    if items.len() >= MIN_SEPARATE_CELLS && items.iter().all(is_one_cell) {
        for (digits, letter) in TWO_DIGIT_NUMBERS {
            text = text.replace(digits, letter);
        }
    }
    text
}

/// Returns one character for each cell or space, whether or not it is known as a symbol. So both `[1, :bomb:, 1]` and
/// `|1💣1|` give `1💣1`.
pub fn split(text: &str) -> Result<Vec<char>, TextFault> {
    // A bot sends thousands of rows such as `01HHF`, which have nothing to take away.
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(text.bytes().map(char::from).collect());
    }
    let text = without_spoilers(text);
    let text = without_brackets(&text);
    let characters = characters(without_frame(&text))?;
    if characters.iter().copied().any(is_separator) {
        return Ok(fields(&characters, is_separator, BLANK).unwrap_or(characters));
    }
    if !characters.contains(&'\t') {
        return Ok(characters);
    }
    // Tabs may separate a spreadsheet's fields or only indent, so an empty field stays a space.
    if let Some(symbols) = fields(&characters, |character| character == '\t', ' ') {
        return Ok(symbols);
    }
    let tab_to_space = |character| if character == '\t' { ' ' } else { character };
    Ok(characters.into_iter().map(tab_to_space).collect())
}

/// Whether the character is one that stands between the fields of a table.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';') || BARS.contains(&character)
}

/// Splits a line at its spaces and separators, and leaves out the empty pieces.
pub fn items_in(text: &str) -> Vec<&str> {
    text.split(|character: char| character.is_whitespace() || is_separator(character))
        .filter(|item| !item.is_empty())
        .collect()
}

/// Returns the rows of a list that is written on one line, such as `[[0,1],[1,1]]` or `["*.", ".."]`. Any other
/// line is one row.
pub fn rows_in(line: &str) -> Vec<&str> {
    let Some(items) = line.trim_start().strip_prefix('[').map(str::trim_start) else {
        return vec![line];
    };
    if items.starts_with('[') {
        return line.split_inclusive("],").collect();
    }
    let is_whole_row = |item: &str| split(item).is_ok_and(|cells| cells.len() > 1);
    if items.starts_with(QUOTES) && items.split(',').all(is_whole_row) {
        return line.split(',').collect();
    }
    vec![line]
}

/// Takes away the marks of Discord's spoilers, as in `||1||`. A spoiler with nothing in it is a blank cell.
fn without_spoilers(text: &str) -> Cow<'_, str> {
    if !text.contains("||") {
        return text.into();
    }
    let mut plain = String::new();
    for (index, part) in text.split("||").enumerate() {
        let is_hidden = index % 2 == 1;
        let part =
            part.trim_matches(|character: char| character.is_whitespace() || character == '`');
        if is_hidden && part.is_empty() {
            plain.push(BLANK);
        }
        plain.push_str(part);
    }
    plain.into()
}

/// Turns cells that each have brackets, as in `[1][ ][*]`, into a list.
fn without_brackets(text: &str) -> Cow<'_, str> {
    if text.contains('[') {
        text.replace("][", ",").replace("] [", ",").into()
    } else {
        text.into()
    }
}

/// Returns what is inside the brackets of a list, the quotes of a string or the bars of a frame.
fn without_frame(text: &str) -> &str {
    let trimmed = text.trim();
    let item = trimmed.strip_suffix(',').unwrap_or(trimmed);
    if item.starts_with(['[', '{', '(']) || item.ends_with(']') {
        let inside = item
            .trim_start_matches(['[', '{', '('])
            .trim_end_matches([']', '}', ')']);
        let is_nested = inside.trim_start().starts_with('[') || inside.trim_end().ends_with(']');
        return if is_nested {
            inside.trim_matches(['[', ']', ' '])
        } else {
            trimmed_if_quoted(inside)
        };
    }
    if item.starts_with(QUOTES) && item.ends_with(QUOTES) {
        return item;
    }
    let inside = text.trim_start().strip_prefix(BARS).unwrap_or(text);
    inside.trim_end().strip_suffix(BARS).unwrap_or(inside)
}

/// Trims the spaces outside a string's quotes, as they are no cells.
fn trimmed_if_quoted(text: &str) -> &str {
    if text.trim_start().starts_with(QUOTES) {
        text.trim()
    } else {
        text
    }
}

/// Gives each cell one character, and drops what only decorates it.
fn characters(mut text: &str) -> Result<Vec<char>, TextFault> {
    // In a row such as `--1-`, the dashes are cells of their own.
    let has_minus_one = text.contains("-1") && is_list_of_numbers(text);
    let mut characters = Vec::with_capacity(text.len());
    while let Some(character) = text.chars().next() {
        if matches!(character, ':' | '<')
            && let Some((name, rest)) = split_shortcode(text)
        {
            characters.push(emoji(name).ok_or_else(|| TextFault::Shortcode(format!(":{name}:")))?);
            text = rest;
            continue;
        }
        if has_minus_one && let Some(rest) = text.strip_prefix("-1") {
            characters.push(MINUS_ONE);
            text = rest;
            continue;
        }
        match character {
            // These make a digit a keycap, or choose how an emoji is drawn, or have no width.
            '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{200B}' | '\u{FEFF}' => {}
            // Markdown needs a backslash before `*` and `_`.
            '\\' if text[1..].starts_with(['*', '_', '#', '-', '.']) => {}
            // A word processor makes this of three dots.
            '…' => characters.extend(['.'; 3]),
            // These are the full-width forms of ASCII.
            '！'..='～' => {
                characters.push(char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8));
            }
            '\t' => characters.push('\t'),
            _ if character.is_whitespace() => characters.push(' '),
            _ if QUOTES.contains(&character) => {}
            _ => characters.push(character),
        }
        text = &text[character.len_utf8()..];
    }
    Ok(characters)
}

fn is_list_of_numbers(text: &str) -> bool {
    let items = items_in(text);
    items.len() > 1 && items.iter().all(|item| item.len() == 1 || *item == "-1")
}

/// Returns the symbol in each field, with `if_empty` for a field that has none. Returns `None` if a field has several.
fn fields(
    characters: &[char],
    ends_field: impl Fn(char) -> bool,
    if_empty: char,
) -> Option<Vec<char>> {
    let mut row = Vec::new();
    for field in characters.split(|&character| ends_field(character)) {
        let mut symbols = field.iter().filter(|character| !character.is_whitespace());
        row.push(symbols.next().copied().unwrap_or(if_empty));
        if symbols.next().is_some() {
            return None;
        }
    }
    Some(row)
}
