//! The dialogs, one to a file or folder, and the modules that they share. `dialog.rs` says how to add a dialog,
//! and `about.rs` is the model to copy.

pub mod about;
pub mod best_times;
pub mod calendar;
pub mod closing;
pub mod code;
pub mod custom;
pub mod drills;
pub mod file;
pub mod good_start;
pub mod habits;
pub mod help;
pub mod history;
pub mod lessons;
pub mod mistakes;
pub mod name;
pub mod notice;
pub mod options;
pub mod position_size;
pub mod progress;
pub mod rules;
pub mod set_summary;
pub mod speed_options;
pub mod statistics;

// This is a part of Speed Options.
mod bbbv_limits;

// Only other dialogs open these two.
mod confirm;
mod transfer;

// These are what the dialogs share.
mod board_numbers;
mod controls;
mod date_range;
mod dialog;
mod framed;

pub use framed::open;
