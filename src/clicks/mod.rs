//! Finds the fewest clicks that clear a board, for a player who knows where the mines are. On a board that is too large
//! or too tangled, it settles for a short plan.
//!
//! An *opening* is a patch of zeros with the numbers round it, which one click reveals. A *lone* cell is a number that
//! no opening reveals. A *chord* is a click on an open number whose mines are flagged, and opens all its neighbours.
//!
//! Only the set of chords matters, and not their order. A set costs one click for each of these:
//!
//! - each chord;
//! - each mine that a chord touches, to flag it;
//! - each *group* of chords and openings that reveal one another, to set it going;
//! - each lone cell that no chord reveals.
//!
//! ```text
//! a b c
//! d * e
//! f g h
//! ```
//!
//! This board has eight lone cells, so it takes 8 clicks without chords. With chords on `b` and `d` it takes 5: two
//! chords, one flag, one click to open `b`, whose chord reveals `d`, and one click for `h`.
//!
//! The count can also start from a game that is under way. Then a mine that is flagged already costs nothing, nor does
//! starting a group that has a chord on an open cell. Each wrong flag costs a click, to take it off.
//!
//! `search` finds a cheapest set. It states the choice as a `problem`, drops hopeless chords in `prune`, puts the rest
//! in a good `order`, and decides them one by one in a `sweep`. Then `plan` turns the set into clicks. `waste` uses the
//! search to find which of a game's `counted` clicks were wasted, and `avoidable` says which of those the player could
//! have known to avoid.

mod avoidable;
mod board;
mod counted;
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
#[cfg(test)]
mod waste_tests;

pub use avoidable::BetterClick;
pub use counted::{CountedClick, counted_clicks};
pub use plan::Plan;
pub use search::fewest_clicks;
pub use waste::{Waste, wasted_clicks};
