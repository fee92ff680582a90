//! Where to start.

use super::endgame::Endgame;
use super::layouts::Layouts;
use crate::model::{FirstClick, Point, Spec};
use crate::solver::budget::Budget;
use crate::solver::clues::Clues;
use rustc_hash::FxHashMap;
use std::sync::Mutex;

/// A board with no more cells than this, and no more layouts than that, has its first cell searched for.
pub const TINY_CELLS: usize = 25;
const TINY_LAYOUTS: usize = 20_000;
pub const TINY_STEPS: u64 = 1_500_000_000;

/// The perfect cell on a tiny board. Elsewhere, the one that has been measured to win most.
pub fn first_move(spec: Spec, rule: FirstClick) -> Point {
    static SEARCHED: Mutex<Option<FxHashMap<(Spec, FirstClick), Point>>> = Mutex::new(None);
    if spec.grid().cells() > TINY_CELLS {
        return usual(spec, rule);
    }
    let mut searched = SEARCHED.lock().expect("no search panics");
    *searched
        .get_or_insert_default()
        .entry((spec, rule))
        .or_insert_with(|| perfect(spec, rule).unwrap_or(usual(spec, rule)))
}

/// A corner is the likeliest cell to be a zero. Where a zero is promised, a cell a little way in
/// opens more, and still leaves the awkward corner within reach.
fn usual(spec: Spec, rule: FirstClick) -> Point {
    let is_dense = spec.mines() * 100 >= spec.grid().cells() * 18;
    let inset = |side: usize| {
        if side >= 16 && is_dense {
            3
        } else {
            2.min((side - 1) / 2)
        }
    };
    match rule {
        FirstClick::Opening => Point::new(inset(spec.width()), inset(spec.height())),
        FirstClick::Safe | FirstClick::Any => Point::new(0, 0),
    }
}

fn perfect(spec: Spec, rule: FirstClick) -> Option<Point> {
    let (clues, budget) = (Clues::covered(spec), &mut Budget::of(TINY_STEPS));
    let sites: Vec<usize> = clues.all_sites().collect();
    let all = Layouts::list(&clues, &sites, spec.mines(), TINY_LAYOUTS, budget)?;
    // The other cells are mirror images of these.
    let is_distinct = |cell: &Point| {
        2 * cell.x < spec.width()
            && 2 * cell.y < spec.height()
            && (spec.width() != spec.height() || cell.y <= cell.x)
    };
    let mut best = (usual(spec, rule), 0.0);
    for cell in spec.grid().points().filter(is_distinct) {
        let spared: u64 = rule.spared(spec, cell).iter().map(|id| 1 << id).sum();
        let mines: Vec<u64> = all
            .mines
            .iter()
            .copied()
            .filter(|mines| mines & spared == 0)
            .collect();
        let (count, layouts) = (
            mines.len() as f64,
            Layouts {
                mines,
                neighbours: all.neighbours.clone(),
            },
        );
        let to_beat = (best.1 * count + 1e-6) as usize;
        match Endgame::new(&layouts, budget).wins_from(spec.grid().id(cell), to_beat) {
            Ok(wins) if wins > to_beat => best = (cell, wins as f64 / count),
            Ok(_) => {}
            Err(_) => break,
        }
    }
    Some(best.0)
}
