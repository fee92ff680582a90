//! What the aids ask the solver, and how its worker thread finds the answer.

use crate::model::{FirstClick, Point, View};
use crate::solver::{Advice, Budget, Contradiction, Merit, Odds, Position};

/// All that the solver is told. It gets a [`View`] and not the game, and so knows only what the player knows.
pub struct SolverQuestion {
    pub view: View,
    /// What the rules promise of the first click.
    pub first_click: FirstClick,
    /// Of hints that are equally simple, the one nearest to this cell is given.
    pub near: Point,
    /// The cell that has to be opened first, if there is one.
    pub required_start: Option<Point>,
}

pub struct SolverAnswer {
    pub odds: Odds,
    /// The risk of each cell that touches no open cell, or `None` if there is no such cell.
    pub risk_elsewhere: Option<f64>,
    /// This is `None` unless a hint was asked for.
    pub hint: Option<Advice>,
}

impl SolverQuestion {
    /// The question about a position of which nothing else is known.
    pub fn about(view: View) -> Self {
        Self {
            view,
            first_click: FirstClick::Safe,
            near: Point::default(),
            required_start: None,
        }
    }

    /// Works out the odds, and a hint if one is wanted. Each of the two may use the whole budget.
    pub fn answer(&self, wants_hint: bool, budget: &Budget) -> Result<SolverAnswer, Contradiction> {
        let position = Position::seen(&self.view, &mut budget.clone())?;
        let odds = position.odds();
        let hint = if wants_hint {
            Some(self.find_hint(&position, &odds, budget))
        } else {
            None
        };
        let risk_elsewhere = self
            .cell_far_from_numbers()
            .and_then(|cell| odds.risk(cell));
        Ok(SolverAnswer {
            odds,
            risk_elsewhere,
            hint,
        })
    }

    fn find_hint(&self, position: &Position, odds: &Odds, budget: &Budget) -> Advice {
        match self.required_start {
            // These rules do not protect the first click, so even the required one is a guess.
            Some(cell) if self.first_click == FirstClick::Any => {
                Advice::guess(&self.view, odds, cell, Merit::Plain)
            }
            Some(cell) => Advice::Start(cell),
            None => Advice::find(
                &self.view,
                position,
                odds,
                self.first_click,
                self.near,
                &mut budget.clone(),
            ),
        }
    }

    /// Finds a covered cell whose neighbours are all covered too.
    fn cell_far_from_numbers(&self) -> Option<Point> {
        let grid = self.view.grid();
        let tiles = self.view.tiles();
        let id =
            (0..grid.cells()).find(|&id| grid.block(id).all(|other| tiles[other].is_hidden()))?;
        Some(grid.point(id))
    }
}
