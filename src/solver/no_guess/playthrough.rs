//! Plays a layout by certain deductions alone.

use crate::model::{Layout, Point};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::census::{Census, Chance};
use crate::solver::clues::{Clues, Status};

const TRUTHFUL: &str = "the numbers come from a real layout";

pub struct Playthrough {
    clues: Clues,
    /// By site. Only the numbers of cells that are proved safe pass from here to `clues`.
    mines: Vec<bool>,
    unopened: usize,
}

impl Playthrough {
    pub fn new(layout: &Layout, click: Point) -> Self {
        let mut clues = Clues::covered(layout.spec());
        let mut mines = vec![false; clues.site_count()];
        clues.all_sites().zip(layout.mines()).for_each(|(site, &mine)| mines[site] = mine);
        clues.decide(clues.site(click), false);
        Self { clues, mines, unopened: layout.spec().safe_cells() }
    }

    pub fn clears(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        budget.spend(100 * self.mines.len() + 2000)?;
        loop {
            let safe: Vec<usize> = self.clues.safe().collect();
            for &site in &safe {
                let number = self.clues.neighbours(site).iter().filter(|&&site| self.mines[site]).count();
                self.clues.reveal(site, number as u8);
            }
            self.unopened -= safe.len();
            if self.unopened == 0 {
                return Ok(true);
            }
            if safe.is_empty() {
                let census = Census::take(&self.clues, budget).expect(TRUTHFUL);
                if !census.is_exact() {
                    return Err(Exhausted);
                }
                let sites = census.boxes().filter(|(_, chance)| *chance == Chance::Safe);
                let mut found: Vec<usize> = sites.flat_map(|(sites, _)| sites.iter().copied()).collect();
                if census.interior() == Some(Chance::Safe) {
                    found.extend(self.clues.all_sites().filter(|&site| {
                        self.clues.status(site) == Status::Unknown
                            && self.clues.directions_of(site, Status::Open) == 0
                    }));
                }
                if found.is_empty() {
                    return Ok(false);
                }
                found.into_iter().for_each(|site| self.clues.decide(site, false));
            }
            self.clues.propagate().expect(TRUTHFUL);
        }
    }
}
