//! Describes the window to a screen reader.
//!
//! It is given only the frames that are drawn, and what the player asks to hear, so it can tell nothing that a sighted
//! player does not see. A frame is all that the windows show at one moment. A `Snapshot` picks out of a frame what is
//! worth saying, the [`Narrator`] compares it with the one before to find the news, and [`Tree`] puts the frame and the
//! news into the form that AccessKit takes.
//!
//! AccessKit is the library that passes a tree of nodes to the platform's screen reader, such as Orca on Linux.

mod narrator;
mod snapshot;
mod translate;
mod tree;

pub use narrator::Narrator;
pub use tree::Tree;
