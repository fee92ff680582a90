//! What the platform reports ([`Input`]), and how the mouse, touch and keys become what the player means
//! ([`Intent`] or a command).

mod event;
mod held_buttons;
mod intent;
pub mod keys;
mod mouse;

pub use event::{Input, KeyPress, NOTCH, PointerEvent};
pub use intent::{Intent, Obstacle};
pub use mouse::{Mouse, MouseEffect, Target};
