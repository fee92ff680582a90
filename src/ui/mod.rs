//! Drawing and widgets: plain data in, blits out. Nothing here knows of SDL or of files.

pub mod atlas;
pub mod badge;
pub mod chrome;
pub mod damage;
pub mod dialog;
pub mod field;
mod geometry;
#[cfg(test)]
pub mod golden;
mod input;
pub mod menu;
mod painter;
pub mod scroll_bar;
pub mod text;
pub mod transport;

pub use atlas::{Ink, Sprite};
pub use geometry::{Place, Pos, Rect, Size};
pub use input::{Button, Key, Keystroke, Pointer};
pub use painter::{Blit, Painter, Source};
