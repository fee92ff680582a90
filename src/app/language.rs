//! What depends on the window's language, apart from its words.

use super::input::KeyPress;
use super::layout::TextWidths;
use super::menu_bar;
use super::view::{panel, status_bar};
use crate::catalogue::latin_key_of;
use crate::ui::{Key, Keystroke};

/// The room that the window's words need in the present language.
pub fn text_widths() -> TextWidths {
    TextWidths {
        game: menu_bar::least_width().max(status_bar::least_width()),
        panel: panel::width(),
    }
}

/// A key as menus and dialogs take it.
///
/// Access keys go by the language's usual keyboard. A player with another layout of its script, such as a phonetic
/// Russian one, still gets the entry whose letter they have typed.
pub fn as_access_key(press: KeyPress) -> Keystroke {
    if let Some(Key::Char(typed)) = press.alias
        && typed.is_alphabetic()
        && latin_key_of(typed).is_ascii()
        && !press.stroke.ctrl
    {
        return Keystroke {
            key: Key::Char(latin_key_of(typed)),
            ..press.stroke
        };
    }
    press.stroke
}
