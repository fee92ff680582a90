//! Deduction and odds. The solver is given a [`View`](crate::View), never a layout.

mod autoplay;
mod best;
mod budget;
mod census;
mod clues;
mod draw;
mod hint;
mod judge;
mod logic_needed;
mod no_guess;
mod odds;
#[cfg(test)]
pub mod tests;

pub use autoplay::autoplay;

pub use best::{Merit, Position, Standing, best_move, choose, first_move};
pub use budget::{Budget, Cancel};
pub use clues::Contradiction;
pub use draw::draw_layout;
pub use hint::{
    Advice, Clash, Known, Number, Pattern, Proof, Step, Stop, Trial, explain, prove, settled_after,
    stops,
};
pub use judge::{Ground, Kind, MoveJudge, Stake, Stakes, endgame_wins};
pub use logic_needed::{LogicNeeded, positions_needing};
pub use no_guess::{MAX_RANGE_STEPS, NoBoard, Wish, deal_no_guess, deal_wish};
pub use odds::{Odds, percent};
