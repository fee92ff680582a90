//! A game's course, for racing against it.

use crate::model::{Point, Solved, Transcript};
use std::collections::BTreeMap;

/// The side of the squares in which time is compared.
const SQUARE: usize = 4;

/// When each part of the 3BV was cleared.
pub struct Splits(Vec<u32>);

impl Splits {
    pub fn of(game: &Transcript) -> Self {
        let mut times = Vec::new();
        game.turns
            .iter()
            .zip(Solved::by_turn(game))
            .for_each(|(turn, solved)| times.resize(solved, turn.time_ms));
        Self(times)
    }

    pub fn solved(&self) -> usize {
        self.0.len()
    }

    /// When this much was first cleared, if it ever was.
    pub fn time_of(&self, solved: usize) -> Option<u32> {
        solved.checked_sub(1).map_or(Some(0), |index| self.0.get(index).copied())
    }

    /// How much was cleared by then.
    pub fn solved_at(&self, time_ms: u32) -> usize {
        self.0.partition_point(|&time| time <= time_ms)
    }

    /// How far ahead of this is a player who cleared `solved` at `reached_ms`, and no more by `now_ms`.
    pub fn lead_ms(&self, solved: usize, reached_ms: u32, now_ms: u32) -> Option<i64> {
        let at_last_move = i64::from(self.time_of(solved)?) - i64::from(reached_ms);
        Some(
            self.time_of(solved + 1)
                .map_or(at_last_move, |next| at_last_move.min(i64::from(next) - i64::from(now_ms))),
        )
    }
}

/// For the middle of each square of the board, how much longer the player spent there than the ghost.
pub fn time_lost_by_square(player: &Transcript, ghost: &Transcript) -> Vec<(Point, i64)> {
    let (grid, mut squares) = (player.layout.grid(), BTreeMap::new());
    let middle = |at: usize, length: usize| (at / SQUARE * SQUARE + SQUARE / 2 - 1).min(length - 1);
    for (game, sign) in [(player, 1), (ghost, -1)] {
        for pair in game.turns.windows(2) {
            let square =
                Point::new(middle(pair[1].clicked.x, grid.width), middle(pair[1].clicked.y, grid.height));
            *squares.entry(square).or_default() +=
                sign * i64::from(pair[1].time_ms.saturating_sub(pair[0].time_ms));
        }
    }
    squares.into_iter().collect()
}
