//! The one rule that says what kind of move a click is. It serves the coach, and fair and strict guesses.

mod chord;
mod guess;
mod move_judge;
mod sealed;
mod stakes;
#[cfg(test)]
mod tests;

pub use guess::endgame_wins;
pub use move_judge::MoveJudge;
pub use stakes::{Ground, Kind, Stake, Stakes};
