//! Finds a part of the board that is small enough to be played perfectly.
//!
//! An *island* is a region that holds a known number of mines, and that no other unknown cell touches
//! or shares a number with. Nothing outside can ever help there, so it is a small game of its own.
//! It is the simplest kind of *sealed region*, which `judge/sealed.rs` defines.

use super::endgame::Endgame;
use super::first_move::{TINY_BOARD_CELLS, TINY_BOARD_STEPS};
use super::layouts::{Layouts, MAX_CELLS, MAX_LAYOUTS};
use super::merit::Merit;
use super::position::{Position, ROUNDING};
use crate::solver::budget::Budget;
use rustc_hash::{FxHashMap, FxHashSet};

/// What the endgame search may spend on one move.
const ENDGAME_STEPS: u64 = 150_000_000;

/// Some unknown cells, and how many mines they hold.
pub struct Region {
    pub sites: Vec<usize>,
    pub mines: usize,
}

impl Region {
    /// All the unknown cells, or `None` if they have too many layouts to search.
    pub fn whole_board(position: &Position) -> Option<Self> {
        if position.layouts() > MAX_LAYOUTS as f64 {
            return None;
        }
        Some(Self {
            sites: position.risks().map(|(site, _)| site).collect(),
            mines: position.clues.mines_left(),
        })
    }

    /// Lists the region's layouts, or returns `None` if they are too many or the budget runs out.
    pub fn layouts(&self, position: &Position, budget: &mut Budget) -> Option<Layouts> {
        Layouts::list(&position.clues, &self.sites, self.mines, budget)
    }

    /// The move that wins the most layouts. It is `None` if the search does not finish, or if no cell
    /// can tell anything.
    fn perfect_move(&self, position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
        let layouts = self.layouts(position, budget)?;
        let best = Endgame::new(&layouts, budget).best_above(0).ok()?;
        let merit = Merit::Endgame {
            wins: best.wins,
            layouts: layouts.mines.len(),
        };
        Some((self.sites[best.cell?], merit))
    }
}

/// What the endgame search may spend. A tiny board has few moves, and can afford to make each perfectly.
pub fn endgame_steps(position: &Position) -> u64 {
    if position.clues.spec().grid().cells() <= TINY_BOARD_CELLS {
        TINY_BOARD_STEPS
    } else {
        ENDGAME_STEPS
    }
}

/// The perfect move on some island, or else on the whole board, if either can be searched.
pub fn perfect_move(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    let frontier_risks: FxHashMap<usize, f64> = position.frontier().collect();
    let mut seen = FxHashSet::default();
    for (start, _) in position.frontier() {
        let Some(sites) = connected_cells(position, start, &mut seen) else {
            continue;
        };
        if let Some(region) = as_sealed_region(position, sites, &frontier_risks)
            && let Some(perfect) = region.perfect_move(position, budget)
        {
            return Some(perfect);
        }
    }
    Region::whole_board(position)?.perfect_move(position, budget)
}

/// Makes a region of some connected cells, if their mines are known and they are not the whole board.
///
/// The risks add up to the mean number of mines. If that is a whole number, it is taken for the only
/// possible one. A mean can be whole by chance, and unlike the judge this does not confirm it.
fn as_sealed_region(
    position: &Position,
    sites: Vec<usize>,
    frontier_risks: &FxHashMap<usize, f64>,
) -> Option<Region> {
    let risk_of = |site| {
        frontier_risks
            .get(site)
            .copied()
            .or(position.interior_risk())
    };
    let mean_mines: f64 = sites.iter().filter_map(risk_of).sum();
    let is_whole_number = (mean_mines - mean_mines.round()).abs() < ROUNDING;
    if is_whole_number && sites.len() < position.clues.unknown_cells() {
        let mines = mean_mines.round() as usize;
        Some(Region { sites, mines })
    } else {
        None
    }
}

/// The unknown cells that are joined to `start` by touching or by sharing a number. It is `None` if
/// they are too many to search, or if an earlier call has `seen` any of them.
fn connected_cells(
    position: &Position,
    start: usize,
    seen: &mut FxHashSet<usize>,
) -> Option<Vec<usize>> {
    let clues = &position.clues;
    if !seen.insert(start) {
        return None;
    }
    // The list of cells is also the queue of those to visit.
    let mut sites = vec![start];
    let mut visited = 0;
    while let Some(&site) = sites.get(visited) {
        visited += 1;
        let sharing_a_number = clues
            .open_around(site)
            .flat_map(|clue| clues.unknown_around(clue));
        for other in sharing_a_number.chain(position.unknown_neighbours(site)) {
            if sites.contains(&other) {
                continue;
            }
            if sites.len() == MAX_CELLS || !seen.insert(other) {
                return None;
            }
            sites.push(other);
        }
    }
    Some(sites)
}
