//! The real binary on an X11 desktop of its own, driven by real pointer and key events.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod boards;
mod classic;
mod coach;
mod faults;
mod harness;
mod identity;
mod keyboards;
mod learning;
mod placement;
mod players;
#[cfg(feature = "screen-reader")]
mod reader;
mod records;
mod solver;
