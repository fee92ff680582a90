//! A layout under repair, and how far it has strayed from the deal that it began as.

use super::bbbv::change_from_flip;
use crate::model::{Grid, Layout, Point};

pub struct Draft {
    grid: Grid,
    mines: Vec<bool>,
    surplus: isize,
    /// The 3BV gained since the deal.
    drift: isize,
}

impl Draft {
    pub fn new(deal: &Layout) -> Self {
        Self {
            grid: deal.grid(),
            mines: deal.mines().to_vec(),
            surplus: 0,
            drift: 0,
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.grid, self.mines.clone()).expect("the first click stays safe")
    }

    pub fn is_mine(&self, point: Point) -> bool {
        self.mines[self.grid.id(point)]
    }

    /// How many mines too many there are.
    pub fn surplus(&self) -> isize {
        self.surplus
    }

    /// Adds or removes a mine at whichever candidate leaves the 3BV nearest to the deal's.
    pub fn flip_mildest(&mut self, candidates: impl IntoIterator<Item = Point>) -> Option<Point> {
        let drift_after = |point| self.drift + change_from_flip(self.grid, &self.mines, point);
        let outcomes = candidates
            .into_iter()
            .map(|point| (point, drift_after(point)));
        let (point, drift) = outcomes.min_by_key(|(_, drift)| drift.abs())?;
        let mine = &mut self.mines[self.grid.id(point)];
        *mine = !*mine;
        self.surplus += if *mine { 1 } else { -1 };
        self.drift = drift;
        Some(point)
    }
}
