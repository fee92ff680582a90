//! Chooses the messages for what the solver, the review and the store have found.
//!
//! Those return plain data. The functions here map that data to whole messages of the catalogue, and hold no
//! sentences of their own, apart from those of [`reviews::kind`], which only the command line prints. A label that
//! needs no choosing is usually fetched with `message!` where it is shown.

pub mod analysis;
pub mod closing;
pub mod dates;
pub mod help;
pub mod hints;
pub mod joining;
pub mod keys;
pub mod names;
pub mod notices;
mod numbers;
mod passage;
pub mod path;
pub mod proofs;
pub mod records;
pub mod reviews;
#[cfg(feature = "screen-reader")]
pub mod speech;
pub mod speed;
pub mod status;
pub mod training;
pub mod waste;
pub mod whole_game;

pub use numbers::{decimal, percentage, seconds};
pub use passage::{Passage, sentence};
