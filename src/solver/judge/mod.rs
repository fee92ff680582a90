//! Says what kind of move a click is: safe, a forced, poor or needless guess, or a blunder.
//!
//! The coach and the rules for fair and strict guesses all ask this one judge, so they go by the same rules.
//! `docs/programmers/judging.md` has its rules as a table. [`MoveJudge`] is the way in. It judges each cell of a move in
//! `guess`, and then the cells of a chord together in `chord`.
//!
//! A *site* is the index by which the solver's `Clues` knows a cell.

mod chord;
mod estimate;
mod guess;
mod move_judge;
mod sealed;
mod stakes;
#[cfg(test)]
mod tests;

pub use guess::endgame_wins;
pub use move_judge::MoveJudge;
pub use stakes::{Ground, Kind, Stakes};
