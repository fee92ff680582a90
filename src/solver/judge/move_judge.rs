//! Follows a game number by number, so that judging a move costs little however large the board.

use super::chord::{blame_recklessness, blame_sure_loss, joint_survival};
use super::guess::{judge_fully, judge_roughly};
use super::stakes::{Kind, Stake, Stakes};
use crate::model::{Point, Spec, View};
use crate::solver::Budget;
use crate::solver::best::{Position, is_dead};
use crate::solver::clues::{Clues, Status};

const SITE_STEPS: usize = 2;
const FRONTIER_STEPS: usize = 300;
const HAS_A_LAYOUT: &str = "the numbers came from a real board";

pub struct MoveJudge(Clues);

impl MoveJudge {
    pub fn new(spec: Spec) -> Self {
        Self(Clues::covered(spec))
    }

    /// Joins a game part-way.
    pub fn of(view: &View) -> Self {
        Self(Clues::of(view).expect(HAS_A_LAYOUT))
    }

    pub fn see(&mut self, cell: Point, number: u8) {
        self.0.reveal(self.0.site(cell), number);
    }

    pub fn stakes(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.weigh(cells, true, budget)
    }

    /// The same, but a poor guess passes for a forced one, which spares the search for the best move.
    pub fn rough_kinds(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.weigh(cells, false, budget)
    }

    fn weigh(&mut self, cells: &[Point], finds_poor: bool, budget: &mut Budget) -> Stakes {
        let clues = &mut self.0;
        let sites: Vec<usize> = cells.iter().map(|&cell| clues.site(cell)).collect();
        let all_safe = |clues: &Clues| sites.iter().all(|&site| clues.status(site) == Status::Safe);
        if !all_safe(clues) {
            clues.deduce().expect(HAS_A_LAYOUT);
        }
        if all_safe(clues) {
            let cells = vec![Stake::plain(0.0, true); sites.len()];
            return Stakes {
                cells,
                least_risk: 0.0,
                safe_cell: None,
                survival: 1.0,
                exact: true,
                position: None,
            };
        }
        // A census has costs of its own that grow with the board, and a long game pays them at each guess.
        let tidy = budget
            .spend(SITE_STEPS * clues.site_count())
            .map(|()| clues.propagate().expect(HAS_A_LAYOUT));
        if tidy
            .and_then(|()| budget.spend(FRONTIER_STEPS * clues.frontier_bound()))
            .is_err()
        {
            return without_a_census(clues, &sites);
        }
        let position = Position::of(clues.in_order(), budget).expect(HAS_A_LAYOUT);
        let guesses = position
            .boxes()
            .map(|(_, risk)| risk)
            .chain(position.interior_risk());
        let least_risk = guesses
            .chain(position.clues.safe().next().map(|_| 0.0))
            .fold(1.0, f64::min);
        let mut cells = Vec::new();
        for &site in &sites {
            cells.push(if finds_poor {
                judge_fully(&position, site, least_risk, budget)
            } else {
                judge_roughly(&position, site, budget)
            });
        }
        let survival = joint_survival(&position, &sites, &cells, budget);
        if survival == 0.0 {
            blame_sure_loss(&mut cells);
        } else if finds_poor {
            blame_recklessness(&mut cells, survival, least_risk);
        }
        let is_needless = cells.iter().any(|stake| stake.kind == Kind::NeedlessGuess);
        Stakes {
            cells,
            least_risk,
            safe_cell: if is_needless {
                nearest_safe_cell(&position.clues, sites[0])
            } else {
                None
            },
            survival,
            exact: position.ln_layouts().is_some() && budget.spend(1).is_ok(),
            position: Some(position),
        }
    }
}

/// A cell that could tell something comes before any that could not.
fn nearest_safe_cell(clues: &Clues, near: usize) -> Option<Point> {
    let remoteness = |&site: &usize| {
        (
            is_dead(clues, site),
            clues.point(site).distance_squared(clues.point(near)),
            site,
        )
    };
    clues
        .safe()
        .min_by_key(remoteness)
        .map(|site| clues.point(site))
}

/// Past the budget, a cell is taken to be as risky as its neediest number, or the board as a whole.
fn without_a_census(clues: &Clues, sites: &[usize]) -> Stakes {
    let density =
        (clues.mines_left() as f64 / clues.unknown_cells().max(1) as f64).clamp(1e-6, 1.0 - 1e-6);
    let risk = |&site: &usize| match clues.status(site) {
        Status::Safe => 0.0,
        Status::Mine => 1.0,
        _ => {
            let needs = clues.open_around(site).map(|clue| clues.demand(clue));
            needs
                .map(|(cells, due)| f64::from(due) / f64::from(cells))
                .reduce(f64::max)
                .unwrap_or(density)
        }
    };
    let elsewhere = if clues.safe().next_back().is_some() {
        0.0
    } else {
        density
    };
    let least_risk = sites.iter().map(risk).fold(elsewhere, f64::min);
    let stake = |risk| match Stake::plain(risk, least_risk == 0.0) {
        stake if stake.is_far_riskier_than(least_risk) => Stake {
            kind: Kind::PoorGuess,
            ..stake
        },
        stake => stake,
    };
    let survival = sites.iter().map(|site| 1.0 - risk(site)).product();
    Stakes {
        cells: sites.iter().map(risk).map(stake).collect(),
        least_risk,
        safe_cell: None,
        survival,
        exact: false,
        position: None,
    }
}
