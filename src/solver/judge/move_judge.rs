//! Follows a game number by number, so that a move which one or two numbers prove safe is quick to judge on any board.
//! Any other move takes a count of the whole position.

use super::chord::{blame_recklessness, blame_sure_loss, joint_survival};
use super::estimate::estimate_stakes;
use super::guess::{judge_fully, judge_roughly};
use super::stakes::{Kind, Stake, Stakes};
use crate::model::{Point, Spec, View};
use crate::solver::best::{Position, is_dead};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::{Clues, Status};

/// What the budget is charged for getting ready to solve a position, for each site and for each number in play.
const WORK_PER_SITE: usize = 2;
const WORK_PER_NUMBER: usize = 300;
const HAS_A_LAYOUT: &str = "the numbers came from a real board";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Thoroughness {
    /// A poor guess passes for a forced one.
    Rough,
    Full,
}

pub struct MoveJudge {
    /// The numbers that have been seen, and all that has been deduced from them so far.
    clues: Clues,
}

impl MoveJudge {
    /// Starts to follow a game in which nothing is open.
    pub fn new(spec: Spec) -> Self {
        Self {
            clues: Clues::covered(spec),
        }
    }

    /// Starts to follow a game that is under way.
    pub fn of(view: &View) -> Self {
        Self {
            clues: Clues::of(view).expect(HAS_A_LAYOUT),
        }
    }

    /// Records that `cell` has been opened and shows `number`.
    pub fn see(&mut self, cell: Point, number: u8) {
        self.clues.reveal(self.clues.site(cell), number);
    }

    /// Judges the move that would open `cells`, which are several only for a chord.
    pub fn stakes(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.judge(cells, Thoroughness::Full, budget)
    }

    /// Does as [`Self::stakes`] does, but lets a poor guess pass for a forced one, which is much quicker.
    pub fn rough_stakes(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.judge(cells, Thoroughness::Rough, budget)
    }

    fn judge(
        &mut self,
        cells: &[Point],
        thoroughness: Thoroughness,
        budget: &mut Budget,
    ) -> Stakes {
        let sites: Vec<usize> = cells.iter().map(|&cell| self.clues.site(cell)).collect();
        // Most moves follow from one or two numbers, and need no count of the layouts.
        if !self.are_all_safe(&sites) {
            self.clues.deduce().expect(HAS_A_LAYOUT);
        }
        if self.are_all_safe(&sites) {
            return Stakes {
                cells: vec![Stake::from_risk(0.0, true); sites.len()],
                least_risk: 0.0,
                safe_cell: None,
                survival: 1.0,
                exact: true,
                position: None,
            };
        }
        match self.solve(budget) {
            Ok(position) => judge_in(position, &sites, thoroughness, budget),
            Err(Exhausted) => estimate_stakes(&self.clues, &sites),
        }
    }

    fn are_all_safe(&self, sites: &[usize]) -> bool {
        sites
            .iter()
            .all(|&site| self.clues.status(site) == Status::Safe)
    }

    fn solve(&mut self, budget: &mut Budget) -> Result<Position, Exhausted> {
        // This work grows with the board, and a long game does it again at each guess, so it must be paid for.
        budget.spend(WORK_PER_SITE * self.clues.site_count())?;
        self.clues.propagate().expect(HAS_A_LAYOUT);
        budget.spend(WORK_PER_NUMBER * self.clues.frontier_bound())?;
        Ok(Position::of(self.clues.in_order(), budget).expect(HAS_A_LAYOUT))
    }
}

/// Judges a move in a solved position, first cell by cell and then as a whole.
fn judge_in(
    position: Position,
    sites: &[usize],
    thoroughness: Thoroughness,
    budget: &mut Budget,
) -> Stakes {
    let least_risk = least_risk(&position);
    let mut cells = Vec::new();
    for &site in sites {
        let stake = match thoroughness {
            Thoroughness::Rough => judge_roughly(&position, site, budget),
            Thoroughness::Full => judge_fully(&position, site, least_risk, budget),
        };
        cells.push(stake);
    }

    let survival = joint_survival(&position, sites, &cells, budget);
    if survival == 0.0 {
        blame_sure_loss(&mut cells);
    } else if thoroughness == Thoroughness::Full {
        blame_recklessness(&mut cells, survival, least_risk);
    }

    let is_needless = cells.iter().any(|stake| stake.kind == Kind::NeedlessGuess);
    let safe_cell = if is_needless {
        nearest_safe_cell(&position.clues, sites[0])
    } else {
        None
    };
    // If the budget has run out, a search that would have excused the guess may have been cut short.
    let exact = position.ln_layouts().is_some() && budget.spend(1).is_ok();
    Stakes {
        cells,
        least_risk,
        safe_cell,
        survival,
        exact,
        position: Some(position),
    }
}

/// The lowest risk of any hidden cell.
fn least_risk(position: &Position) -> f64 {
    if position.clues.safe().next().is_some() {
        return 0.0;
    }
    let beside_numbers = position.boxes().map(|(_, risk)| risk);
    beside_numbers
        .chain(position.interior_risk())
        .fold(1.0, f64::min)
}

/// The safe cell nearest to the site `near`. A dead cell, whose number is known already, is the last choice.
fn nearest_safe_cell(clues: &Clues, near: usize) -> Option<Point> {
    let grid = clues.spec().grid();
    let nearest = clues.safe().min_by_key(|&site| {
        let distance = grid.distance_squared(clues.point(site), clues.point(near));
        (is_dead(clues, site), distance, site)
    })?;
    Some(clues.point(nearest))
}
