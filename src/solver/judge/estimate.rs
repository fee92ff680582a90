//! Judges a move by a rough guess at its risk, for when the budget does not reach to solving the position.

use super::stakes::{Ground, Kind, Stake, Stakes};
use crate::solver::clues::{Clues, Status};

/// An estimate keeps this far from 0 and from 1, as those mean that a cell is proved.
const MARGIN: f64 = 1e-6;

pub fn estimate_stakes(clues: &Clues, sites: &[usize]) -> Stakes {
    let density = clues.mines_left() as f64 / clues.unknown_cells().max(1) as f64;
    let density = density.clamp(MARGIN, 1.0 - MARGIN);
    let risks: Vec<f64> = sites
        .iter()
        .map(|&site| estimate_risk(clues, site, density))
        .collect();

    let has_safe_cell = clues.safe().next_back().is_some();
    let risk_elsewhere = if has_safe_cell { 0.0 } else { density };
    let least_risk = risks.iter().copied().fold(risk_elsewhere, f64::min);

    let mut cells = Vec::new();
    for &risk in &risks {
        let stake = Stake::from_risk(risk, least_risk == 0.0);
        if stake.is_far_riskier_than(least_risk) {
            cells.push(stake.judged(Kind::PoorGuess, Ground::Board));
        } else {
            cells.push(stake);
        }
    }
    Stakes {
        cells,
        least_risk,
        safe_cell: None,
        survival: risks.iter().map(|risk| 1.0 - risk).product(),
        exact: false,
        position: None,
    }
}

/// Takes a cell to be as risky as the neediest number beside it suggests, or else as the board's `density` of mines.
fn estimate_risk(clues: &Clues, site: usize, density: f64) -> f64 {
    match clues.status(site) {
        Status::Safe => 0.0,
        Status::Mine => 1.0,
        Status::Unknown | Status::Open | Status::Margin => {
            let shares = clues.open_around(site).map(|number| {
                let (cells, mines) = clues.demand(number);
                f64::from(mines) / f64::from(cells)
            });
            shares.reduce(f64::max).unwrap_or(density)
        }
    }
}
