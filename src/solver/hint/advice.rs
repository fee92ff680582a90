//! Chooses what a hint should tell the player to do.

use super::known::Known;
use super::proof::Proof;
use super::prove::explain;
use crate::model::{FirstClick, Point, Tile, View};
use crate::solver::{Budget, Merit, Odds, Position, choose};

#[derive(Clone, Debug)]
pub enum Advice {
    /// Nothing is open yet, and the rules protect the first click.
    Start(Point),
    /// The proof's cell is safe to open.
    Safe(Proof),
    /// The proof's cell is safe, but the player has put a flag on it.
    WrongFlag(Proof),
    /// No cell is proved safe. This one looks the best to guess, or the game must start on it.
    Guess {
        cell: Point,
        /// The chance that the cell is a mine.
        risk: f64,
        /// Whether the risk is exact, and not an estimate.
        exact: bool,
        /// Whether the player has put a flag on the cell.
        flagged: bool,
        /// Why the solver prefers this cell.
        merit: Merit,
    },
    /// Every hidden cell is a mine, so there is nothing to open.
    OnlyMines,
}

impl Advice {
    /// Points out a flag on a cell that is proved safe if there is one, or else a safe cell, or else the best guess.
    /// Among equally simple hints, it chooses the one nearest to `near`.
    pub fn find(
        view: &View,
        position: &Position,
        odds: &Odds,
        rule: FirstClick,
        near: Point,
        budget: &mut Budget,
    ) -> Self {
        let (flagged, unflagged): (Vec<Point>, Vec<Point>) = odds
            .safe()
            .partition(|&cell| view.tile(cell) == Some(Tile::Flagged));
        let known = Known::of(view, odds);
        if let Some(proof) = explain(&known, flagged, false, near, budget) {
            return Self::WrongFlag(proof);
        }
        if let Some(proof) = explain(&known, unflagged, false, near, budget) {
            return Self::Safe(proof);
        }
        let is_untouched = view.tiles().iter().all(|tile| tile.is_hidden());
        match choose(position, rule, budget) {
            Some((cell, _)) if is_untouched && rule != FirstClick::Any => Self::Start(cell),
            Some((cell, merit)) => Self::guess(view, odds, cell, merit),
            None => Self::OnlyMines,
        }
    }

    /// Advises a guess at `cell`, which must be hidden.
    pub fn guess(view: &View, odds: &Odds, cell: Point, merit: Merit) -> Self {
        Self::Guess {
            cell,
            risk: odds.risk(cell).expect("a move is on a hidden cell"),
            exact: odds.is_exact(),
            flagged: view.tile(cell) == Some(Tile::Flagged),
            merit,
        }
    }

    /// The cell to open, if there is one.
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
            Self::Start(_) | Self::Guess { .. } | Self::OnlyMines => None,
        }
    }
}
