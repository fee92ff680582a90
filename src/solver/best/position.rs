//! A position together with its *census*, which is the count of the layouts that fit it, and the
//! positions that might follow it.
//!
//! The chance of anything, such as a cell showing a 2, is found by supposing it and counting again.
//! It is the number of layouts that are left, divided by the number that there were before.

use crate::model::View;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::census::{Census, Chance};
use crate::solver::clues::{Clues, Contradiction, Status};
use crate::solver::odds::Odds;

/// What copying and scanning the board costs, for each site.
const SITE_STEPS: usize = 4;
/// What a census costs for each number, beyond what it charges itself.
const NUMBER_STEPS: usize = 600;
/// Chances that are closer than this differ only by rounding.
pub const ROUNDING: f64 = 1e-9;

pub struct Position {
    /// All that the census proves is recorded here, so if it is exact, an unknown cell is an uncertain one.
    pub clues: Clues,
    census: Census,
}

/// A position that may come about, with the chance that it does.
pub struct Supposition {
    pub chance: f64,
    pub position: Position,
}

impl Position {
    /// Counts the position that a player sees. Flags are taken for hidden cells.
    pub fn seen(view: &View, budget: &mut Budget) -> Result<Self, Contradiction> {
        Self::of(Clues::of(view)?, budget)
    }

    /// Counts a position, whose `clues` must have been propagated, and records what that proves.
    pub fn of(mut clues: Clues, budget: &mut Budget) -> Result<Self, Contradiction> {
        let census = Census::take(&clues, budget)?;
        for (sites, chance) in census.boxes() {
            if chance.is_proved() {
                for &site in sites {
                    clues.decide(site, chance == Chance::Mine);
                }
            }
        }
        if let Some(chance) = census.interior()
            && chance.is_proved()
        {
            let interior: Vec<usize> = clues
                .all_sites()
                .filter(|&site| clues.is_interior(site))
                .collect();
            for site in interior {
                clues.decide(site, chance == Chance::Mine);
            }
        }
        Ok(Self { clues, census })
    }

    pub fn odds(&self) -> Odds {
        Odds::from_census(&self.clues, &self.census)
    }

    /// Supposes something, which `change` records in a copy of the clues. Returns the position that
    /// follows, or `None` if no layout fits it. It fails if the budget runs out, or either count is an estimate.
    pub fn suppose(
        &self,
        budget: &mut Budget,
        change: impl FnOnce(&mut Clues),
    ) -> Result<Option<Supposition>, Exhausted> {
        let ln_layouts_before = self.census.ln_layouts().ok_or(Exhausted)?;
        budget.spend(
            SITE_STEPS * self.clues.site_count() + NUMBER_STEPS * self.clues.frontier_bound(),
        )?;
        let mut clues = self.clues.copy_to_change();
        change(&mut clues);
        if clues.propagate().is_err() {
            return Ok(None);
        }
        let Ok(position) = Self::of(clues, budget) else {
            return Ok(None);
        };
        let ln_layouts_after = position.census.ln_layouts().ok_or(Exhausted)?;
        Ok(Some(Supposition {
            chance: (ln_layouts_after - ln_layouts_before).exp(),
            position,
        }))
    }

    /// The logarithm of how many layouts fit, or `None` if the odds are only estimates.
    pub fn ln_layouts(&self) -> Option<f64> {
        self.census.ln_layouts()
    }

    /// How many layouts fit. It is infinite if they were not counted, or are too many for a float.
    pub fn layouts(&self) -> f64 {
        self.census.ln_layouts().map_or(f64::INFINITY, f64::exp)
    }

    /// The groups of unknown cells that touch the same numbers, with the risk of each cell.
    pub fn boxes(&self) -> impl Iterator<Item = (&[usize], f64)> {
        self.census
            .boxes()
            .filter_map(|(sites, chance)| Some((sites, uncertain(chance)?)))
    }

    /// The unknown cells that touch a number, with their risks.
    pub fn frontier(&self) -> impl Iterator<Item = (usize, f64)> {
        self.boxes()
            .flat_map(|(sites, risk)| sites.iter().map(move |&site| (site, risk)))
    }

    /// The unknown cells that touch no number, in reading order.
    pub fn interior(&self) -> impl Iterator<Item = usize> {
        self.clues
            .all_sites()
            .filter(|&site| self.is_interior(site))
    }

    /// The risk of each unknown cell that touches no number, or `None` if there is no such cell.
    pub fn interior_risk(&self) -> Option<f64> {
        self.census.interior().and_then(uncertain)
    }

    /// Every unknown cell with its risk, the frontier first.
    pub fn risks(&self) -> impl Iterator<Item = (usize, f64)> {
        let interior = self
            .interior()
            .map_while(|site| Some((site, self.interior_risk()?)));
        self.frontier().chain(interior)
    }

    /// The chance that a hidden cell is a mine.
    pub fn risk(&self, site: usize) -> f64 {
        match self.clues.status(site) {
            Status::Safe => 0.0,
            Status::Unknown => match self.boxes().find(|(sites, _)| sites.contains(&site)) {
                Some((_, risk)) => risk,
                None => self.interior_risk().unwrap_or(1.0),
            },
            // An open cell and the margin cannot be played, and so count as the worst of moves.
            Status::Mine | Status::Open | Status::Margin => 1.0,
        }
    }

    /// The unknown cell with the least risk, and that risk.
    pub fn safest(&self) -> Option<(usize, f64)> {
        self.risks().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn is_unknown(&self, site: usize) -> bool {
        self.clues.status(site) == Status::Unknown
    }

    pub fn is_interior(&self, site: usize) -> bool {
        self.clues.is_interior(site)
    }

    pub fn unknown_neighbours(&self, site: usize) -> impl Iterator<Item = usize> {
        self.clues.around(site, Status::Unknown)
    }
}

/// The risk, or `None` if the cell is proved safe or a mine.
fn uncertain(chance: Chance) -> Option<f64> {
    match chance {
        Chance::Risk(risk) => Some(risk),
        Chance::Safe | Chance::Mine => None,
    }
}
