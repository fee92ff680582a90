//! What the window tells the program.

use super::Screen;
use crate::ui::{Keystroke, Pointer, Pos, Size};
use std::path::PathBuf;

/// How far one notch of the wheel scrolls, in the board's pixels.
pub const NOTCH: i32 = 48;

/// What goes with the pointer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub shift: bool,
    pub ctrl: bool,
    /// The pointer is a finger.
    pub touch: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// `pos` is in the window's real pixels.
    Pointer {
        pointer: Pointer,
        pos: Pos,
        held: Held,
    },
    /// To the right and down, [`NOTCH`] to a notch. A touchpad gives parts of one.
    Wheel {
        by: Pos,
        held: Held,
    },
    Key {
        stroke: Keystroke,
        repeat: bool,
    },
    Text(String),
    /// What [`Effect::Paste`](super::Effect::Paste) found on the clipboard.
    Pasted(String),
    Dropped(PathBuf),
    Screen(Screen),
    /// The player or the window manager gave the window this size.
    Resized(Size),
    PointerLeft,
    FocusLost,
    Minimised(bool),
    /// Time has passed, or a worker has something to report.
    Wake,
    Quit,
}
