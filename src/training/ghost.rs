//! A game's course, for racing against it.

use crate::model::{Grid, Point, Solved, Transcript};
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
        solved
            .checked_sub(1)
            .map_or(Some(0), |index| self.0.get(index).copied())
    }

    /// How much was cleared by then.
    pub fn solved_at(&self, time_ms: u32) -> usize {
        self.0.partition_point(|&time| time <= time_ms)
    }

    /// How far ahead of this is a player who cleared `solved` at `reached_ms`, and no more by `now_ms`.
    pub fn lead_ms(&self, solved: usize, reached_ms: u32, now_ms: u32) -> Option<i64> {
        let at_last_move = i64::from(self.time_of(solved)?) - i64::from(reached_ms);
        Some(self.time_of(solved + 1).map_or(at_last_move, |next| {
            at_last_move.min(i64::from(next) - i64::from(now_ms))
        }))
    }
}

/// A part of the board, and how much longer the player spent there than the ghost.
pub struct Square {
    pub corner: Point,
    pub size: Grid,
    pub lost_ms: i64,
}

impl Square {
    pub fn middle(&self) -> Point {
        Point::new(
            self.corner.x + (self.size.width - 1) / 2,
            self.corner.y + (self.size.height - 1) / 2,
        )
    }
}

pub fn time_lost_by_square(
    player: &Transcript,
    ghost: &Transcript,
) -> impl Iterator<Item = Square> {
    let (grid, mut squares) = (player.layout.grid(), BTreeMap::new());
    for (game, sign) in [(player, 1), (ghost, -1)] {
        for pair in game.turns.windows(2) {
            let Point { x, y } = pair[1].clicked;
            *squares
                .entry(Point::new(x - x % SQUARE, y - y % SQUARE))
                .or_default() += sign * i64::from(pair[1].time_ms.saturating_sub(pair[0].time_ms));
        }
    }
    squares
        .into_iter()
        .map(move |(corner, lost_ms): (Point, i64)| {
            let size = Grid {
                width: SQUARE.min(grid.width - corner.x),
                height: SQUARE.min(grid.height - corner.y),
            };
            Square {
                corner,
                size,
                lost_ms,
            }
        })
}
