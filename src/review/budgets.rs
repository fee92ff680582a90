//! Gives each part of a review its own budget of the solver's steps, so that no part can starve another.

use crate::model::Grid;
use crate::solver::Budget;

const PATTERN_STEPS: u64 = 500_000_000;
const BEST_MOVE_STEPS: u64 = 1_500_000_000;

/// From this many cells on, reading and writing the game take seconds, which leaves time for fewer steps.
const HUGE_BOARD_CELLS: usize = 500_000;
const HUGE_FATAL_MOVE_STEPS: u64 = 1_500_000_000;
const HUGE_OTHER_MOVES_STEPS: u64 = 400_000_000;
const HUGE_BEST_MOVE_STEPS: u64 = 400_000_000;

/// The budgets of one review. Each lasts for the whole game.
pub struct Budgets {
    /// This judges the move that lost. That verdict matters most, so it has a budget that earlier moves cannot use up.
    pub fatal_move: Budget,
    /// This judges all the other moves.
    pub other_moves: Budget,
    /// This finds the solver's own choice at each guess.
    pub best_moves: Budget,
    /// This finds the pattern of each move.
    pub patterns: Budget,
}

impl Budgets {
    /// Makes the budgets for a board. None of them is larger than `limit`.
    pub fn new(grid: Grid, limit: &Budget) -> Self {
        let at_most = |steps| limit.clone().at_most(steps, |capped| capped.clone());
        if grid.cells() < HUGE_BOARD_CELLS {
            Self {
                fatal_move: limit.clone(),
                other_moves: limit.clone(),
                best_moves: at_most(BEST_MOVE_STEPS),
                patterns: at_most(PATTERN_STEPS),
            }
        } else {
            Self {
                fatal_move: at_most(HUGE_FATAL_MOVE_STEPS),
                other_moves: at_most(HUGE_OTHER_MOVES_STEPS),
                best_moves: at_most(HUGE_BEST_MOVE_STEPS),
                patterns: at_most(PATTERN_STEPS),
            }
        }
    }
}
