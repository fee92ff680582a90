//! Every sentence that a player reads. The solver and the review return data, which is worded here.

pub mod closing;
mod grammar;
pub mod help;
pub mod hints;
pub mod keys;
pub mod names;
pub mod notices;
pub mod proofs;
pub mod records;
pub mod reviews;
#[cfg(feature = "screen-reader")]
#[cfg(feature = "screen-reader")]
pub mod speech;
pub mod speed;
pub mod status;
pub mod training;

pub use grammar::{Passage, count, decimal, seconds, sentence};
