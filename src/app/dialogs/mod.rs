//! The dialogs, one to a file. `dialog.rs` says how to add one.

pub mod about;
pub mod best_times;
pub mod calendar;
pub mod closing;
pub mod code;
pub mod custom;
pub mod drills;
pub mod file;
pub mod habits;
pub mod help;
pub mod history;
pub mod lessons;
pub mod mistakes;
pub mod name;
pub mod notice;
pub mod options;
pub mod speed_options;
pub mod statistics;

mod analysing;
mod confirm;
mod dialog;
mod framed;
mod transfer;

pub use framed::open;
