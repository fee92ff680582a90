//! Metasweeper's replays.

mod read;

pub use read::read;
