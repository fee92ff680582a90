//! Looks just beyond a board for signs that it goes on.
//!
//! A part of a board can keep every rule, so the numbers do not show that rows are missing. The grid stops short where
//! the picture is cut, where a window lies over the board, and where open cells have no lines.

use super::cell::Cell;
use super::covers::Covers;
use super::extent::has_side;
use super::lattice::{Lattice, Lines};
use super::pixels::{Axis, Picture};
use super::unlined::{SAME_BACKGROUND, SIDES, Side, Step, shows_clear_number};
use super::{Reading, standard_mines};
use crate::model::{Grid, Point, Tile};

/// How far beyond the last cell its lines are looked for, as a share of a cell.
const STUB: f32 = 0.5;
/// A narrower margin, as a share of a cell, is too narrow to show whether more cells follow.
const CUT_MARGIN: f32 = 0.3;

/// Whether the board may have more rows or columns than `lattice`, or fewer.
pub fn is_doubtful(
    picture: &Picture,
    lattice: &Lattice,
    reading: &Reading,
    covers: Option<&Covers>,
) -> bool {
    let grid = lattice.grid();
    // Lines that were fitted wrongly give an unusual size, and cells that cannot be read.
    let is_poorly_read = reading.doubtful.len() * 3 > grid.cells();
    if standard_mines(grid).is_none() && (is_poorly_read || is_cut(picture, lattice)) {
        return true;
    }
    SIDES.into_iter().any(|side| {
        lines_go_on(picture, lattice, side)
            || is_all_doubtful(grid, reading, side)
            || covers
                .is_some_and(|covers| cells_go_on(picture, lattice, &reading.tiles, covers, side))
    })
}

/// Whether the board runs into the rim of the picture on one side, although it has a margin on the other three.
fn is_cut(picture: &Picture, lattice: &Lattice) -> bool {
    let margin = |side: Side| {
        let pixels = match side {
            Side::Left => lattice.columns.start,
            Side::Right => picture.width as f32 - lattice.columns.end(),
            Side::Top => lattice.rows.start,
            Side::Bottom => picture.height as f32 - lattice.rows.end(),
        };
        pixels / lattice.columns.pitch
    };
    let mut margins = SIDES.map(margin);
    margins.sort_by(f32::total_cmp);
    margins[0] < CUT_MARGIN && margins[1] - margins[0] > CUT_MARGIN / 2.0
}

/// A row or column at the side in which nothing is sure may be no part of the board.
fn is_all_doubtful(grid: Grid, reading: &Reading, side: Side) -> bool {
    let mut last_cells = grid.points().filter(|&cell| is_along(grid, cell, side));
    last_cells.all(|cell| reading.doubtful.contains(&cell))
}

/// A frame has lines only along the board. Lines that run out of it belong to more cells.
fn lines_go_on(picture: &Picture, lattice: &Lattice, side: Side) -> bool {
    let (axis, lines, crossing, length): (Axis, Lines, Lines, usize) = match side {
        Side::Left | Side::Right => (Axis::Y, lattice.rows, lattice.columns, picture.width),
        Side::Top | Side::Bottom => (Axis::X, lattice.columns, lattice.rows, picture.height),
    };
    let stub = STUB * crossing.pitch;
    let from = match side {
        Side::Left | Side::Top => crossing.start - stub - 1.0,
        Side::Right | Side::Bottom => crossing.end() + 1.0,
    };
    let middle = from + stub / 2.0;
    if !(0.0..length as f32).contains(&middle) {
        return false;
    }
    // A pattern or a text has edges everywhere, and not only where cells meet.
    let goes_on = |line: usize| {
        let position = lines.at(line);
        has_side(picture, axis, position, from, stub)
            && !has_side(picture, axis, position + lines.pitch / 2.0, from, stub)
    };
    let count = (1..lines.cells).filter(|&line| goes_on(line)).count();
    count >= 3 && count * 3 >= lines.cells
}

/// Whether open cells may lie beyond a side. Blank ones could only if no cell along that side is hidden.
fn cells_go_on(
    picture: &Picture,
    lattice: &Lattice,
    tiles: &[Tile],
    covers: &Covers,
    side: Side,
) -> bool {
    let Some(step) = Step::beyond(lattice, side, picture) else {
        return false;
    };
    let beyond = Cell::read_all(picture, &step.added);
    let looks_open = |cell: &Cell| cell.background.distance(&covers.open) < SAME_BACKGROUND;
    if beyond
        .iter()
        .any(|cell| looks_open(cell) && shows_clear_number(cell))
    {
        return true;
    }
    let grid = lattice.grid();
    let mut last_cells = grid.points().filter(|&cell| is_along(grid, cell, side));
    last_cells.all(|cell| !tiles[grid.id(cell)].is_hidden()) && beyond.iter().all(looks_open)
}

fn is_along(grid: Grid, cell: Point, side: Side) -> bool {
    match side {
        Side::Left => cell.x == 0,
        Side::Right => cell.x == grid.width - 1,
        Side::Top => cell.y == 0,
        Side::Bottom => cell.y == grid.height - 1,
    }
}
