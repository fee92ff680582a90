//! What the windows tell the program.

use crate::app::frame::WindowId;
use crate::app::layout::Desktop;
use crate::ui::{Held, Key, Keystroke, Pointer, Pos, Size};
use std::path::PathBuf;

/// How far one notch of the wheel scrolls, in the board's pixels.
pub const NOTCH: i32 = 48;

#[derive(Clone, Debug)]
pub enum Input {
    /// `pos` is in real pixels. Over a menu it counts from the game's window, as if the menu were inside.
    Pointer {
        window: WindowId,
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
        /// What else the key is on this keyboard, such as a Cyrillic letter in the place of a Latin one.
        alias: Option<Key>,
        repeat: bool,
    },
    Text(String),
    /// What was found on the clipboard.
    Pasted(String),
    Dropped(PathBuf),
    Desktop(Desktop),
    /// The player or the window manager gave a window this size.
    Resized(WindowId, Size),
    Closed(WindowId),
    /// A signal ends the program, so there is nobody to ask.
    Terminated,
    /// The computer has been asleep.
    Suspended,
    PointerLeft,
    FocusLost,
    Minimised(bool),
    /// Time has passed, or a worker has an answer.
    Wake,
}
