//! A board on one line, as people share it: a link with `b=` and `m=`, or an MBF file in hex.
//! A link is only text, and nothing is fetched.

use super::{ReadError, mbf, sheet};
use crate::model::{Layout, Spec};

const SITE: &str = "https://llamasweeper.com/#/game/zini-explorer";
/// The sizes that `b` names with one digit, from 1.
const SIZES: [(usize, usize); 3] = [(9, 9), (16, 16), (30, 16)];
const CELLS_A_DIGIT: usize = 5;
/// A title or a greeting may come first.
const FIRST_LINES: usize = 100;

pub fn link(layout: &Layout) -> String {
    let (width, height) = (layout.spec().width(), layout.spec().height());
    let size = match SIZES.iter().position(|&size| size == (width, height)) {
        Some(index) => (index + 1).to_string(),
        None => format!(
            "{width:0digits$}{height:0digits$}",
            digits = width.max(height).to_string().len()
        ),
    };
    let digit = |cells: &[bool]| {
        let value = (0..CELLS_A_DIGIT).fold(0, |value, cell| {
            2 * value + u32::from(cells.get(cell) == Some(&true))
        });
        char::from_digit(value, 32).expect("five bits are under 32")
    };
    format!(
        "{SITE}?b={size}&m={}",
        layout
            .mines()
            .chunks(CELLS_A_DIGIT)
            .map(digit)
            .collect::<String>()
    )
}

/// `None` if the text is not meant as either.
pub fn read(text: &str) -> Option<Result<Layout, ReadError>> {
    let filled = || {
        sheet::lines(text)
            .map(|line| line.trim().trim_start_matches('\u{FEFF}'))
            .filter(|line| !line.is_empty())
    };
    let lines = || filled().filter(|line| !line.starts_with('#') && !line.starts_with("```"));
    if lines()
        .take(FIRST_LINES)
        .any(|line| sheet::header(line).is_some())
    {
        return None;
    }
    let mut links = lines()
        .take(FIRST_LINES)
        .filter_map(|line| parameter(line, "b").zip(parameter(line, "m")));
    match (links.next(), links.next()) {
        (Some((size, mines)), None) => Some(unpack(size, mines)),
        (Some(_), Some(_)) => Some(Err(ReadError::Shared(
            "there are several links, and only one can be opened",
        ))),
        _ if lines().next().is_some_and(is_tathams_id) => Some(Err(ReadError::Shared(
            "this is a game ID from Simon Tatham's Mines, which cannot be opened here",
        ))),
        _ if lines()
            .next()
            .is_some_and(|line| line.starts_with("http") && line.contains("://"))
            && lines().nth(1).is_none() =>
        {
            Some(Err(ReadError::Shared(
                "the link holds no board: it needs both b= and m=",
            )))
        }
        _ => hex(lines()).map(|bytes| mbf::read(&bytes)),
    }
}

fn parameter<'l>(line: &'l str, name: &str) -> Option<&'l str> {
    let value = line
        .split(['?', '&', '#', ';'])
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    value
        .split(|character: char| !character.is_alphanumeric())
        .next()
}

fn unpack(size: &str, digits: &str) -> Result<Layout, ReadError> {
    let number = |digits: Option<&str>| digits.and_then(|digits| digits.parse::<usize>().ok());
    let sides = match size.len() {
        1 => number(Some(size)).and_then(|code| SIZES.get(code.checked_sub(1)?).copied()),
        length => number(size.get(..length / 2)).zip(number(size.get(length / 2..))),
    };
    let (width, height) = sides.ok_or(ReadError::Shared("the link's b= is no size of board"))?;
    let grid = Spec::new(width, height, 0)?.grid();
    if digits.chars().count() != grid.cells().div_ceil(CELLS_A_DIGIT) {
        return Err(ReadError::Shared(
            "the link's m= is not as long as its board needs: it may be cut short",
        ));
    }
    let values: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let values = values.ok_or(ReadError::Shared(
        "the link's m= has a character other than 0 to 9 and a to v",
    ))?;
    let mut mines: Vec<bool> = values
        .iter()
        .flat_map(|value| {
            (0..CELLS_A_DIGIT)
                .rev()
                .map(move |bit| value >> bit & 1 == 1)
        })
        .collect();
    if mines.drain(grid.cells()..).any(|mine| mine) {
        return Err(ReadError::Shared("the link has a mine off its board"));
    }
    Ok(Layout::new(grid, mines)?)
}

/// Such as `9x9:4,4,m...` or `9x9n10#12345`.
fn is_tathams_id(line: &str) -> bool {
    let size = line
        .split_once([':', '#'])
        .and_then(|(size, _)| size.split_once('x'));
    size.is_some_and(|(width, rest)| {
        width.parse::<u16>().is_ok()
            && rest.starts_with(|c: char| c.is_ascii_digit())
            && !rest.contains(['x', ' '])
    })
}

fn hex<'l>(lines: impl Iterator<Item = &'l str>) -> Option<Vec<u8>> {
    let byte = |word: &str| {
        u8::from_str_radix(word, 16)
            .ok()
            .filter(|_| word.len() == 2 && !word.starts_with('+'))
    };
    lines
        .flat_map(str::split_whitespace)
        .map(byte)
        .collect::<Option<Vec<u8>>>()
        .filter(|bytes| bytes.len() >= 4)
}
