//! The mouse, touch and the keys, each turned into intents.

mod event;
mod intent;
pub mod keys;
pub mod mouse;
pub mod touch;

pub use event::{Input, NOTCH};
pub use intent::Intent;
