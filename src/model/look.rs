//! The picture that is drawn for a cell. It follows from the cell's [`Tile`], from the buttons that
//! are held and, once the game is over, from where the mines were.

use super::{Outcome, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Covered,
    /// A covered cell that a held button pushes in.
    Sunk,
    Flag,
    Question,
    /// A question mark that a held button pushes in.
    SunkQuestion,
    Number(u8),
    /// A mine that is shown because the game was lost.
    Mine,
    /// A mine that the player opened.
    MineHit,
    /// A flag on a safe cell, which is crossed out when the game is lost.
    WrongFlag,
}

impl Look {
    /// How a tile looks during play.
    pub(crate) fn of(tile: Tile) -> Self {
        match tile {
            Tile::Covered => Self::Covered,
            Tile::Flagged => Self::Flag,
            Tile::Questioned => Self::Question,
            Tile::Open(number) => Self::Number(number),
            Tile::Exploded => Self::MineHit,
        }
    }

    /// How a tile looks while a held button pushes it in.
    pub(super) fn pressed(tile: Tile) -> Self {
        match tile {
            Tile::Covered => Self::Sunk,
            Tile::Questioned => Self::SunkQuestion,
            Tile::Flagged | Tile::Open(_) | Tile::Exploded => Self::of(tile),
        }
    }

    /// How a tile looks once the game is over. A win flags every mine, and a loss shows the mines
    /// that had no flag and the flags that had no mine.
    pub(super) fn after_game(tile: Tile, is_mine: bool, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won if tile.is_hidden() => Self::Flag,
            Outcome::Lost if tile == Tile::Flagged && !is_mine => Self::WrongFlag,
            Outcome::Lost if tile.can_open() && is_mine => Self::Mine,
            Outcome::Won | Outcome::Lost => Self::of(tile),
        }
    }
}
