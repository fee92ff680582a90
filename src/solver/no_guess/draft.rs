//! A layout under repair, and how far it has strayed from the deal that it began as.
//!
//! To *flip* a cell is to put a mine on it if it has none, and otherwise to take its mine away.

use super::bbbv::change_from_flip;
use crate::model::{Grid, Layout, Point};

pub struct Draft {
    grid: Grid,
    /// Whether each cell has a mine, by its id.
    mines: Vec<bool>,
    surplus: isize,
    /// About how much 3BV has been gained since the deal. It is negative if some has been lost.
    bbbv_drift: isize,
}

impl Draft {
    pub fn new(deal: &Layout) -> Self {
        Self {
            grid: deal.grid(),
            mines: deal.mines().to_vec(),
            surplus: 0,
            bbbv_drift: 0,
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.grid, self.mines.clone()).expect("the first click stays safe")
    }

    pub fn is_mine(&self, cell: Point) -> bool {
        self.mines[self.grid.id(cell)]
    }

    /// How many more mines there are than were dealt. It is negative if there are fewer.
    pub fn surplus(&self) -> isize {
        self.surplus
    }

    /// Flips whichever candidate leaves the 3BV nearest to the deal's, and returns it. It is `None` if there are none.
    pub fn flip_best_of(&mut self, candidates: impl IntoIterator<Item = Point>) -> Option<Point> {
        let drift_after = |cell| self.bbbv_drift + change_from_flip(self.grid, &self.mines, cell);
        let outcomes = candidates.into_iter().map(|cell| (cell, drift_after(cell)));
        let (cell, drift) = outcomes.min_by_key(|(_, drift)| drift.abs())?;

        let id = self.grid.id(cell);
        if self.mines[id] {
            self.mines[id] = false;
            self.surplus -= 1;
        } else {
            self.mines[id] = true;
            self.surplus += 1;
        }
        self.bbbv_drift = drift;
        Some(cell)
    }
}
