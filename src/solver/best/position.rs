//! A position with its odds, and the positions that might follow it.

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
    /// All that the census proves is recorded here, so an unknown cell is an uncertain one.
    pub clues: Clues,
    census: Census,
}

/// A position that may come about.
pub struct Outcome {
    pub chance: f64,
    pub position: Position,
}

impl Position {
    /// Flags are taken for hidden cells.
    pub fn seen(view: &View, budget: &mut Budget) -> Result<Self, Contradiction> {
        Self::of(Clues::of(view)?, budget)
    }

    /// `clues` must have been propagated.
    pub fn of(mut clues: Clues, budget: &mut Budget) -> Result<Self, Contradiction> {
        let census = Census::take(&clues, budget)?;
        let is_proof = |chance| !matches!(chance, Chance::Risk(_));
        for (sites, chance) in census.boxes().filter(|&(_, chance)| is_proof(chance)) {
            sites
                .iter()
                .for_each(|&site| clues.decide(site, chance == Chance::Mine));
        }
        let mut position = Self { clues, census };
        if let Some(chance) = position
            .census
            .interior()
            .filter(|&chance| is_proof(chance))
        {
            let interior: Vec<usize> = position.interior().collect();
            interior
                .into_iter()
                .for_each(|site| position.clues.decide(site, chance == Chance::Mine));
        }
        Ok(position)
    }

    pub fn odds(&self) -> Odds {
        Odds::from_census(&self.clues, &self.census)
    }

    /// The position once `change` is known too, or `None` if that cannot be.
    pub fn suppose(
        &self,
        budget: &mut Budget,
        change: impl FnOnce(&mut Clues),
    ) -> Result<Option<Outcome>, Exhausted> {
        let before = self.census.ln_layouts().ok_or(Exhausted)?;
        budget.spend(
            SITE_STEPS * self.clues.site_count() + NUMBER_STEPS * self.clues.frontier_bound(),
        )?;
        let mut clues = self.clues.clone();
        change(&mut clues);
        let Ok(position) = clues.propagate().and_then(|()| Self::of(clues, budget)) else {
            return Ok(None);
        };
        let after = position.census.ln_layouts().ok_or(Exhausted)?;
        Ok(Some(Outcome {
            chance: (after - before).exp(),
            position,
        }))
    }

    /// The logarithm of how many layouts fit. `None` where the odds are only estimates.
    pub fn ln_layouts(&self) -> Option<f64> {
        self.census.ln_layouts()
    }

    /// How many layouts fit: infinite where they are past counting.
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

    pub fn interior_risk(&self) -> Option<f64> {
        self.census.interior().and_then(uncertain)
    }

    /// Every unknown cell with its risk, the frontier first.
    pub fn risks(&self) -> impl Iterator<Item = (usize, f64)> {
        let interior = self.interior_risk().into_iter();
        self.frontier()
            .chain(interior.flat_map(|risk| self.interior().map(move |site| (site, risk))))
    }

    /// Of a hidden cell.
    pub fn risk(&self, site: usize) -> f64 {
        match self.clues.status(site) {
            Status::Safe => 0.0,
            Status::Unknown => {
                let in_a_box = self
                    .boxes()
                    .find(|(sites, _)| sites.contains(&site))
                    .map(|(_, risk)| risk);
                in_a_box.or(self.interior_risk()).unwrap_or(1.0)
            }
            _ => 1.0,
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
        self.clues
            .neighbours(site)
            .into_iter()
            .filter(|&other| self.is_unknown(other))
    }
}

fn uncertain(chance: Chance) -> Option<f64> {
    match chance {
        Chance::Risk(risk) => Some(risk),
        Chance::Safe | Chance::Mine => None,
    }
}
