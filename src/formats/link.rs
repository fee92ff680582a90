//! Reads and writes a board on one line, as people share it. A link is only text, and nothing is fetched.
//!
//! A link has the size of the board after `b=`. That is 1, 2 or 3 for a standard size, and otherwise the width and the
//! height, padded to the same number of digits. The mines come after `m=`, in base 32, so that each digit has the
//! bits of five cells in reading order. So `b=31&m=8` is the board `.*.`, as 8 is `01000` in binary.
//!
//! People also share an MBF file as hex, in which that board is `03 01 00 01 01 00`.

use super::error::ReadError;
use super::mbf;
use super::reasons::LinkProblem;
use super::sheet::{self, Header};
use crate::model::{Grid, Layout, Spec};

const SITE: &str = "https://llamasweeper.com/#/game/zini-explorer";
/// The sizes that `b=` names with one digit.
const STANDARD_SIZES: [(&str, Grid); 3] = [
    ("1", Grid::classic(9, 9)),
    ("2", Grid::classic(16, 16)),
    ("3", Grid::classic(30, 16)),
];
const BASE: u32 = 32;
const CELLS_PER_DIGIT: usize = 5;
/// A link is looked for in this many lines, since a title or a greeting may come first.
const LINES_SEARCHED: usize = 100;

/// Returns a link that opens the board on LlamaSweeper's site. It is `None` unless the board has the classic tiling,
/// as a link has no place for any other.
pub fn link(layout: &Layout) -> Option<String> {
    if !layout.spec().tiling().is_classic() {
        return None;
    }
    let size = size_to_text(layout.grid());
    let mines: String = layout
        .mines()
        .chunks(CELLS_PER_DIGIT)
        .map(cells_to_digit)
        .collect();
    Some(format!("{SITE}?b={size}&m={mines}"))
}

fn size_to_text(grid: Grid) -> String {
    if let Some((digit, _)) = STANDARD_SIZES.iter().find(|(_, size)| *size == grid) {
        return digit.to_string();
    }
    let Grid { width, height, .. } = grid;
    let digits = width.max(height).to_string().len();
    format!("{width:0digits$}{height:0digits$}")
}

/// The bit of a digit that stands for one of its cells. The first cell has the highest.
fn bit_of_cell(index: usize) -> u32 {
    1 << (CELLS_PER_DIGIT - 1 - index)
}

fn cells_to_digit(cells: &[bool]) -> char {
    let mut value = 0;
    for (index, &is_mine) in cells.iter().enumerate() {
        if is_mine {
            value |= bit_of_cell(index);
        }
    }
    char::from_digit(value, BASE).expect("five bits make one digit")
}

/// Reads a link or a board in hex. Returns `None` if the text looks like neither, or has a header such as `9x9x10`. A
/// web address with no board in it, or a game ID from Simon Tatham's Mines, is an error.
pub fn read(text: &str) -> Result<Option<Layout>, ReadError> {
    let first_lines: Vec<&str> = lines_that_matter(text).take(LINES_SEARCHED).collect();
    // Rows under a header are the board, even if a link stands beside them.
    if first_lines.iter().any(|line| Header::parse(line).is_some()) {
        return Ok(None);
    }
    let mut links = first_lines
        .iter()
        .filter_map(|line| BoardLink::find_in(line));
    if let Some(link) = links.next() {
        if links.next().is_some() {
            return Err(LinkProblem::SeveralLinks.into());
        }
        return link.to_layout().map(Some);
    }
    if first_lines.first().is_some_and(|line| is_tatham_id(line)) {
        return Err(LinkProblem::TathamId.into());
    }
    if let [only_line] = first_lines[..]
        && is_web_address(only_line)
    {
        return Err(LinkProblem::NoBoard.into());
    }
    match hex_bytes(text) {
        Some(bytes) if bytes.len() >= mbf::HEAD_BYTES => mbf::read(&bytes).map(Some),
        _ => Ok(None),
    }
}

/// The trimmed lines of a text, without empty ones, comments and Markdown fences.
fn lines_that_matter(text: &str) -> impl Iterator<Item = &str> {
    sheet::lines(text)
        .map(|line| line.trim().trim_start_matches('\u{FEFF}'))
        .filter(|line| !line.is_empty())
        .filter(|line| !line.starts_with('#') && !line.starts_with("```"))
}

/// The two parameters of a link, as text.
struct BoardLink<'a> {
    size: &'a str,
    mines: &'a str,
}

impl<'a> BoardLink<'a> {
    /// Returns `None` unless the line has both parameters. It need not be a whole or valid address.
    fn find_in(line: &'a str) -> Option<Self> {
        Some(Self {
            size: parameter(line, "b=")?,
            mines: parameter(line, "m=")?,
        })
    }

    fn to_layout(&self) -> Result<Layout, ReadError> {
        let size = size_from_text(self.size).ok_or(LinkProblem::BadSize)?;
        let grid = Spec::new(size.width, size.height, 0)?.grid();
        if self.mines.chars().count() != grid.cells().div_ceil(CELLS_PER_DIGIT) {
            return Err(LinkProblem::WrongLength.into());
        }
        let mut is_mine = Vec::new();
        for digit in self.mines.chars() {
            let value = digit.to_digit(BASE).ok_or(LinkProblem::BadCharacter)?;
            is_mine.extend((0..CELLS_PER_DIGIT).map(|index| value & bit_of_cell(index) != 0));
        }
        // The last digit may have bits to spare.
        let spare_bits = is_mine.split_off(grid.cells());
        if spare_bits.contains(&true) {
            return Err(LinkProblem::MineOffBoard.into());
        }
        Ok(Layout::new(grid, is_mine)?)
    }
}

/// Returns the letters and digits that follow `prefix`. So a bracket or a full stop after a link does no harm.
fn parameter<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let value = line
        .split(['?', '&', '#', ';'])
        .find_map(|part| part.strip_prefix(prefix))?;
    value
        .split(|character: char| !character.is_alphanumeric())
        .next()
}

fn size_from_text(text: &str) -> Option<Grid> {
    if let Some((_, size)) = STANDARD_SIZES.iter().find(|(digit, _)| *digit == text) {
        return Some(*size);
    }
    let (width, height) = text.split_at_checked(text.len() / 2)?;
    Some(Grid::classic(width.parse().ok()?, height.parse().ok()?))
}

fn is_web_address(line: &str) -> bool {
    line.starts_with("http") && line.contains("://")
}

/// Whether the line is a game ID from Simon Tatham's Mines, such as `9x9:4,4,m...` or `9x9n10#12345`.
fn is_tatham_id(line: &str) -> bool {
    let Some((parameters, _)) = line.split_once([':', '#']) else {
        return false;
    };
    let Some((width, rest)) = parameters.split_once('x') else {
        return false;
    };
    let has_height = rest.starts_with(|character: char| character.is_ascii_digit());
    let has_size = width.parse::<u16>().is_ok() && has_height;
    has_size && !rest.contains(['x', ' '])
}

/// Returns `None` unless every word outside the comments and fences is one byte in hex.
fn hex_bytes(text: &str) -> Option<Vec<u8>> {
    lines_that_matter(text)
        .flat_map(str::split_whitespace)
        .map(hex_byte)
        .collect()
}

fn hex_byte(word: &str) -> Option<u8> {
    // `from_str_radix` would take `+1` too.
    if word.len() != 2 || word.starts_with('+') {
        return None;
    }
    u8::from_str_radix(word, 16).ok()
}
