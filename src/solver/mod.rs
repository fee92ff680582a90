//! Deduction and odds. The solver is given a [`View`](crate::View), never a layout.

mod budget;
mod census;
mod clues;
mod odds;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Cancel};
pub use clues::Contradiction;
pub use odds::Odds;
