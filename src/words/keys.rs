//! The names of keys, and of the actions that they can be bound to, as the window shows them.

use crate::catalogue::message;
use crate::keys::{Binding, Key, Keystroke};

/// Names a keystroke, such as `Ctrl+Shift+F2`.
pub fn name(stroke: Keystroke) -> String {
    let mut name = key_name(stroke.key);
    if stroke.shift {
        name = message!("keys-with-shift", key = name);
    }
    if stroke.alt {
        name = message!("keys-with-alt", key = name);
    }
    if stroke.ctrl {
        name = message!("keys-with-ctrl", key = name);
    }
    name
}

fn key_name(key: Key) -> String {
    match key {
        Key::Char(' ') => message!("keys-space"),
        Key::Char(',') => message!("keys-comma"),
        Key::Char(character) => character.to_ascii_uppercase().to_string(),
        Key::Function(number) => message!("keys-function", number = number),
        Key::Enter => message!("keys-enter"),
        Key::Escape => message!("keys-escape"),
        Key::Tab => message!("keys-tab"),
        Key::Backspace => message!("keys-backspace"),
        Key::Delete => message!("keys-delete"),
        Key::Left => message!("keys-left"),
        Key::Right => message!("keys-right"),
        Key::Up => message!("keys-up"),
        Key::Down => message!("keys-down"),
        Key::Home => message!("keys-home"),
        Key::End => message!("keys-end"),
        Key::PageUp => message!("keys-page-up"),
        Key::PageDown => message!("keys-page-down"),
    }
}

/// Names what a binding does, for Help's table of keys. The text under the table explains the four directions, so they
/// get no rows, and their name is never shown.
pub fn action(binding: Binding) -> String {
    match binding {
        Binding::Open => message!("keys-action-open"),
        Binding::Flag => message!("keys-action-flag"),
        Binding::Chord => message!("keys-action-chord"),
        Binding::Left | Binding::Right | Binding::Up | Binding::Down => {
            message!("keys-action-move")
        }
        Binding::New => message!("keys-action-new"),
        Binding::Pause => message!("keys-action-pause"),
        Binding::FlagMode => message!("keys-action-flag-mode"),
        Binding::ZoomIn => message!("keys-action-zoom-in"),
        Binding::ZoomOut => message!("keys-action-zoom-out"),
        Binding::Fullscreen => message!("keys-action-fullscreen"),
        Binding::Help => message!("keys-action-help"),
        Binding::Hint => message!("keys-action-hint"),
        Binding::Odds => message!("keys-action-odds"),
        Binding::Autoplay => message!("keys-action-autoplay"),
        Binding::Replay => message!("keys-action-replay"),
        Binding::SameBoard => message!("keys-action-same-board"),
        Binding::History => message!("keys-action-history"),
        Binding::Statistics => message!("keys-action-statistics"),
        Binding::Figures => message!("keys-action-figures"),
        Binding::Review => message!("keys-action-review"),
        Binding::Undo => message!("keys-action-undo"),
        Binding::CopyCode => message!("keys-action-copy-code"),
        Binding::Paste => message!("keys-action-paste"),
        Binding::OpenFile => message!("keys-action-open-file"),
        Binding::Beginner => message!("keys-action-beginner"),
        Binding::Intermediate => message!("keys-action-intermediate"),
        Binding::Expert => message!("keys-action-expert"),
        Binding::ReadNeighbours => message!("keys-action-read-neighbours"),
        Binding::ReadStatus => message!("keys-action-read-status"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_the_window_spells_a_key_as_the_settings_file_does() {
        let spellings = "Space Comma Enter Esc Tab Backspace Delete Left Right Up Down Home End PageUp PageDown \
            X F12 Ctrl++ Alt+Enter Ctrl+Alt+Shift+F1";
        for spelling in spellings.split(' ') {
            let stroke = Keystroke::parse(spelling).unwrap();
            assert_eq!(name(stroke), spelling);
            assert_eq!(stroke.to_string(), spelling);
        }
    }
}
