//! A small toolkit of widgets in the look of Windows 3.1. It knows nothing of SDL or of files.
//!
//! A picture is made in three steps:
//!
//! 1. The application describes its window as a tree of [`Node`]s, laid out with [`arrange`].
//! 2. [`paint()`] turns the tree into a list of [`Blit`]s. A blit fills a rectangle with a colour, or
//!    copies a piece of the [`atlas`], which is one picture that holds the sprites and the game's own letters.
//!    Tiles that are not square, and the letters of other scripts, are added as they are needed, each as a [`stamp`].
//! 3. [`damage`] compares the list with that of the last frame, so that only what changed is drawn.
//!
//! Input goes the other way. [`Pointing`] and [`Form`] find the control in the tree that a click or
//! a key is meant for, and report a [`Change`]. A widget never stores its own value: its owner
//! applies the change, and the next tree shows the result.

pub mod annex;
pub mod arrange;
pub mod atlas;
mod blit;
mod cell_art;
pub mod chrome;
pub mod damage;
pub mod field;
pub mod field_bevel;
pub mod font;
mod form;
mod geometry;
#[cfg(test)]
pub mod golden;
mod input;
pub mod lattice;
mod mask;
pub mod menu;
mod node;
mod open_drop_down;
mod paint;
mod painter;
mod pointing;
mod script;
pub mod sound;
pub mod stamp;
mod term_spots;
#[cfg(test)]
mod tests;
mod tooltip;
pub mod widgets;
mod wrap;

pub use crate::keys::{Key, Keystroke};
pub use atlas::{Ink, Sprite};
pub use blit::{Blit, Source};
pub use font::Font;
pub use form::Form;
pub use geometry::{Place, Pos, Rect, Size};
pub use input::{Button, Change, Held, Pointer};
pub use node::{Landmark, Layer, Node, Role};
pub use paint::paint;
pub use painter::Painter;
pub use pointing::Pointing;
pub use script::ByScript;
pub use tooltip::NEXT_TERM_KEY;
