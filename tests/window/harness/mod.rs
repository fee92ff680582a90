//! Plays the game as a person does: it sends input and reads the screen.
//!
//! A test starts a [`Desktop`], which is an X server of its own, and launches a [`Game`] on it. It then clicks and
//! types, and reads the window back from a screenshot by matching the game's sprites. Nothing here calls the
//! library, so a fault in the game cannot hide itself.
//!
//! The game answers in its own time, so a test states what the screen must come to show (`expect_*`, [`wait_for`]).
//! To prove that some input did nothing, follow it with input that does something, and then check the whole field.

mod art;
mod board;
mod desktop;
mod disk;
mod field;
mod game;
mod input;
mod layout;
mod manager;
mod minefield;
mod process;
mod screenshot;
mod skip;
mod sway;
mod wait;

pub use art::sprite;
pub use board::{BEGINNER, Board, Cell, EXPERT, INTERMEDIATE};
pub use desktop::Desktop;
pub use disk::Disk;
pub use field::Field;
pub use game::Game;
pub use input::Button;
pub use layout::Point;
pub use manager::Manager;
pub use minefield::Minefield;
pub use process::{BINARY, Process};
pub use screenshot::{Geometry, Screenshot};
pub use skip::say_skipped;
pub use wait::{wait_for, wait_for_value};
