//! Drawing and widgets: plain data in, blits out. Nothing here knows of SDL or of files.

pub mod atlas;
pub mod badge;
pub mod chrome;
mod counter;
pub mod damage;
pub mod dialog;
pub mod field;
mod geometry;
#[cfg(test)]
pub mod golden;
mod input;
pub mod menu;
pub mod overview;
mod painter;
pub mod scroll_bar;
pub mod sound;
pub mod text;
pub mod transport;

pub use crate::keys::{Key, Keystroke};
pub use atlas::{Ink, Sprite};
pub use geometry::{Place, Pos, Rect, Size};
pub use input::{Button, Pointer};
pub use painter::{Blit, Painter, Source};
