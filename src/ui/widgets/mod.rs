//! The kinds of widget. Most modules have one widget's data, its measurements and its drawing. All lengths are in the
//! picture's pixels, which `ui/geometry.rs` defines, except that cells and their marks can have any size in real
//! pixels.

pub mod button;
pub mod cells;
pub mod chart;
pub mod check_box;
pub mod counter;
mod dimmed;
pub mod drop_down;
mod edges;
pub mod edit;
pub mod frame;
pub mod list;
pub mod map;
pub mod mark;
pub mod menu_item;
pub mod progress;
pub mod radio_button;
pub mod scroll_bar;
#[cfg(test)]
mod shape_tests;
pub mod slider;
mod state;
pub mod tab;

pub use state::State;
pub mod tile;
#[cfg(test)]
mod tile_tests;
