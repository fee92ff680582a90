//! Widgets as one tree of nodes: plain data in, blits out. Nothing here knows of SDL or of files.

pub mod arrange;
pub mod atlas;
pub mod chrome;
pub mod damage;
mod dropped;
pub mod field;
pub mod font;
mod form;
mod geometry;
#[cfg(test)]
pub mod golden;
mod input;
pub mod menu;
mod node;
mod paint;
mod painter;
mod pointing;
pub mod sound;
pub mod widgets;

pub use crate::keys::{Key, Keystroke};
pub use atlas::{Ink, Sprite};
pub use font::Font;
pub use form::Form;
pub use geometry::{Place, Pos, Rect, Size};
pub use input::{Button, Change, Held, Pointer};
pub use node::{Layer, Node, Role};
pub use paint::paint;
pub use painter::{Blit, Painter, Source};
pub use pointing::Pointing;
