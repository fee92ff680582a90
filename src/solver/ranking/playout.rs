//! Plays a position to its end on a given layout, with the moves that `autoplay` would make.
//!
//! The player learns of the layout only through the numbers that it uncovers. Choosing a guess is the slow part, and
//! the same positions come up again and again, so two things are remembered:
//!
//! - The guess that was chosen in each position, which holds for any layout.
//! - How the game ended from each position, which holds for one layout. Games that start with different candidates
//!   often meet again, once each has opened the other's cell.

use super::tally::Playout;
use crate::model::{FirstClick, Layout, Point, Tile, View};
use crate::solver::best::{Position, choose};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Clues;
use rustc_hash::FxHashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// What it costs to read, copy or fill a whole board, for each cell.
pub const STEPS_PER_CELL: usize = 20;
/// What it costs to open one cell and apply the local rules to its number.
const STEPS_PER_OPENED_CELL: usize = 300;
/// What a census costs for each number, beyond what it charges itself.
const STEPS_PER_NUMBER: usize = 600;

/// Stands for the cells that a playout has opened and their numbers, in any order. It is the sum of a hash of each.
type PositionKey = u64;

/// The solver as a player of playouts. All of them must start from the same position.
#[derive(Default)]
pub struct Player {
    guesses: FxHashMap<PositionKey, Point>,
}

/// What the player has seen of one game.
struct Seen {
    tiles: Vec<Tile>,
    clues: Clues,
    key: PositionKey,
}

impl Player {
    /// Plays one game from each of `first_cells`. It fails if the budget runs out, or if one game alone takes more
    /// than the default budget.
    pub fn play_each(
        &mut self,
        view: &View,
        position: &Position,
        first_cells: impl Iterator<Item = Point>,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<Vec<Playout>, Exhausted> {
        let mut endings = FxHashMap::default();
        let mut results = Vec::new();
        for first in first_cells {
            if layout.is_mine(first) {
                results.push(Playout::HitAMine);
                continue;
            }
            budget.spend(STEPS_PER_CELL * view.grid().cells())?;
            let seen = Seen {
                tiles: view.tiles().to_vec(),
                clues: position.clues.clone(),
                key: 0,
            };
            let result = budget.at_most(Budget::default().steps_left(), |budget| {
                self.play(seen, first, layout, &mut endings, budget)
            })?;
            results.push(result);
        }
        Ok(results)
    }

    /// Plays one game. `endings` has the results of the positions that earlier games on this layout passed through.
    fn play(
        &mut self,
        mut seen: Seen,
        first: Point,
        layout: &Layout,
        endings: &mut FxHashMap<PositionKey, Playout>,
        budget: &mut Budget,
    ) -> Result<Playout, Exhausted> {
        let mut positions_passed = Vec::new();
        let mut guess = first;
        let result = loop {
            let Some(number) = layout.number(guess) else {
                break Playout::LostLater;
            };
            seen.record(guess, number);
            seen = seen.with_safe_cells_open(layout, budget)?;
            if seen.clues.unknown_cells() == 0 {
                break Playout::Won;
            }
            if let Some(&ending) = endings.get(&seen.key) {
                break ending;
            }
            positions_passed.push(seen.key);
            guess = self.guess(&seen, budget)?;
        };
        endings.extend(positions_passed.into_iter().map(|key| (key, result)));
        Ok(result)
    }

    /// The solver's move in a position that has no safe cell.
    fn guess(&mut self, seen: &Seen, budget: &mut Budget) -> Result<Point, Exhausted> {
        if let Some(&guess) = self.guesses.get(&seen.key) {
            return Ok(guess);
        }
        // The guess is chosen afresh from the view, so that it does not depend on the order of the earlier moves.
        budget.spend(STEPS_PER_CELL * seen.tiles.len())?;
        let view = View::new(seen.clues.spec(), seen.tiles.clone());
        let position = Position::seen(&view, budget).expect("the numbers came from a layout");
        let choice = choose(&position, FirstClick::Safe, budget);
        // A move that was chosen as the budget ran out may not be the solver's real choice.
        budget.spend(1)?;
        let (guess, _) = choice.ok_or(Exhausted)?;
        self.guesses.insert(seen.key, guess);
        Ok(guess)
    }
}

impl Seen {
    fn record(&mut self, cell: Point, number: u8) {
        self.tiles[self.clues.spec().grid().id(cell)] = Tile::Open(number);
        self.clues.reveal(self.clues.site(cell), number);
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((cell, number));
        self.key = self.key.wrapping_add(hash);
    }

    /// Opens the cells that are proved safe, until there are no more.
    fn with_safe_cells_open(
        mut self,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        loop {
            self.clues
                .propagate()
                .expect("the numbers came from a layout");
            budget.spend(self.clues.frontier_bound())?;
            // The local rules are quick, so a census is taken only when they find no safe cell.
            if self.clues.safe().next().is_none() {
                budget.spend(STEPS_PER_NUMBER * self.clues.frontier_bound())?;
                let position = Position::of(self.clues, budget);
                self.clues = position.expect("the numbers came from a layout").clues;
                // A census that was cut short may have missed a safe cell.
                budget.spend(1)?;
            }
            let safe_sites: Vec<usize> = self.clues.safe().collect();
            if safe_sites.is_empty() {
                return Ok(self);
            }
            budget.spend(STEPS_PER_OPENED_CELL * safe_sites.len())?;
            for site in safe_sites {
                let cell = self.clues.point(site);
                let number = layout.number(cell).expect("the cell was proved safe");
                self.record(cell, number);
            }
        }
    }
}
