//! The mouse as widgets see it, and what they make of it.

use super::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Move,
    Down(Button),
    Up(Button),
}

/// What goes with the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub shift: bool,
    pub ctrl: bool,
    /// The pointer is a finger.
    pub touch: bool,
}

/// What the player did to a control. Its owner holds the value, and so carries the change out.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Pressed,
    Typed(String),
    /// An option of a drop-down list.
    Chose(usize),
    Selected(usize, Held),
    /// A row was double-clicked, or had Enter pressed on it.
    Opened(usize),
    SelectedAll,
    Sorted(usize),
    Scrolled(i32),
    /// A slider was set, from 0 to 1.
    Slid(f64),
    /// The button is held at this point of it.
    Pointed(Pos),
    /// The point that was grabbed has been pulled this far from where it now is.
    Dragged(Pos),
}
