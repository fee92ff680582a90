//! The part of the coach that works on the history: it analyses the player's games, and chooses drills from them.
//!
//! `review` and `training` know nothing of the history, and `store` never runs the solver. This module joins them.
//! Analysing games and making a drill can take seconds, so the window does those on workers other than the history's
//! writer. Recording a try is quick, and runs on the writer.

pub mod analysis;
pub mod course;
mod mistakes;
pub mod run;
#[cfg(test)]
pub mod tests;
