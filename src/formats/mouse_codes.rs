//! The codes 1 to 7, by which both RMV and EVF name the plain mouse events.

use crate::model::Action;

pub const FIRST: u8 = 1;
pub const LAST: u8 = 7;

/// The action of each code, from [`FIRST`] to [`LAST`].
const ACTIONS: [Action; 7] = [
    Action::Motion,
    Action::LeftDown,
    Action::LeftUp,
    Action::RightDown,
    Action::RightUp,
    Action::MiddleDown,
    Action::MiddleUp,
];

/// Returns the action of a code, which must be from [`FIRST`] to [`LAST`].
pub fn action(code: u8) -> Action {
    ACTIONS[usize::from(code - FIRST)]
}

/// Returns the code of an action, or `None` if the action is no plain mouse event.
pub fn code(wanted: Action) -> Option<u8> {
    (FIRST..=LAST).find(|&code| action(code) == wanted)
}
