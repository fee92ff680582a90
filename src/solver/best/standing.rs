//! Compares a player's guess with the best one, in a position whose layouts can all be played out.

use super::endgame::Endgame;
use super::position::Position;
use super::region::{Region, endgame_steps};
use crate::model::Point;
use crate::solver::budget::Budget;

/// What opening a cell wins, if perfect play follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many layouts fit the numbers.
    pub layouts: usize,
    /// How many of them the cell wins.
    pub wins: usize,
    /// A cell that wins the most. It is the cell itself if no other wins more.
    pub best_cell: Point,
    pub best_wins: usize,
}

impl Standing {
    /// Works out the standing of an unknown cell. It is `None` if the position is too large to search, or the budget
    /// runs out.
    pub fn of(position: &Position, site: usize, budget: &mut Budget) -> Option<Self> {
        budget.at_most(endgame_steps(position), |budget| {
            Self::search(position, site, budget)
        })
    }

    fn search(position: &Position, site: usize, budget: &mut Budget) -> Option<Self> {
        let region = Region::whole_board(position)?;
        let layouts = region.layouts(position, budget)?;
        let cell = region.sites.iter().position(|&other| other == site)?;
        let mut endgame = Endgame::new(&layouts, budget);
        let wins = endgame.wins_from(cell, 0).ok()?;
        let rival = endgame.best_above(wins).ok()?;
        let (best_site, best_wins) = match rival.cell {
            Some(better) => (region.sites[better], rival.wins),
            None => (site, wins),
        };
        Some(Self {
            layouts: layouts.mines.len(),
            wins,
            best_cell: position.clues.point(best_site),
            best_wins,
        })
    }

    /// Whether the cell wins less than nine tenths as often as the best one.
    pub fn is_poor(self) -> bool {
        10 * self.wins < 9 * self.best_wins
    }
}

/// How many layouts each unknown cell wins. It is `None` if the position is too large, or the budget runs out.
pub fn wins_of_each_cell(position: &Position, budget: &mut Budget) -> Option<Vec<(Point, usize)>> {
    let region = Region::whole_board(position)?;
    let layouts = region.layouts(position, budget)?;
    let mut endgame = Endgame::new(&layouts, budget);
    let mut wins = Vec::new();
    for (cell, &site) in region.sites.iter().enumerate() {
        wins.push((position.clues.point(site), endgame.wins_from(cell, 0).ok()?));
    }
    Some(wins)
}
