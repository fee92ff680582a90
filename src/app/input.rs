//! What the window tells the program.

use super::Screen;
use crate::ui::{Keystroke, Pointer, Pos};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Input {
    /// `pos` is in the window's real pixels.
    Pointer {
        pointer: Pointer,
        pos: Pos,
        shift: bool,
    },
    /// Notches to the right and down.
    Wheel {
        by: Pos,
    },
    Key {
        stroke: Keystroke,
        repeat: bool,
    },
    Text(String),
    Dropped(PathBuf),
    Screen(Screen),
    FocusLost,
    Minimised(bool),
    /// Time has passed, or a worker has something to report.
    Wake,
    Quit,
}
