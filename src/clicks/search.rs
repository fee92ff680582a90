//! The whole board at once where that can be done, and a window at a time where not.

use super::field::Field;
use super::groups::cost;
use super::plan::Plan;
use super::problem::Problem;
use super::{order, prune, sweep};
use crate::model::{Grid, Layout, Level, Point, zini_chords};
use crate::solver::Budget;

const EXACT_STEPS: u64 = 1_500_000_000;
/// For boards up to Expert's size. Mines laid in a lattice take hundreds of times the usual work.
const STANDARD_STEPS: u64 = 6_000_000_000;
const BOUND_STEPS: u64 = 1_000_000_000;
const WINDOW_STEPS: u64 = 50_000_000;
/// Setting a problem up takes this much for each cell of the field, and for each candidate.
pub const STEPS_PER_CELL: usize = 15;
const STEPS_PER_CANDIDATE: usize = 6000;
const MAX_CANDIDATES: usize = 100_000;
const WINDOW: usize = 15;

/// The fewest clicks that win on `layout`, for a player who knows where the mines are.
///
/// On a board too large or too tangled for that, it gives a plan that is no longer than ZiNi or 3BV.
/// The work is bounded in steps, so a layout has the same plan on every machine.
pub fn fewest_clicks(layout: &Layout) -> Plan {
    let field = Field::covered(layout);
    let is_standard = field.grid.cells() <= Level::Expert.spec().grid().cells();
    match exact(
        &field,
        &mut Budget::of(if is_standard {
            STANDARD_STEPS
        } else {
            EXACT_STEPS
        }),
    ) {
        Some(chords) => Plan::new(&field, &chords, true),
        None => Plan::new(
            &field,
            &bound(layout, &field, &mut Budget::of(BOUND_STEPS)),
            false,
        ),
    }
}

/// A best set of chords.
pub fn exact(field: &Field, budget: &mut Budget) -> Option<Vec<usize>> {
    let cells = (0..field.kinds.len()).filter(|&id| field.can_chord(id));
    let cells: Vec<usize> = cells.take(MAX_CANDIDATES + 1).collect();
    if cells.len() > MAX_CANDIDATES {
        None
    } else {
        choose(field, &cells, &[], budget)
    }
}

/// ZiNi's chords, with one window after another made the best that it can be beside the rest.
pub fn bound(layout: &Layout, field: &Field, budget: &mut Budget) -> Vec<usize> {
    let mut chords = zini_chords(layout)
        .into_iter()
        .map(|cell| field.id(cell))
        .collect::<Vec<_>>();
    chords.sort_unstable();
    chords.dedup();
    if cost(field, &chords) > cost(field, &[]) {
        chords.clear();
    }
    for (low, high) in windows(field.grid) {
        // The rest of the board is walked for each window, to see what it joins.
        if budget.spend(STEPS_PER_CELL * field.kinds.len()).is_err() {
            break;
        }
        let cells =
            (low.x..high.x).flat_map(|x| (low.y..high.y).map(move |y| field.id(Point::new(x, y))));
        let cells: Vec<usize> = cells.filter(|&id| field.can_chord(id)).collect();
        let mut fixed = chords.clone();
        fixed.retain(|chord| cells.binary_search(chord).is_err());
        if let Some(chosen) =
            budget.at_most(WINDOW_STEPS, |budget| choose(field, &cells, &fixed, budget))
        {
            chords = [fixed, chosen].concat();
        }
    }
    chords
}

/// Three tilings, each with its seams where the others have none. A window is its two corners.
fn windows(grid: Grid) -> impl Iterator<Item = (Point, Point)> {
    (0..3).flat_map(move |round| {
        let shift = round * WINDOW / 3;
        let spans = move |side: usize| {
            let starts = (0..side + shift).step_by(WINDOW);
            starts.map(move |start| {
                (
                    start.saturating_sub(shift),
                    (start + WINDOW - shift).min(side),
                )
            })
        };
        spans(grid.width).flat_map(move |(left, right)| {
            spans(grid.height)
                .map(move |(top, bottom)| (Point::new(left, top), Point::new(right, bottom)))
        })
    })
}

/// The best chords among `cells` to make beside those in `fixed`.
fn choose(
    field: &Field,
    cells: &[usize],
    fixed: &[usize],
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    budget.spend(STEPS_PER_CANDIDATE * cells.len()).ok()?;
    let mut problem = Problem::new(field, cells, fixed);
    prune::prune(&mut problem);
    order::narrow(&mut problem);
    Some(
        sweep::sweep(&problem, budget)?
            .into_iter()
            .map(|cell| field.id(cell))
            .collect(),
    )
}
