//! Plays a layout by certain deductions alone.

use crate::model::{Grade, Layout, Point};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::census::{Census, Chance};
use crate::solver::clues::Clues;

const TRUTHFUL: &str = "the numbers come from a real layout";

const SETUP_STEPS: usize = 1000;
const SITE_STEPS: usize = 6;
const OPEN_STEPS: usize = 70;
/// What a census costs for each number, beyond what it charges itself.
const CENSUS_STEPS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cleared,
    /// No cell is certain to be safe.
    Stuck,
    /// No safe cell was found, but the census fell short of exact.
    Undecided,
}

pub struct Playthrough {
    clues: Clues,
    /// By site. `clues` is told only the numbers of the cells that it has proved safe.
    mines: Vec<bool>,
    unopened: usize,
}

impl Playthrough {
    pub fn new(layout: &Layout, click: Point, budget: &mut Budget) -> Result<Self, Exhausted> {
        let spec = layout.spec();
        let mut clues = Clues::covered(spec);
        budget.spend(SETUP_STEPS + SITE_STEPS * clues.site_count())?;
        let mut mines = vec![false; clues.site_count()];
        for (y, row) in layout.mines().chunks(spec.width()).enumerate() {
            mines[clues.site(Point::new(0, y))..][..row.len()].copy_from_slice(row);
        }
        clues.decide(clues.site(click), false);
        Ok(Self {
            clues,
            mines,
            unopened: spec.safe_cells(),
        })
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn is_mine(&self, site: usize) -> bool {
        self.mines[site]
    }

    /// Plays to the end, and says whether that takes just the logic of `grade`, or any logic at all.
    pub fn clears(&mut self, grade: Option<Grade>, budget: &mut Budget) -> Result<bool, Exhausted> {
        let lesser = Grade::ALL.into_iter().rfind(|&lesser| Some(lesser) < grade);
        if lesser
            .map(|lesser| self.advance(lesser, budget))
            .transpose()?
            == Some(Halt::Cleared)
        {
            return Ok(false);
        }
        match self.advance(grade.unwrap_or(Grade::Hard), budget)? {
            Halt::Undecided => Err(Exhausted),
            halt => Ok(halt == Halt::Cleared),
        }
    }

    /// Opens every cell that the logic of `grade` can prove safe.
    pub fn advance(&mut self, grade: Grade, budget: &mut Budget) -> Result<Halt, Exhausted> {
        let mut wave = Vec::with_capacity(64);
        loop {
            if grade == Grade::Easy {
                self.clues.apply_singles()
            } else {
                self.clues.propagate()
            }
            .expect(TRUTHFUL);
            wave.clear();
            wave.extend(self.clues.safe());
            budget.spend(OPEN_STEPS * wave.len() + 2 * self.clues.frontier_bound())?;
            for &site in &wave {
                let number = self
                    .clues
                    .neighbours(site)
                    .iter()
                    .filter(|&&site| self.mines[site])
                    .count();
                self.clues.reveal(site, number as u8);
            }
            self.unopened -= wave.len();
            if self.unopened == 0 {
                return Ok(Halt::Cleared);
            }
            if wave.is_empty() && grade < Grade::Hard {
                return Ok(Halt::Stuck);
            } else if wave.is_empty() {
                let census = self.take_census(budget)?;
                self.record(&census);
                self.clues.propagate().expect(TRUTHFUL);
                if self.clues.safe().next().is_none() {
                    return Ok(if census.is_exact() {
                        Halt::Stuck
                    } else {
                        Halt::Undecided
                    });
                }
            }
        }
    }

    /// Adds or removes the mine of an unknown cell, or removes a known one. What was deduced is
    /// kept, though its proof may no longer hold.
    pub fn flip(&mut self, site: usize) {
        let mine = !self.mines[site];
        self.mines[site] = mine;
        self.unopened = if mine {
            self.unopened - 1
        } else {
            self.unopened + 1
        };
        self.clues.amend(site, mine);
    }

    fn take_census(&self, budget: &mut Budget) -> Result<Census, Exhausted> {
        budget.spend(
            SETUP_STEPS + self.mines.len() / 2 + CENSUS_STEPS * self.clues.frontier_bound(),
        )?;
        Ok(Census::take(&self.clues, budget).expect(TRUTHFUL))
    }

    /// Marks all that the census found certain.
    fn record(&mut self, census: &Census) {
        if census.interior() == Some(Chance::Safe) {
            let interior: Vec<usize> = self
                .clues
                .all_sites()
                .filter(|&site| self.clues.is_interior(site))
                .collect();
            interior
                .into_iter()
                .for_each(|site| self.clues.decide(site, false));
        }
        for (sites, chance) in census
            .boxes()
            .filter(|(_, chance)| !matches!(chance, Chance::Risk(_)))
        {
            sites
                .iter()
                .for_each(|&site| self.clues.decide(site, chance == Chance::Mine));
        }
    }
}
