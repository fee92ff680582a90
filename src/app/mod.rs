//! The program between the window and the model: [`Input`] goes in, and a [`Frame`] comes out.

mod command;
mod context;
mod dialogs;
mod frame;
mod input;
mod launch;
mod layout;
mod left_game;
mod preferences;
mod request;
mod screens;
mod services;
mod session;
mod shell;
mod start;
#[cfg(test)]
mod tests;
mod view;
mod viewport;

pub use command::Reading;
pub use frame::{Frame, Surface, WindowId};
pub use input::{Input, NOTCH};
pub use launch::{BoardSize, Launch};
pub use layout::Desktop;
pub use request::Effect;
pub use services::Waker;
pub use session::Session;
pub use shell::Next;
pub use start::{Origin, Start};
