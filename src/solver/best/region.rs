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

    /// Whether every layout of the board puts exactly `self.mines` here. `layouts` are those of the region.
    ///
    /// They are all equally likely, so it is enough to find the chance of one. If the region can hold no other number
    /// of mines, their chances add up to 1.
    fn has_known_mines(&self, layouts: &Layouts, position: &Position, budget: &mut Budget) -> bool {
        let Some(&first_layout) = layouts.mines.first() else {
            return false;
        };
        let supposition = position.suppose(budget, |clues| {
            for (cell, &site) in self.sites.iter().enumerate() {
                clues.decide(site, first_layout & (1 << cell) != 0);
            }
        });
        let Ok(Some(supposition)) = supposition else {
            return false;
        };
        let chance_of_any = supposition.chance * layouts.mines.len() as f64;
        (chance_of_any - 1.0).abs() < ROUNDING
    }

    /// The move that wins the most of the region's `layouts`. It is `None` if the search does not finish, or if no cell
    /// can tell anything.
    fn perfect_move(&self, layouts: &Layouts, budget: &mut Budget) -> Option<(usize, Merit)> {
        let best = Endgame::new(layouts, budget).best_above(0).ok()?;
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
        if let Some(region) = possible_island(position, sites, &frontier_risks)
            && let Some(layouts) = region.layouts(position, budget)
            && region.has_known_mines(&layouts, position, budget)
            && let Some(perfect) = region.perfect_move(&layouts, budget)
        {
            return Some(perfect);
        }
    }
    let whole_board = Region::whole_board(position)?;
    let layouts = whole_board.layouts(position, budget)?;
    whole_board.perfect_move(&layouts, budget)
}

/// Makes a region of some connected cells, if their mines may be known and they are not the whole board.
///
/// The risks add up to the mean number of mines, and a known number is a whole one. A mean can also be whole by chance,
/// so [`Region::has_known_mines`] has to confirm it.
fn possible_island(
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
