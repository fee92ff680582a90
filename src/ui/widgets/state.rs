//! The state that every kind of widget has, besides its own value.

use crate::ui::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub disabled: bool,
    /// A check box or a menu item is ticked, a button stays down, a tab or a menu is open, or a
    /// title bar is that of the active dialog.
    pub on: bool,
    /// This is the button that Enter presses.
    pub default: bool,
    /// Keys go to this widget.
    pub focused: bool,
    /// The left button went down on this widget and is still held, and the pointer is over it.
    pub pressed: bool,
}

impl State {
    /// Returns the ink for the widget's text, which is grey if it is disabled.
    pub fn text_ink(self) -> Ink {
        if self.disabled {
            Ink::Disabled
        } else {
            Ink::Text
        }
    }
}
