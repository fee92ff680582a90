//! What the platform tells the app. It is plain data, so that tests can send it without a window.

use crate::app::clipboard::Clipboard;
use crate::app::frame::WindowId;
use crate::app::layout::Desktop;
use crate::ui::{Held, Key, Keystroke, Pointer, Pos, Size};
use std::path::PathBuf;

/// How far one notch of the wheel scrolls, in the board's pixels.
pub const NOTCH: i32 = 48;

#[derive(Clone, Debug)]
pub enum Input {
    /// `pos` is in real pixels of that window. Over a menu it counts from the game's window, as if the menu were
    /// inside that.
    Pointer {
        window: WindowId,
        pointer: Pointer,
        pos: Pos,
        held: Held,
    },
    /// `by` is positive to the right and down, [`NOTCH`] to a notch. A touchpad gives parts of a notch.
    Wheel {
        by: Pos,
        held: Held,
    },
    /// The fields are those of [`KeyPress`].
    Key {
        stroke: Keystroke,
        alias: Option<Key>,
        repeat: bool,
    },
    /// What a key or an input method has typed.
    Text(String),
    /// All the text that an input method has composed so far. It is empty if the composition has ended.
    Composing(String),
    /// The answer to a request to paste.
    Clipboard(Clipboard),
    /// The text that was on the clipboard, or was dropped on the window.
    Pasted(String),
    /// The text that was to be copied is on the clipboard now.
    Copied {
        confirmation: String,
    },
    CopyFailed,
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// The game's window has a new place, size or display.
    Desktop(Desktop),
    /// The player or the window manager gave a window this size, in real pixels.
    Resized(WindowId, Size),
    /// The player asked to close a window.
    Closed(WindowId),
    /// A signal ends the program, so there is nobody to ask.
    Terminated,
    /// The computer has been asleep.
    Suspended,
    /// The pointer has left the game's window.
    PointerLeft,
    FocusLost(WindowId),
    /// Any of the program's windows has got the focus.
    FocusGained,
    /// The game's window was minimised or, with `false`, restored.
    Minimised(bool),
    /// Time has passed, or a worker has an answer.
    Wake,
}

/// A motion, a press or a release, on its way to whatever is under the pointer.
#[derive(Clone, Copy)]
pub struct PointerEvent {
    pub pointer: Pointer,
    /// In real pixels of the window.
    pub pixel: Pos,
    pub held: Held,
}

/// A key going down, on its way to whatever has the focus.
#[derive(Clone, Copy)]
pub struct KeyPress {
    pub stroke: Keystroke,
    /// What else the key is on this keyboard, such as a Cyrillic letter in the place of a Latin one.
    pub alias: Option<Key>,
    /// The key is being held, and this is the keyboard's repeat.
    pub is_repeat: bool,
}
