//! How the player is getting on, which is kept in the history's file.

pub mod analysis;
pub mod course;
pub mod drills;
mod findings;
pub mod lessons;
pub mod mistakes;
pub mod paces;
#[cfg(test)]
mod tests;
