//! Reads Metasweeper's `.board` files. They have a few keys, and then the mines, what the player sees, or both:
//!
//! ```text
//! # MINESWEEPER-BOARD
//! rows: 1
//! columns: 3
//! mines: 1
//! [real]
//! 1*1
//! [view]
//! 1FU
//! ```
//!
//! In the view, `U` is an unopened cell and `F` is a flag. `?` is a question mark, `X` is the mine that went off, `@`
//! is another mine and `#` is a wrong flag. Digits are open cells, and all those other symbols but `F` are read as
//! covered ones.

use super::error::ReadError;
use super::sheet::{self, Expected, TextError, TextFault, symbols};
use crate::model::{Layout, Spec, Tile, View};

const SIGNATURE: &str = "# MINESWEEPER-BOARD";
const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// These follow a digit to make it an emoji.
const KEYCAP_PARTS: [char; 2] = ['\u{FE0F}', '\u{20E3}'];

/// One of the two kinds of section.
struct Section {
    heading: &'static str,
    /// The symbols that its rows may have.
    symbols: &'static str,
    /// What the error recommends in place of any other symbol.
    expected: Expected,
}

const MINES_SECTION: Section = Section {
    heading: "[real]",
    symbols: "012345678*",
    expected: Expected::MetasweeperBoard,
};

pub const VIEW_HEADING: &str = "[view]";
const VIEW_SECTION: Section = Section {
    heading: VIEW_HEADING,
    symbols: "012345678UF?X@#",
    expected: Expected::MetasweeperPosition,
};

/// What a file holds. Each field is `None` if the file lacks that section.
pub struct BoardFile {
    pub layout: Option<Layout>,
    pub view: Option<View>,
}

/// The cells of a section, in reading order.
struct SectionCells {
    heading_line: usize,
    cells: Vec<char>,
}

/// Whether the text starts with the signature of this format.
pub fn is_board(text: &str) -> bool {
    let text = text.trim_start_matches(|character: char| {
        character.is_whitespace() || character == BYTE_ORDER_MARK
    });
    text.get(..SIGNATURE.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

pub fn read(text: &str) -> Result<BoardFile, ReadError> {
    let width = number_of_key(text, "columns")?;
    let height = number_of_key(text, "rows")?;
    let mines = number_of_key(text, "mines")?;
    let spec = Spec::new(width, height, mines)?;

    let layout = match read_section(text, &MINES_SECTION, spec)? {
        Some(section) => Some(to_layout(&section, spec)?),
        None => None,
    };
    let view = read_section(text, &VIEW_SECTION, spec)?.map(|section| to_view(&section, spec));
    Ok(BoardFile { layout, view })
}

/// The lines that are not empty, trimmed, each after its line number, which counts from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(sheet::lines(text).map(str::trim))
        .filter(|(_, line)| !line.is_empty())
}

fn is_heading(line: &str) -> bool {
    line.starts_with('[')
}

/// Returns the number in a line such as `rows: 16`, which must come before the first section.
fn number_of_key(text: &str, key: &'static str) -> Result<usize, ReadError> {
    for (_, line) in numbered_lines(text) {
        if is_heading(line) {
            break;
        }
        if let Some((name, value)) = line.split_once(':')
            && name.trim().eq_ignore_ascii_case(key)
        {
            return value.trim().parse().map_err(|_| ReadError::Key(key));
        }
    }
    Err(ReadError::Key(key))
}

/// Returns `None` if the file has no such section.
fn read_section(
    text: &str,
    section: &Section,
    spec: Spec,
) -> Result<Option<SectionCells>, TextError> {
    let mut lines = numbered_lines(text);
    let Some((heading_line, _)) =
        lines.find(|(_, line)| line.eq_ignore_ascii_case(section.heading))
    else {
        return Ok(None);
    };
    let width = spec.width();
    let height = spec.height();
    let mut cells = Vec::new();
    let mut last_line = heading_line;
    for (line, row) in lines.take_while(|(_, row)| !is_heading(row)) {
        last_line = line;
        if let Some(found) = symbols_in(row).find(|&symbol| !section.symbols.contains(symbol)) {
            // A wrong flag is a `#` too, so a line is a comment only if it cannot be a row.
            if row.starts_with('#') {
                continue;
            }
            let expected = section.expected;
            return Err(TextFault::Character { found, expected }.at(line));
        }
        if cells.len() == width * height {
            return Err(TextFault::TooManyRows(height).at(line));
        }
        let found = symbols_in(row).count();
        if found != width {
            return Err(TextFault::RowLength { found, width }.at(line));
        }
        cells.extend(symbols_in(row));
    }
    let found = cells.len() / width;
    if found < height {
        return Err(TextFault::TooFewRows { found, height }.at(last_line));
    }
    Ok(Some(SectionCells {
        heading_line,
        cells,
    }))
}

/// The symbols of a row, in upper case, with each emoji replaced by the symbol that it stands for.
fn symbols_in(row: &str) -> impl Iterator<Item = char> {
    row.chars()
        .filter(|character| !character.is_whitespace() && !KEYCAP_PARTS.contains(character))
        .map(|character| match character {
            '⬜' => 'U',
            '🚩' => 'F',
            '❓' => '?',
            '💥' => 'X',
            '💣' => '@',
            '❌' => '#',
            other => other.to_ascii_uppercase(),
        })
}

fn to_layout(section: &SectionCells, spec: Spec) -> Result<Layout, ReadError> {
    let is_mine: Vec<bool> = section.cells.iter().map(|&symbol| symbol == '*').collect();
    let found = is_mine.iter().filter(|&&is_mine| is_mine).count();
    let stated = spec.mines();
    if found != stated {
        return Err(TextFault::MineCount { stated, found }
            .at(section.heading_line)
            .into());
    }
    Ok(Layout::new(spec.grid(), is_mine)?)
}

fn to_view(section: &SectionCells, spec: Spec) -> View {
    let to_tile = |&symbol: &char| match symbols::number(symbol) {
        Some(number) => Tile::Open(number),
        None if symbol == 'F' => Tile::Flagged,
        None => Tile::Covered,
    };
    View::new(spec, section.cells.iter().map(to_tile).collect())
}
