//! Finds the next move to suggest, and a proof of it that a player can follow.
//!
//! The odds already say which cells are certain. This module says *why*, with the simplest proof that it can find.
//!
//! - `known` holds what a proof may start from, and `clue` is one number with its unsettled neighbours, which
//!   are a `patch`.
//! - `small_steps` works out what follows from one, two or three numbers, and `search` chains such steps together.
//! - `large_steps` handles the rare step that takes more numbers, or the count of mines. It tests them on an
//!   `excerpt` of the board.
//! - `trial` breaks a hard step down into a proof by contradiction.
//! - `prove` tries small steps, then large ones, and returns a `proof`. Its `explain` also adds a trial to each hard
//!   step where it can.
//! - `naming` gives each step its `pattern`, `walk` lays a proof out as pages, and `advice` chooses what a hint says.
//!
//! The logic asks only which cells touch, so it holds on every tiling. `naming`, `bearing` and `excerpt` alone look at
//! where cells lie.

mod advice;
mod bearing;
mod clue;
mod excerpt;
mod known;
mod large_steps;
mod naming;
mod patch;
mod pattern;
mod proof;
mod prove;
mod search;
mod small_steps;
#[cfg(test)]
mod tests;
mod trial;
mod walk;

pub use advice::Advice;
pub use bearing::{Bearing, Side};
pub use known::Known;
pub use pattern::Pattern;
pub use proof::{Clash, Number, Proof, Step, Trial, WallEnd};
pub use prove::{explain, prove};
pub use walk::{Stop, settled_after, stops};
