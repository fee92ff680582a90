//! Finds the blank cells that do not look like the rest.
//!
//! A flag may be only a colour, or a figure so faint that it passes for a pattern. Such a cell shows no symbol, but it
//! stands out among the plain ones. Those may shade from one colour into another across the board, so a cell
//! is plain if a chain of cells that look alike leads to it from a typical one.

use super::cell::{Background, Cell};
use super::covers::SAME_REGION;
use super::pixels::median;

/// Those of `blanks` that are not plain. The typical cell is one for which `is_example` holds, if there is any.
pub fn odd_cells(
    cells: &[Cell],
    blanks: Vec<usize>,
    is_example: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut examples = blanks.clone();
    if examples.iter().any(|&id| is_example(id)) {
        examples.retain(|&id| is_example(id));
    }
    let mut waiting = Vec::from_iter(most_typical(cells, &examples));
    let mut odd = blanks;
    while let Some(plain) = waiting.pop() {
        let alike = odd.extract_if(.., |&mut id| look_alike(&cells[id], &cells[plain]));
        waiting.extend(alike);
    }
    odd
}

fn most_typical(cells: &[Cell], ids: &[usize]) -> Option<usize> {
    let background = Background::typical(cells, ids)?;
    let contrast = median(ids.iter().map(|&id| cells[id].contrast));
    let oddness = |id: usize| {
        cells[id].background.ground_distance(&background) + (cells[id].contrast - contrast).abs()
    };
    ids.iter()
        .copied()
        .min_by(|&a, &b| oddness(a).total_cmp(&oddness(b)))
}

fn look_alike(a: &Cell, b: &Cell) -> bool {
    let inks_apart = match (&a.glyph, &b.glyph) {
        (Some(a), Some(b)) => a.ink.distance(b.ink),
        _ => (a.contrast - b.contrast).abs(),
    };
    a.background.ground_distance(&b.background).max(inks_apart) < SAME_REGION
}
