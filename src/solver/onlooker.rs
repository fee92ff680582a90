//! Follows a game number by number, so that judging a move costs little however large the board.

use super::Budget;
use super::best::fifty_fifties;
use super::census::{Census, Chance};
use super::clues::{Clues, Status};
use crate::model::{Point, Spec};

const FRONTIER_STEPS: usize = 300;
const HAS_A_LAYOUT: &str = "the numbers came from a real board";

/// The odds of opening some cells at once.
pub struct Stakes {
    pub risks: Vec<f64>,
    /// The lowest risk of any hidden cell.
    pub least_risk: f64,
    /// The chance that all the cells are safe.
    pub survival: f64,
    /// Those of the cells that are in a 50/50 which no later move could settle.
    pub fifty_fifties: Vec<Point>,
    pub exact: bool,
}

pub struct Onlooker(Clues);

impl Onlooker {
    pub fn new(spec: Spec) -> Self {
        Self(Clues::covered(spec))
    }

    pub fn see(&mut self, cell: Point, number: u8) {
        self.0.reveal(self.0.site(cell), number);
    }

    pub fn stakes(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        let clues = &mut self.0;
        let sites: Vec<usize> = cells.iter().map(|&cell| clues.site(cell)).collect();
        let all_safe = |clues: &Clues| sites.iter().all(|&site| clues.status(site) == Status::Safe);
        if !all_safe(clues) {
            clues.deduce().expect(HAS_A_LAYOUT);
        }
        if all_safe(clues) {
            return Stakes {
                risks: vec![0.0; cells.len()],
                least_risk: 0.0,
                survival: 1.0,
                fifty_fifties: Vec::new(),
                exact: true,
            };
        }
        // A census has costs of its own that grow with the board, and a long game pays them at each guess.
        let tidy = budget.spend(clues.site_count()).map(|()| clues.propagate().expect(HAS_A_LAYOUT));
        if tidy.and_then(|()| budget.spend(FRONTIER_STEPS * clues.frontier_bound())).is_err() {
            return rough_stakes(clues, &sites);
        }
        let census = Census::take(clues, budget).expect(HAS_A_LAYOUT);
        let risk = |&site: &usize| match clues.status(site) {
            Status::Safe => 0.0,
            Status::Mine => 1.0,
            _ => census
                .boxes()
                .find(|(sites, _)| sites.contains(&site))
                .map(|(_, chance)| chance)
                .or(census.interior())
                .map_or(1.0, Chance::risk),
        };
        let risks: Vec<f64> = sites.iter().map(risk).collect();
        let chances = census
            .boxes()
            .map(|(_, chance)| chance)
            .chain(census.interior())
            .chain(clues.safe().next().map(|_| Chance::Safe));
        let even = risks.iter().any(|risk| (risk - 0.5).abs() < 1e-9);
        let mut fifty_fifties = if even { fifty_fifties(clues.clone(), budget) } else { Vec::new() };
        fifty_fifties.retain(|cell| cells.contains(cell));
        Stakes {
            least_risk: chances.map(Chance::risk).fold(1.0, f64::min),
            survival: joint_survival(clues, &census, &sites, &risks, budget),
            risks,
            fifty_fifties,
            exact: census.is_exact(),
        }
    }
}

/// Past the budget, a cell is taken to be as risky as its neediest number, or the board as a whole.
fn rough_stakes(clues: &Clues, sites: &[usize]) -> Stakes {
    let density = (clues.mines_left() as f64 / clues.unknown_cells().max(1) as f64).clamp(1e-6, 1.0 - 1e-6);
    let risk = |&site: &usize| match clues.status(site) {
        Status::Safe => 0.0,
        Status::Mine => 1.0,
        _ => {
            let needs = clues.open_around(site).map(|clue| clues.demand(clue));
            needs.map(|(cells, due)| f64::from(due) / f64::from(cells)).reduce(f64::max).unwrap_or(density)
        }
    };
    let risks: Vec<f64> = sites.iter().map(risk).collect();
    let elsewhere = if clues.safe().next_back().is_some() { 0.0 } else { density };
    Stakes {
        least_risk: risks.iter().copied().fold(elsewhere, f64::min),
        survival: risks.iter().map(|risk| 1.0 - risk).product(),
        risks,
        fifty_fifties: Vec::new(),
        exact: false,
    }
}

/// The cells' risks depend on one another, so this is the share of the layouts that leave them all free.
fn joint_survival(
    clues: &Clues,
    census: &Census,
    sites: &[usize],
    risks: &[f64],
    budget: &mut Budget,
) -> f64 {
    let as_if_independent = risks.iter().map(|risk| 1.0 - risk).product();
    if as_if_independent == 0.0 || risks.iter().filter(|&&risk| risk > 0.0).count() < 2 {
        return as_if_independent;
    }
    let mut supposed = clues.clone();
    sites.iter().for_each(|&site| supposed.decide(site, false));
    let Ok(fewer) = supposed.propagate().and_then(|()| Census::take(&supposed, budget)) else { return 0.0 };
    fewer.ln_layouts().zip(census.ln_layouts()).map_or(as_if_independent, |(some, all)| (some - all).exp())
}
