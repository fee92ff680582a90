//! Reads Metasweeper's `.board`: a few keys, then the mines, what the player sees, or both.

use super::ReadError;
use super::sheet::{self, Fault};
use crate::model::{Layout, Spec, Tile, View};

const SIGNATURE: &str = "# MINESWEEPER-BOARD";
const EMOJI: [(char, char); 6] = [
    ('⬜', 'U'),
    ('🚩', 'F'),
    ('❓', '?'),
    ('💥', 'X'),
    ('💣', '@'),
    ('❌', '#'),
];
/// What makes a digit an emoji.
const DECORATIONS: [char; 2] = ['\u{FE0F}', '\u{20E3}'];

/// It has at least one of the two.
pub struct Board {
    pub layout: Option<Layout>,
    pub view: Option<View>,
}

pub fn is_board(text: &str) -> bool {
    let start = text
        .trim_start_matches(|character: char| character.is_whitespace() || character == '\u{FEFF}');
    start
        .get(..SIGNATURE.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

pub fn read(text: &str) -> Result<Board, ReadError> {
    let lines = || {
        (1..)
            .zip(sheet::lines(text).map(str::trim))
            .filter(|(_, line)| !line.is_empty())
    };
    let number = |key: &'static str| {
        let mut pairs = lines()
            .take_while(|(_, line)| !line.starts_with('['))
            .filter_map(|(_, line)| line.split_once(':'));
        pairs
            .find(|(name, _)| name.trim().eq_ignore_ascii_case(key))
            .and_then(|(_, value)| value.trim().parse().ok())
            .ok_or(ReadError::Key(key))
    };
    let spec = Spec::new(number("columns")?, number("rows")?, number("mines")?)?;
    let section = |name: &str, cells, help| {
        let mut rows = lines().skip_while(|(_, line)| !line.eq_ignore_ascii_case(name));
        rows.next()
            .map(|(line, _)| grid(line, rows, spec, cells, help).map(|cells| (line, cells)))
            .transpose()
    };
    let layout =
        |(line, cells): (usize, Vec<char>)| match cells.iter().filter(|&&cell| cell == '*').count()
        {
            found if found == spec.mines() => Ok(Layout::new(
                spec.grid(),
                cells.iter().map(|&cell| cell == '*').collect(),
            )?),
            found => Err(ReadError::from(
                Fault::MineCount {
                    stated: spec.mines(),
                    found,
                }
                .at(line),
            )),
        };
    let tile = |cell: char| {
        cell.to_digit(10).map_or(
            if cell == 'F' {
                Tile::Flagged
            } else {
                Tile::Covered
            },
            |number| Tile::Open(number as u8),
        )
    };
    let layout = section("[real]", "012345678*", "* for a mine and 0 to 8")?
        .map(layout)
        .transpose()?;
    let view = section(
        "[view]",
        "012345678UF?X@#",
        "0 to 8, or U, F, ?, X, @ or # for a covered cell",
    )?;
    let view = view.map(|(_, cells)| View::new(spec, cells.into_iter().map(tile).collect()));
    if layout.is_none() && view.is_none() {
        Err(ReadError::Key("[real] or [view]"))
    } else {
        Ok(Board { layout, view })
    }
}

/// The cells under the heading on line `line`.
fn grid<'t>(
    mut line: usize,
    rows: impl Iterator<Item = (usize, &'t str)>,
    spec: Spec,
    known: &str,
    help: &'static str,
) -> Result<Vec<char>, ReadError> {
    let plain = |cell: char| {
        EMOJI
            .iter()
            .find(|&&(emoji, _)| emoji == cell)
            .map_or(cell.to_ascii_uppercase(), |&(_, plain)| plain)
    };
    let (mut cells, width, height) = (Vec::new(), spec.width(), spec.height());
    for (number, text) in rows.take_while(|(_, text)| !text.starts_with('[')) {
        let row = text
            .chars()
            .filter(|cell| !cell.is_whitespace() && !DECORATIONS.contains(cell))
            .map(plain);
        line = number;
        // A wrong flag is a # too, so only what is no row can be a comment.
        let fault = match (
            row.clone().find(|&cell| !known.contains(cell)),
            row.clone().count(),
        ) {
            (Some(_), _) if text.starts_with('#') => continue,
            (Some(found), _) => Fault::Character { found, help },
            _ if cells.len() == width * height => Fault::TooManyRows(height),
            (_, found) if found != width => Fault::RowLength { found, width },
            _ => {
                cells.extend(row);
                continue;
            }
        };
        return Err(fault.at(line).into());
    }
    if cells.len() < width * height {
        Err(Fault::TooFewRows {
            found: cells.len() / width,
            height,
        }
        .at(line)
        .into())
    } else {
        Ok(cells)
    }
}
