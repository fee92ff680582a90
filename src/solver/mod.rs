//! Works out what follows from the numbers on a board. The solver is given a
//! [`View`](crate::View), which is what the player sees, and never the layout. Only `no_guess`
//! and `draw` handle a whole board's `Layout`, which they make themselves, and `ranking` plays on those from `draw`.
//! The other parts only count, list or sample layouts that fit the view.
//!
//! Each part builds on those before it:
//!
//! - `clues` holds what is known of a position, and applies the rules for one and two numbers.
//! - `census` counts the layouts that fit, which gives every cell's chance of a mine ([`Odds`]).
//! - `best` chooses the move that looks likeliest to win.
//! - `ranking` gives the best few moves their chances of winning.
//! - `hint` explains a safe move, `judge` rates a player's move, and `no_guess` deals boards that
//!   need no guess.
//!
//! A *site* is the index by which `clues` knows a cell. It is not the cell's id in the grid.
//!
//! Searches and counts are paid for from a [`Budget`]. The rules in `clues` and the estimates take none.

mod autoplay;
mod best;
mod budget;
mod census;
mod clash;
mod clues;
mod draw;
mod hint;
mod judge;
mod logic_needed;
mod no_guess;
mod odds;
mod ranking;
mod reach;
#[cfg(test)]
pub mod tests;

pub use autoplay::autoplay;

pub use best::{Merit, Position, Standing, best_move, choose, first_move};
pub use budget::{Budget, Cancel};
pub use clash::Impossibility;
pub use clues::Contradiction;
pub use draw::draw_layout;
pub use hint::{
    Advice, Bearing, Clash, Known, Number, Pattern, Proof, Side, Step, Stop, Trial, WallEnd,
    explain, prove, settled_after, stops,
};
pub use judge::{Ground, Kind, MoveJudge, Stakes, endgame_wins};
pub use logic_needed::{LogicNeeded, positions_needing};
pub use no_guess::{MAX_RANGE_STEPS, NoBoard, Wish, deal_no_guess, deal_wish};
pub use odds::{Odds, percent};
pub use ranking::{Estimate, RankedMove, Ranking, Shortlist, trusting_flags};
pub use reach::Reach;
