//! The program between the platform and the model: an [`Input`] goes into the [`App`], and a [`Frame`] comes out.
//!
//! Start with `router.rs`, which has the `App`. Nothing here names SDL, so all of it is tested without a window.

mod cell_sizes;
mod clipboard;
mod close_guard;
mod command;
mod context;
mod dialog_stack;
mod dialogs;
mod field_commands;
mod frame;
mod game_window;
mod input;
mod jobs;
mod language;
mod launch;
mod layout;
mod left_game;
mod loading;
mod menu_bar;
mod menus;
mod navigator;
mod new_game;
mod part;
mod path;
mod preferences;
mod router;
mod screens;
mod side_panel;
mod start;
mod study;
mod switches;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod viewport;

pub use clipboard::{Clipboard, CopiedPicture};
pub use context::{Effect, Reading};
pub use frame::{Frame, Surface, WindowId};
pub use game_window::OpeningSize;
pub use input::{Input, NOTCH};
pub use jobs::Waker;
pub use launch::{BoardSize, Launch};
pub use layout::Desktop;
pub use loading::load_file;
pub use navigator::Next;
pub use router::App;
pub use screens::Screen;
pub use start::{Origin, Start};
