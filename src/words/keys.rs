//! The names of keys, as the window shows them.

use crate::keys::Keystroke;

pub fn name(stroke: Keystroke) -> String {
    stroke.to_string()
}
