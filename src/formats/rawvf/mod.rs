//! Replays as text.

mod read;

pub use read::{is_rawvf, read};
