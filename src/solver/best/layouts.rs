//! Lists every layout of a small region, by backtracking.
//!
//! The region's cells are numbered from 0, and a set of them is the bits of a `u64`. Each cell in turn
//! is tried as safe and as a mine, and a branch is dropped as soon as some number cannot be met.

use crate::solver::budget::Budget;
use crate::solver::clues::Clues;

pub const MAX_CELLS: usize = u64::BITS as usize;
/// With more layouts than this, the endgame search seldom finishes within its budget.
pub const MAX_LAYOUTS: usize = 20_000;
/// What it costs to try one cell both ways.
const STEPS_PER_BRANCH: usize = 20;

pub struct Layouts {
    /// The set of mines in each layout.
    pub mines: Vec<u64>,
    /// For each cell, the set of its neighbours in the region.
    pub neighbours: Vec<u64>,
}

/// Says that exactly `mines` of the set `cells` are mines.
#[derive(Clone, Copy)]
struct Demand {
    cells: u64,
    mines: u32,
}

impl Demand {
    fn can_be_met(self, placed_mines: u64, undecided_cells: u64) -> bool {
        let placed = (placed_mines & self.cells).count_ones();
        let undecided = (undecided_cells & self.cells).count_ones();
        placed <= self.mines && self.mines <= placed + undecided
    }
}

/// A layout in which only the cells before `next_cell` are decided.
struct PartialLayout {
    next_cell: usize,
    mines: u64,
}

impl Layouts {
    /// Lists the ways to put `total` mines on `sites`, which must share no number with other unknown
    /// cells. It is `None` if the cells or the layouts are too many, or if the budget runs out.
    pub fn list(clues: &Clues, sites: &[usize], total: usize, budget: &mut Budget) -> Option<Self> {
        if !(1..=MAX_CELLS).contains(&sites.len()) {
            return None;
        }
        let demands_by_cell = demands_by_cell(clues, sites, total);
        let mut found = Vec::new();
        let mut stack = vec![PartialLayout {
            next_cell: 0,
            mines: 0,
        }];
        while let Some(partial) = stack.pop() {
            budget.spend(STEPS_PER_BRANCH).ok()?;
            if found.len() > MAX_LAYOUTS {
                return None;
            }
            let cell = partial.next_cell;
            if cell == sites.len() {
                found.push(partial.mines);
                continue;
            }
            // This takes two shifts, as a single shift by 64 would overflow.
            let later_cells = u64::MAX << cell << 1;
            for mines in [partial.mines, partial.mines | 1 << cell] {
                if demands_by_cell[cell]
                    .iter()
                    .all(|demand| demand.can_be_met(mines, later_cells))
                {
                    stack.push(PartialLayout {
                        next_cell: cell + 1,
                        mines,
                    });
                }
            }
        }
        Some(Self {
            mines: found,
            neighbours: sites
                .iter()
                .map(|&site| cells_round(clues, sites, site))
                .collect(),
        })
    }

    /// Those of the layouts in which all of the set `cells` are safe.
    pub fn without_mines_on(&self, cells: u64) -> Self {
        Self {
            mines: self
                .mines
                .iter()
                .copied()
                .filter(|mines| mines & cells == 0)
                .collect(),
            neighbours: self.neighbours.clone(),
        }
    }
}

/// For each cell, what must be checked once it is decided: the numbers that it touches, and the total.
fn demands_by_cell(clues: &Clues, sites: &[usize], total: usize) -> Vec<Vec<Demand>> {
    let of_total = Demand {
        cells: u64::MAX >> (MAX_CELLS - sites.len()),
        mines: total as u32,
    };
    let of_number = |clue| {
        let (_, mines) = clues.demand(clue);
        Demand {
            cells: cells_round(clues, sites, clue),
            mines: mines.into(),
        }
    };
    sites
        .iter()
        .map(|&site| {
            clues
                .open_around(site)
                .map(of_number)
                .chain([of_total])
                .collect()
        })
        .collect()
}

/// The set of the region's cells that touch the site `centre`.
fn cells_round(clues: &Clues, sites: &[usize], centre: usize) -> u64 {
    let mut cells = 0;
    for neighbour in clues.neighbours(centre) {
        if let Some(cell) = sites.iter().position(|&site| site == neighbour) {
            cells |= 1 << cell;
        }
    }
    cells
}
