//! The fewest clicks that clear a board, for a player who knows where the mines are.
//!
//! Only the set of chords matters. It costs the chords, the mines that they touch, a click for each
//! group of chords and openings that reveal one another, and one for each lone cell that is left.

mod field;
mod frontier;
mod groups;
mod order;
mod plan;
mod problem;
mod prune;
mod search;
mod states;
mod sweep;
#[cfg(test)]
mod tests;
mod waste;

pub use plan::Plan;
pub use search::fewest_clicks;
pub use waste::{Waste, wasted_clicks};
