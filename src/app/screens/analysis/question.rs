//! What the analysis board asks the solver about a position, and how a worker finds the answers.

use crate::app::screens::aids::SolverQuestion;
use crate::app::study::Study;
use crate::model::{Point, Tile, View};
use crate::solver::{Advice, Budget, Cancel, Impossibility, Odds, Position, trusting_flags};
use std::sync::Arc;

/// The search for the cause of an impossible position gets a fraction of a second, which also limits its memory.
const CAUSE_STEPS: u64 = 200_000_000;

#[derive(Clone)]
pub struct Question {
    view: Arc<View>,
    trusts_flags: bool,
    tried: Option<Point>,
}

/// What the numbers say of a position that some layout fits.
pub struct Findings {
    pub odds: Odds,
    /// The risk of each cell that touches no open cell, or `None` if there is no such cell.
    pub risk_elsewhere: Option<f64>,
    /// The chance that the tried cell had of showing its number, if that could be counted.
    pub chance_of_try: Option<f64>,
    pub prospect: Prospect,
}

/// What is to be done in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    /// No cell is open yet.
    Untouched,
    /// So many cells are proved safe.
    SafeCells(usize),
    Guess,
    /// Every covered cell is a mine.
    OnlyMines,
}

impl Question {
    pub fn about(study: &Study) -> Self {
        Self {
            view: study.view().clone(),
            trusts_flags: study.trusts_flags(),
            tried: study.tried(),
        }
    }

    /// Whether this is still the question about a study. Each edit makes a new view, so no cells need be compared.
    pub fn is_about(&self, study: &Study) -> bool {
        Arc::ptr_eq(&self.view, study.view()) && self.trusts_flags == study.trusts_flags()
    }

    /// The position as the solver is to take it.
    pub fn solver_view(&self) -> View {
        if self.trusts_flags {
            trusting_flags(&self.view)
        } else {
            View::clone(&self.view)
        }
    }

    pub fn findings(&self, cancel: Cancel) -> Result<Findings, Impossibility> {
        let view = self.solver_view();
        let mut budget = Budget::default().until(cancel.clone());
        let Ok(position) = Position::seen(&view, &mut budget) else {
            let mut budget = Budget::of(CAUSE_STEPS).until(cancel);
            return Err(Impossibility::of(&view, &mut budget));
        };
        let odds = position.odds();
        Ok(Findings {
            risk_elsewhere: risk_elsewhere(&view, &odds),
            chance_of_try: self.chance_of_try(&view, &position, &mut budget),
            prospect: prospect(&view, &odds),
            odds,
        })
    }

    /// Of the layouts that fit with the tried cell covered, this is the share that give it its number.
    fn chance_of_try(&self, view: &View, position: &Position, budget: &mut Budget) -> Option<f64> {
        let id = view.grid().id(self.tried?);
        let ln_layouts = position.ln_layouts()?;
        let mut tiles = view.tiles().to_vec();
        tiles[id] = Tile::Covered;
        let before = Position::seen(&View::new(view.spec(), tiles), budget).ok()?;
        Some((ln_layouts - before.ln_layouts()?).exp())
    }

    /// Of hints that are equally simple, this gives the one nearest to the tried cell.
    pub fn hint(&self, cancel: Cancel) -> Option<Advice> {
        let question = SolverQuestion {
            near: self.tried.unwrap_or_default(),
            ..SolverQuestion::about(self.solver_view())
        };
        let wants_hint = true;
        let answer = question.answer(wants_hint, &Budget::default().until(cancel));
        answer.ok()?.hint
    }
}

fn risk_elsewhere(view: &View, odds: &Odds) -> Option<f64> {
    let grid = view.grid();
    let tiles = view.tiles();
    let is_open = |id: usize| matches!(tiles[id], Tile::Open(_));
    let is_elsewhere = |&id: &usize| tiles[id].is_hidden() && !grid.neighbours(id).any(is_open);
    odds.risk(grid.point((0..grid.cells()).find(is_elsewhere)?))
}

fn prospect(view: &View, odds: &Odds) -> Prospect {
    let safe_cells = odds.safe().count();
    let is_open = |tile: &Tile| matches!(tile, Tile::Open(_));
    let is_uncertain = |cell| odds.risk(cell).is_some_and(|risk| risk < 1.0);
    if !view.tiles().iter().any(is_open) {
        Prospect::Untouched
    } else if safe_cells > 0 {
        Prospect::SafeCells(safe_cells)
    } else if view.spec().points().any(is_uncertain) {
        Prospect::Guess
    } else {
        Prospect::OnlyMines
    }
}
