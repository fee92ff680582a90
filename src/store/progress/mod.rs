//! Stores how the player is getting on, in tables of the history's file.
//!
//! That is the lessons that are done, the tries at drills, and what the analysis found in each game: its verdict,
//! its mistakes and the pace of its moves. Nothing here runs the solver. `crate::coach` does that.

pub mod accounts;
pub mod drills;
pub mod findings;
pub mod lessons;
pub mod mistakes;
pub mod paces;
#[cfg(test)]
mod tests;
