//! Lists every layout of a small region.

use crate::solver::budget::Budget;
use crate::solver::clues::Clues;

/// A set of a region's cells is the bits of a `u64`.
pub const MAX_CELLS: usize = 64;
const PLACEMENT_STEPS: usize = 20;

pub struct Layouts {
    /// The mines of each layout.
    pub mines: Vec<u64>,
    /// For each cell, its neighbours in the region.
    pub neighbours: Vec<u64>,
}

/// So many of these cells are mines.
#[derive(Clone, Copy)]
struct Demand {
    cells: u64,
    due: u32,
}

impl Demand {
    fn can_be_met(self, mines: u64, undecided: u64) -> bool {
        let placed = (mines & self.cells).count_ones();
        placed <= self.due && self.due <= placed + (undecided & self.cells).count_ones()
    }
}

impl Layouts {
    /// The ways to put `total` mines on `sites`, which must share no number with other unknown cells.
    /// It is `None` if there are more than `most`, or if the cells are too many or the budget too small.
    pub fn list(
        clues: &Clues,
        sites: &[usize],
        total: usize,
        most: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        if !(1..=MAX_CELLS).contains(&sites.len()) {
            return None;
        }
        let around = |centre: usize| {
            let cells = clues
                .neighbours(centre)
                .map(|site| sites.iter().position(|&other| other == site));
            cells
                .into_iter()
                .flatten()
                .fold(0_u64, |set, cell| set | 1 << cell)
        };
        let all = Demand {
            cells: u64::MAX >> (MAX_CELLS - sites.len()),
            due: total as u32,
        };
        let of_number = |clue| Demand {
            cells: around(clue),
            due: clues.demand(clue).1.into(),
        };
        let demands: Vec<Vec<Demand>> = sites
            .iter()
            .map(|&site| {
                clues
                    .open_around(site)
                    .map(of_number)
                    .chain([all])
                    .collect()
            })
            .collect();

        let (mut found, mut partial) = (Vec::new(), vec![(0, 0_u64)]);
        while let Some((cell, mines)) = partial.pop() {
            budget
                .spend(PLACEMENT_STEPS)
                .ok()
                .filter(|()| found.len() <= most)?;
            let Some(demands) = demands.get(cell) else {
                found.push(mines);
                continue;
            };
            for mines in [mines, mines | 1 << cell] {
                if demands
                    .iter()
                    .all(|demand| demand.can_be_met(mines, u64::MAX << cell << 1))
                {
                    partial.push((cell + 1, mines));
                }
            }
        }
        Some(Self {
            mines: found,
            neighbours: sites.iter().map(|&site| around(site)).collect(),
        })
    }
}
