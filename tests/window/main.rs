//! Runs the real program on an X11 desktop of its own, and drives it by real pointer and key events.
//!
//! `harness/mod.rs` says how a test is written.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod boards;
mod classic;
mod coach;
mod faults;
mod harness;
mod identity;
mod keyboards;
mod learning;
mod managers;
mod placement;
mod players;
#[cfg(feature = "screen-reader")]
mod reader;
mod records;
mod shapes;
mod solver;
