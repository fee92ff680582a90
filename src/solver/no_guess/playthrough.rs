//! Plays a layout by certain deductions alone.
//!
//! It uses the quick rules for one and two numbers for as long as they find safe cells. Only when they stall does it
//! take a *census*, the solver's exact count of the layouts, which finds everything that is certain.

use crate::model::{Grade, Layout, Point};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::census::{Census, Chance};
use crate::solver::clues::Clues;

const HAS_A_LAYOUT: &str = "the numbers come from a real layout";

/// What the budget is charged for starting a playthrough or a census, however small the board is.
const SETUP_WORK: usize = 1000;
/// What the budget is charged for starting a playthrough, for each site.
const SETUP_WORK_PER_SITE: usize = 6;
/// What the budget is charged for opening one cell.
const OPEN_WORK: usize = 70;
/// What the budget is charged for each number in play, each time that the quick rules are applied.
const RULES_WORK_PER_NUMBER: usize = 2;
/// What the budget is charged for each number in a census, beyond what the census charges itself.
const CENSUS_WORK_PER_NUMBER: usize = 400;
/// There are seldom more safe cells than this at once.
const USUAL_SAFE_CELLS: usize = 64;

/// Why play stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cleared,
    /// The logic that is allowed proves no cell safe.
    Stuck,
    /// No safe cell was found, but the census was not exact, so there may be one.
    Undecided,
}

pub struct Playthrough {
    /// What the player knows. It is told only the numbers of the cells that it has proved safe.
    clues: Clues,
    /// Whether each site really has a mine.
    mines: Vec<bool>,
    /// How many safe cells are still covered.
    unopened: usize,
}

impl Playthrough {
    pub fn new(layout: &Layout, click: Point, budget: &mut Budget) -> Result<Self, Exhausted> {
        let spec = layout.spec();
        let mut clues = Clues::covered(spec);
        budget.spend(SETUP_WORK + SETUP_WORK_PER_SITE * clues.site_count())?;
        let mut mines = vec![false; clues.site_count()];
        for (y, row) in layout.mines().chunks(spec.width()).enumerate() {
            let start = clues.site(Point::new(0, y));
            mines[start..start + row.len()].copy_from_slice(row);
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

    /// Plays to the end, and says whether the logic of `grade` clears the board while easier logic does not.
    /// Without a grade, it says whether any logic does. It fails if the budget runs out, or at [`Halt::Undecided`].
    pub fn clears(&mut self, grade: Option<Grade>, budget: &mut Budget) -> Result<bool, Exhausted> {
        let easier_grade = match grade {
            None | Some(Grade::Easy) => None,
            Some(Grade::Medium) => Some(Grade::Easy),
            Some(Grade::Hard) => Some(Grade::Medium),
        };
        if let Some(easier_grade) = easier_grade
            && self.advance(easier_grade, budget)? == Halt::Cleared
        {
            return Ok(false);
        }
        match self.advance(grade.unwrap_or(Grade::Hard), budget)? {
            Halt::Cleared => Ok(true),
            Halt::Stuck => Ok(false),
            Halt::Undecided => Err(Exhausted),
        }
    }

    /// Opens every cell that the logic of `grade` can prove safe.
    pub fn advance(&mut self, grade: Grade, budget: &mut Budget) -> Result<Halt, Exhausted> {
        let mut safe_sites = Vec::with_capacity(USUAL_SAFE_CELLS);
        loop {
            match grade {
                Grade::Easy => self.clues.apply_singles().expect(HAS_A_LAYOUT),
                Grade::Medium | Grade::Hard => self.clues.propagate().expect(HAS_A_LAYOUT),
            }
            safe_sites.clear();
            safe_sites.extend(self.clues.safe());
            budget.spend(
                OPEN_WORK * safe_sites.len() + RULES_WORK_PER_NUMBER * self.clues.frontier_bound(),
            )?;
            for &site in &safe_sites {
                self.open(site);
            }
            if self.unopened == 0 {
                return Ok(Halt::Cleared);
            }
            if !safe_sites.is_empty() {
                continue;
            }

            if grade != Grade::Hard {
                return Ok(Halt::Stuck);
            }
            let census = self.take_census(budget)?;
            self.record_certainties(&census);
            self.clues.propagate().expect(HAS_A_LAYOUT);
            if self.clues.safe().next().is_none() {
                return Ok(if census.is_exact() {
                    Halt::Stuck
                } else {
                    Halt::Undecided
                });
            }
        }
    }

    fn open(&mut self, site: usize) {
        let number = self.clues.count_around(site, &self.mines);
        self.clues.reveal(site, number);
        self.unopened -= 1;
    }

    /// Adds or removes the mine of an unknown cell, or removes a known mine.
    ///
    /// All that was deduced is kept, although its proof may no longer hold.
    pub fn flip(&mut self, site: usize) {
        let becomes_a_mine = !self.mines[site];
        self.mines[site] = becomes_a_mine;
        if becomes_a_mine {
            self.unopened -= 1;
        } else {
            self.unopened += 1;
        }
        self.clues.amend(site, becomes_a_mine);
    }

    fn take_census(&self, budget: &mut Budget) -> Result<Census, Exhausted> {
        let work_for_sites = self.clues.site_count() / 2;
        let work_for_numbers = CENSUS_WORK_PER_NUMBER * self.clues.frontier_bound();
        budget.spend(SETUP_WORK + work_for_sites + work_for_numbers)?;
        Ok(Census::take(&self.clues, budget).expect(HAS_A_LAYOUT))
    }

    /// Records the safe cells that the census found, and the mines that it found beside numbers.
    fn record_certainties(&mut self, census: &Census) {
        if census.interior() == Some(Chance::Safe) {
            let interior: Vec<usize> = self
                .clues
                .all_sites()
                .filter(|&site| self.clues.is_interior(site))
                .collect();
            for site in interior {
                self.clues.decide(site, false);
            }
        }
        for (sites, chance) in census.boxes() {
            let is_mine = match chance {
                Chance::Safe => false,
                Chance::Mine => true,
                Chance::Risk(_) => continue,
            };
            for &site in sites {
                self.clues.decide(site, is_mine);
            }
        }
    }
}
