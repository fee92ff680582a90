//! What a cell shows on the screen.

use super::{Outcome, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Covered,
    Sunk,
    Flag,
    Question,
    SunkQuestion,
    Number(u8),
    Mine,
    MineHit,
    WrongFlag,
}

impl Look {
    /// Whether the cell is a `mine` shows only once the game has an outcome.
    pub(super) fn of(tile: Tile, mine: bool, sunk: bool, outcome: Option<Outcome>) -> Self {
        match (tile, outcome) {
            (Tile::Open(number), _) => Self::Number(number),
            (Tile::Exploded, _) => Self::MineHit,
            (Tile::Flagged, Some(Outcome::Lost)) if !mine => Self::WrongFlag,
            (Tile::Flagged, _) | (_, Some(Outcome::Won)) => Self::Flag,
            (_, Some(Outcome::Lost)) if mine => Self::Mine,
            (Tile::Questioned, _) if sunk => Self::SunkQuestion,
            (Tile::Questioned, _) => Self::Question,
            (Tile::Covered, _) if sunk => Self::Sunk,
            (Tile::Covered, _) => Self::Covered,
        }
    }
}
