//! Draws the chances of a mine as a table, whose cells lie as the board's do.
//!
//! ```text
//!   squares           hexagons            triangles
//!    1  50%  50%       1   50%   50%      /   1  \  50% /  50% \
//!    1    1  safe         1     1   safe  \   1  /   1  \ safe /
//! ```

use crate::model::{Point, Shape, Tile, View};
use crate::solver::{Odds, percent};
use std::io::{self, Write};

pub fn write(out: &mut impl Write, view: &View, odds: &Odds) -> io::Result<()> {
    let grid = view.grid();
    for y in 0..grid.height {
        let entries = (0..grid.width).map(|x| entry(view, odds, Point::new(x, y)));
        match grid.shape() {
            Shape::Square => writeln!(out, "{}", entries.collect::<String>())?,
            Shape::Hexagon => write_hexagons(out, y, entries)?,
            Shape::Triangle => write_triangles(out, y, entries)?,
        }
    }
    Ok(())
}

/// A space between the entries makes a cell six characters wide, so that odd rows can start half a cell later.
fn write_hexagons(
    out: &mut impl Write,
    y: usize,
    entries: impl Iterator<Item = String>,
) -> io::Result<()> {
    let indent = if y.is_multiple_of(2) { "" } else { "   " };
    let entries: Vec<String> = entries.collect();
    writeln!(out, "{indent}{}", entries.join(" "))
}

/// The sloping sides between the entries show which way each triangle points.
fn write_triangles(
    out: &mut impl Write,
    y: usize,
    entries: impl Iterator<Item = String>,
) -> io::Result<()> {
    let left_side = |x: usize| if (x + y).is_multiple_of(2) { '/' } else { '\\' };
    write!(out, "{}", left_side(0))?;
    for (x, entry) in entries.enumerate() {
        write!(out, "{entry} {}", left_side(x + 1))?;
    }
    writeln!(out)
}

/// What the table says of one cell, five characters wide.
fn entry(view: &View, odds: &Odds, cell: Point) -> String {
    match (odds.risk(cell), view.tile(cell)) {
        (Some(0.0), _) => " safe".into(),
        (Some(1.0), _) => " mine".into(),
        (Some(risk), _) => format!("{:4}%", percent(risk)),
        (None, Some(Tile::Open(number))) if number > 0 => format!("{number:4} "),
        (None, _) => "   . ".into(),
    }
}
