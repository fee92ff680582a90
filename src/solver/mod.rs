//! Deduction and odds. The solver is given a [`View`](crate::View), never a layout.

mod autoplay;
mod best;
mod budget;
mod census;
mod clues;
mod hint;
mod no_guess;
mod odds;
mod onlooker;
#[cfg(test)]
pub mod tests;

pub use autoplay::autoplay;

pub use best::{Position, best_move, choose, first_move};
pub use budget::{Budget, Cancel};
pub use clues::Contradiction;
pub use hint::{Hint, Number, Proof, Reason, simplest_proof};
pub use no_guess::{NoBoard, deal_no_guess, deal_no_guess_until};
pub use odds::{Odds, percent};
pub use onlooker::{Onlooker, Stakes};
