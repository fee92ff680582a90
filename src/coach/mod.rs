//! The part of the coach that works on the history: it analyses the player's games, and chooses drills from them.
//!
//! `review` and `training` know nothing of the history, and `store` never runs the solver. This module joins them.
//! Its functions can take seconds, so the window calls them on workers, and never on the history's writer.

pub mod analysis;
pub mod course;
#[cfg(test)]
pub mod tests;
