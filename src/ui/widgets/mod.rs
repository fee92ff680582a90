//! Each kind of node: the data that it shows, its measurements, and how it is drawn.

pub mod button;
pub mod cells;
pub mod chart;
pub mod counter;
pub mod drop_down;
pub mod edit;
pub mod frame;
pub mod list;
pub mod map;
pub mod mark;
pub mod menu_item;
pub mod scroll_bar;
pub mod slider;
mod state;

pub use state::State;
