//! The board files of Minesweeper Arbiter.

mod read;

pub use read::read;
