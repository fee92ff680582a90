//! The next step, with the smallest reason for it.

mod clue;
mod known;
mod many;
mod pattern;
mod proof;
mod prove;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod trial;
mod walk;

pub use known::Known;
pub use pattern::Pattern;
pub use proof::{Clash, Number, Proof, Step, Trial};
pub use prove::{explain, prove};
pub use walk::{Stop, settled_after, stops};

use super::{Budget, Merit, Odds, Position, choose};
use crate::model::{FirstClick, Point, Tile, View};

#[derive(Clone, Debug)]
pub enum Advice {
    /// Nothing is open yet, and the rules protect the first click.
    Start(Point),
    Safe(Proof),
    /// The proof's cell is safe, and has a flag on it.
    WrongFlag(Proof),
    Guess {
        cell: Point,
        risk: f64,
        exact: bool,
        flagged: bool,
        merit: Merit,
    },
    OnlyMines,
}

impl Advice {
    /// Among equally simple hints, the one nearest to `near` is chosen.
    pub fn find(
        view: &View,
        position: &Position,
        odds: &Odds,
        rule: FirstClick,
        near: Point,
        budget: &mut Budget,
    ) -> Self {
        let (flagged, free): (Vec<Point>, _) = odds
            .safe()
            .partition(|&cell| view.tile(cell) == Some(Tile::Flagged));
        let known = Known::of(view, odds);
        if let Some(proof) = explain(&known, flagged, false, near, budget) {
            return Self::WrongFlag(proof);
        }
        if let Some(proof) = explain(&known, free, false, near, budget) {
            return Self::Safe(proof);
        }
        let untouched = view.tiles().iter().all(|tile| tile.is_hidden());
        match choose(position, rule, budget) {
            Some((cell, _)) if untouched && rule != FirstClick::Any => Self::Start(cell),
            Some((cell, merit)) => Self::guess(view, odds, cell, merit),
            None => Self::OnlyMines,
        }
    }

    /// `cell` is hidden.
    pub fn guess(view: &View, odds: &Odds, cell: Point, merit: Merit) -> Self {
        let risk = odds.risk(cell).expect("a move is on a hidden cell");
        Self::Guess {
            cell,
            risk,
            exact: odds.is_exact(),
            flagged: view.tile(cell) == Some(Tile::Flagged),
            merit,
        }
    }

    /// The cell to open.
    pub fn cell(&self) -> Option<Point> {
        match self {
            Self::Start(cell) | Self::Guess { cell, .. } => Some(*cell),
            Self::Safe(proof) | Self::WrongFlag(proof) => Some(proof.cell),
            Self::OnlyMines => None,
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Safe(proof) | Self::WrongFlag(proof) => Some(proof),
            _ => None,
        }
    }
}
