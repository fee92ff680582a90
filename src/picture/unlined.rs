//! Extends a grid over open cells that have no lines between them.
//!
//! In some flat designs only the covered cells are boxes, and the numbers stand on the bare page. The grid that was
//! found by its edges is then only a part of the board. A row or column beside it is added if it shows clear symbols
//! and nothing else, or if all its cells look like the grid's own.

use super::cell::{Background, Cell};
use super::lattice::{Lattice, Lines};
use super::pixels::Picture;
use super::prototypes::{Symbol, candidates};

/// The least score of a glyph that is surely a symbol.
const CLEAR: f32 = 0.78;
/// How far a cell's background may be from the grid's, and still be the same.
const SAME_BACKGROUND: f32 = 10.0;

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
        for step in steps(&lattice, picture) {
            let cells = Cell::read_all(picture, &step.added);
            let has_numbers = shows_only_symbols_and_a_number(&cells);
            let is_like_grid = cells
                .iter()
                .all(|cell| cell.background.distance(&usual) < SAME_BACKGROUND);
            if has_numbers || (has_found_numbers && is_like_grid) {
                has_found_numbers = true;
                lattice = step.whole;
                break;
            }
        }
        if lattice.grid() == size {
            return has_found_numbers.then_some(lattice);
        }
    }
}

/// One more row or column.
struct Step {
    added: Lattice,
    whole: Lattice,
}

/// The steps that stay within the picture.
fn steps(lattice: &Lattice, picture: &Picture) -> Vec<Step> {
    let Lattice { columns, rows } = *lattice;
    let mut steps = Vec::new();
    for (added, whole) in one_more(columns, picture.width) {
        steps.push(Step {
            added: Lattice {
                columns: added,
                rows,
            },
            whole: Lattice {
                columns: whole,
                rows,
            },
        });
    }
    for (added, whole) in one_more(rows, picture.height) {
        steps.push(Step {
            added: Lattice {
                columns,
                rows: added,
            },
            whole: Lattice {
                columns,
                rows: whole,
            },
        });
    }
    steps
}

/// The cell before the first and the one after the last, each with the lines that include it.
fn one_more(lines: Lines, length: usize) -> impl Iterator<Item = (Lines, Lines)> {
    let overhang = 0.25 * lines.pitch;
    let fits =
        move |start: &f32| *start > -overhang && start + lines.pitch < length as f32 + overhang;
    [lines.start - lines.pitch, lines.end()]
        .into_iter()
        .filter(fits)
        .map(move |start| {
            let added = Lines {
                start,
                cells: 1,
                ..lines
            };
            let whole = Lines {
                start: start.min(lines.start),
                cells: lines.cells + 1,
                ..lines
            };
            (added, whole)
        })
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
