//! Compares a game with a *ghost*: an earlier game on the same board, which the player races against.
//!
//! Progress is measured in 3BV, which is the fewest left clicks that clear the board without chords.

use crate::model::{Grid, Point, Solved, Transcript};
use std::collections::BTreeMap;

/// Time is compared in *squares*, which are blocks of this many columns and rows, whatever the shape of the cells.
const SQUARE_SIDE: usize = 4;

/// The times at which a game had cleared 1 of its 3BV, 2 of it, and so on.
pub struct Splits {
    times_ms: Vec<u32>,
}

impl Splits {
    pub fn of(game: &Transcript) -> Self {
        let mut times_ms = Vec::new();
        for (turn, solved) in game.turns.iter().zip(Solved::by_turn(game)) {
            // A chord can clear several at once, and they all get its time.
            times_ms.resize(solved, turn.time_ms);
        }
        Self { times_ms }
    }

    /// How much of the 3BV the game cleared in all.
    pub fn solved(&self) -> usize {
        self.times_ms.len()
    }

    /// When this much of the 3BV was first cleared, or `None` if it never was.
    pub fn time_of(&self, solved: usize) -> Option<u32> {
        if solved == 0 {
            return Some(0);
        }
        self.times_ms.get(solved - 1).copied()
    }

    /// How much of the 3BV was cleared by this time.
    pub fn solved_at(&self, time_ms: u32) -> usize {
        self.times_ms.partition_point(|&time| time <= time_ms)
    }

    /// How far a player is ahead of this ghost. The player cleared `solved` at `reached_ms`, and no more by `now_ms`.
    /// The lead is negative if the player is behind, and `None` if the ghost never got so far.
    pub fn lead_ms(&self, solved: usize, reached_ms: u32, now_ms: u32) -> Option<i64> {
        let lead_at_last_move = i64::from(self.time_of(solved)?) - i64::from(reached_ms);
        let Some(ghosts_next_ms) = self.time_of(solved + 1) else {
            return Some(lead_at_last_move);
        };
        // While the player thinks, the lead shrinks to what it would be if they moved right now.
        let lead_if_moving_now = i64::from(ghosts_next_ms) - i64::from(now_ms);
        Some(lead_at_last_move.min(lead_if_moving_now))
    }
}

/// A part of the board, with the time that the player lost there. It is cut short at the board's edges.
pub struct Square {
    /// Its top left cell.
    pub corner: Point,
    pub size: Grid,
    /// How much longer the player spent here than the ghost. It is negative if the player was quicker.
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

/// Gives each square that either game moved in. A game's first move took no time, and is left out.
pub fn time_lost_by_square(
    player: &Transcript,
    ghost: &Transcript,
) -> impl Iterator<Item = Square> {
    let mut lost_ms_by_corner = time_spent_by_square(player);
    for (corner, ghosts_ms) in time_spent_by_square(ghost) {
        *lost_ms_by_corner.entry(corner).or_default() -= ghosts_ms;
    }
    let grid = player.layout.grid();
    lost_ms_by_corner
        .into_iter()
        .map(move |(corner, lost_ms)| Square {
            corner,
            size: Grid {
                width: SQUARE_SIDE.min(grid.width - corner.x),
                height: SQUARE_SIDE.min(grid.height - corner.y),
                ..grid
            },
            lost_ms,
        })
}

/// The time before each move counts for the square of that move. A square is known by its top left cell.
fn time_spent_by_square(game: &Transcript) -> BTreeMap<Point, i64> {
    let mut ms_by_corner = BTreeMap::new();
    for [previous, turn] in game.turns.array_windows() {
        let Point { x, y } = turn.clicked;
        let corner = Point::new(x - x % SQUARE_SIDE, y - y % SQUARE_SIDE);
        let gap_ms = turn.time_ms.saturating_sub(previous.time_ms);
        *ms_by_corner.entry(corner).or_default() += i64::from(gap_ms);
    }
    ms_by_corner
}
