//! The mouse input that widgets receive, and the changes that they report.

use super::Pos;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// What the mouse has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Move,
    Down(Button),
    Up(Button),
}

/// The modifiers of a click or a turn of the wheel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub shift: bool,
    pub ctrl: bool,
    /// This press came from a finger on a touch screen. It is never set for a release, a motion or the wheel.
    pub touch: bool,
}

/// What the player did to a control. The control's owner stores its value, and applies the change.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A button, a check box, a tab, a control box, the face or a counter was clicked, or worked by a key.
    Pressed,
    /// An edit box now holds this text.
    Typed(String),
    /// The option with this index was chosen in a drop-down list.
    Chose(usize),
    /// This row of a list was clicked, or reached by a key. Rows count from the start of the whole list. For a
    /// chart, this stop was pointed at or reached by a key.
    Selected(usize, Held),
    /// This row was double-clicked, or had Enter pressed on it. A chart's stop needs only one click.
    Opened(usize),
    /// The player asked for every row of a list to be selected.
    SelectedAll,
    /// The player asked for a list to be sorted by this column.
    Sorted(usize),
    /// A scroll bar was moved to this offset, which counts the rows of a list or else pixels.
    Scrolled(i32),
    /// A slider was set to this share of its length, from 0 to 1.
    Slid(f64),
    /// The left button went down on the map or an edit box, and the pointer is now at this point. That is measured from
    /// the control's top left corner, and a drag can take it outside.
    Pointed(Pos),
    /// A title bar or a resizing corner must move this far to stay under the pointer.
    Dragged(Pos),
}
