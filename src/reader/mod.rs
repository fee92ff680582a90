//! The window for a screen reader. It is given only frames, and so tells only what a sighted player sees.

mod narrator;
mod sight;
mod tree;

pub use narrator::Narrator;
pub use tree::Tree;
