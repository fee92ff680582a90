//! Extends a grid over open cells that have no lines between them.
//!
//! In some flat designs only the covered cells are boxes, and the numbers stand on the bare page. The grid that was
//! found by its edges is then only a part of the board. A row or column beside it is added if it shows clear symbols
//! and nothing else, or if all its cells look like the grid's own. Bare ones are added if numbers lie beyond them.

use super::cell::{Background, Cell};
use super::lattice::{Lattice, Lines};
use super::pixels::Picture;
use super::prototypes::{Symbol, candidates};

/// The least score of a glyph that is surely a symbol.
const CLEAR: f32 = 0.78;
/// How far a cell's background may be from the grid's, and still be the same.
pub const SAME_BACKGROUND: f32 = 10.0;
/// The most bare rows or columns that are crossed in search of more numbers.
const WIDEST_OPENING: usize = 6;

/// The larger grid, if there are numbers beyond `lattice`.
pub fn extend(picture: &Picture, lattice: &Lattice) -> Option<Lattice> {
    let middle_row = Lattice {
        rows: lattice
            .rows
            .part(lattice.rows.cells / 2..lattice.rows.cells / 2 + 1),
        ..*lattice
    };
    let own = Cell::read_all(picture, &middle_row);
    let usual = Background::typical(&own, &Vec::from_iter(0..own.len()))?;

    let mut lattice = *lattice;
    let mut has_found_numbers = false;
    loop {
        let size = lattice.grid();
        for side in SIDES {
            let Some(step) = Step::beyond(&lattice, side, picture) else {
                continue;
            };
            let cells = Cell::read_all(picture, &step.added);
            let is_like_grid = cells
                .iter()
                .all(|cell| cell.background.distance(&usual) < SAME_BACKGROUND);
            if shows_only_symbols_and_a_number(&cells) || (has_found_numbers && is_like_grid) {
                has_found_numbers = true;
                lattice = step.whole;
                break;
            }
            if let Some(whole) = cross_opening(picture, step, &cells, side) {
                has_found_numbers = true;
                lattice = whole;
                break;
            }
        }
        if lattice.grid() == size {
            return has_found_numbers.then_some(lattice);
        }
    }
}

/// An opening may run right across the board, with more numbers beyond it. `cells` are those that `step` adds.
fn cross_opening(picture: &Picture, mut step: Step, cells: &[Cell], side: Side) -> Option<Lattice> {
    let page = cells.first()?.background;
    let is_on_page = |cell: &Cell| cell.background.distance(&page) < SAME_BACKGROUND;
    let is_bare = |cells: &[Cell]| {
        cells
            .iter()
            .all(|cell| cell.glyph.is_none() && is_on_page(cell))
    };
    if !is_bare(cells) || !Cell::read_all(picture, &step.last).iter().any(is_on_page) {
        return None;
    }
    for _ in 0..WIDEST_OPENING {
        step = Step::beyond(&step.whole, side, picture)?;
        let cells = Cell::read_all(picture, &step.added);
        if !is_bare(&cells) {
            return shows_only_symbols_and_a_number(&cells).then_some(step.whole);
        }
    }
    None
}

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

pub const SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

/// One more row or column.
pub struct Step {
    /// The row or column that was outermost before.
    last: Lattice,
    pub added: Lattice,
    whole: Lattice,
}

impl Step {
    /// The step on one side of `lattice`, if it stays within the picture.
    pub fn beyond(lattice: &Lattice, side: Side, picture: &Picture) -> Option<Self> {
        let is_across = matches!(side, Side::Left | Side::Right);
        let (lines, length) = if is_across {
            (lattice.columns, picture.width)
        } else {
            (lattice.rows, picture.height)
        };
        let (last, added) = match side {
            Side::Left | Side::Top => (lines.start, lines.start - lines.pitch),
            Side::Right | Side::Bottom => (lines.end() - lines.pitch, lines.end()),
        };
        let overhang = 0.25 * lines.pitch;
        if added <= -overhang || added + lines.pitch >= length as f32 + overhang {
            return None;
        }
        let with = |start: f32, cells: usize| {
            let lines = Lines {
                start,
                cells,
                ..lines
            };
            if is_across {
                Lattice {
                    columns: lines,
                    ..*lattice
                }
            } else {
                Lattice {
                    rows: lines,
                    ..*lattice
                }
            }
        };
        Some(Self {
            last: with(last, 1),
            added: with(added, 1),
            whole: with(added.min(lines.start), lines.cells + 1),
        })
    }
}

pub fn shows_clear_number(cell: &Cell) -> bool {
    shows_only_symbols_and_a_number(std::slice::from_ref(cell))
}

fn shows_only_symbols_and_a_number(cells: &[Cell]) -> bool {
    let mut has_number = false;
    for glyph in cells.iter().filter_map(|cell| cell.glyph.as_ref()) {
        let best = candidates(&glyph.shape)[0];
        if best.score < CLEAR || glyph.height > 0.8 {
            return false;
        }
        if matches!(best.symbol, Symbol::Digit(1..=8)) {
            has_number = true;
        }
    }
    has_number
}
