//! How a guess compares with the best one, where every layout can be played out.

use super::endgame::Endgame;
use super::endgame_steps;
use super::layouts::Layouts;
use super::position::Position;
use super::region::{MAX_LAYOUTS, whole};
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
    /// Of an unknown cell. It is `None` where the position is too large to search.
    pub fn of(position: &Position, site: usize, budget: &mut Budget) -> Option<Self> {
        budget.at_most(endgame_steps(position), |budget| {
            let (sites, layouts) = list_layouts(position, budget)?;
            let cell = sites.iter().position(|&other| other == site)?;
            let mut endgame = Endgame::new(&layouts, budget);
            let wins = endgame.wins_from(cell, 0).ok()?;
            let (better, better_wins) = endgame.best_above(wins).ok()?;
            Some(Self {
                layouts: layouts.mines.len(),
                wins,
                best_cell: position.clues.point(sites[better.unwrap_or(cell)]),
                best_wins: if better.is_some() { better_wins } else { wins },
            })
        })
    }

    /// Whether the cell wins under 0.9 as often as the best one.
    pub fn is_poor(self) -> bool {
        10 * self.wins < 9 * self.best_wins
    }
}

/// How many layouts each unknown cell wins. It is `None` where the position is too large to search.
pub fn wins_of_each_cell(position: &Position, budget: &mut Budget) -> Option<Vec<(Point, usize)>> {
    let (sites, layouts) = list_layouts(position, budget)?;
    let mut endgame = Endgame::new(&layouts, budget);
    let mut wins = Vec::new();
    for (cell, &site) in sites.iter().enumerate() {
        wins.push((position.clues.point(site), endgame.wins_from(cell, 0).ok()?));
    }
    Some(wins)
}

/// The unknown cells, and every way that the mines can lie on them.
fn list_layouts(position: &Position, budget: &mut Budget) -> Option<(Vec<usize>, Layouts)> {
    let (sites, mines) = whole(position)?;
    let layouts = Layouts::list(&position.clues, &sites, mines, MAX_LAYOUTS, budget)?;
    Some((sites, layouts))
}
