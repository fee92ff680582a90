//! What depends on the window's language, apart from its words.

use super::input::KeyPress;
use super::layout::TextWidths;
use super::menu_bar;
use super::view::{panel, status_bar};
use crate::catalogue::latin_key_of;
use crate::ui::{Key, Keystroke, font};

/// The room that the window's words need in the present language.
pub fn text_widths() -> TextWidths {
    TextWidths {
        game: menu_bar::least_width().max(status_bar::least_width()),
        panel: panel::width(),
    }
}

/// A menu's label as it reads elsewhere. In `帮助(&H)`, the brackets are there only for the access letter, and go too.
pub fn without_access_key(label: &str) -> String {
    if let Some((before, from_letter)) = label.split_once("(&")
        && let Some((letter, after)) = from_letter.split_once(')')
        && letter.chars().count() == 1
    {
        return format!("{}{after}", before.trim_end());
    }
    font::plain(label)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_access_letter_in_brackets_goes_with_them_and_one_in_a_word_stays() {
        assert_eq!(without_access_key("自定义(&C)..."), "自定义...");
        assert_eq!(without_access_key("ヒント (&H)"), "ヒント");
        assert_eq!(without_access_key("&Marks (?)"), "Marks (?)");
        assert_eq!(without_access_key("Marks (&question)"), "Marks (question)");
    }
}
