//! Keys, and their names in the settings and on the screen.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Function(u8),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self {
            key,
            ctrl: false,
            alt: false,
            shift: false,
        }
    }
}

const NAMES: [(&str, Key); 19] = [
    ("Space", Key::Char(' ')),
    ("Comma", Key::Char(',')),
    ("Enter", Key::Enter),
    ("Esc", Key::Escape),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    // Other spellings, which are read but never written.
    ("Return", Key::Enter),
    ("Escape", Key::Escape),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
];

impl Keystroke {
    /// Reads a name such as `F`, `Space` or `Ctrl++`, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(' ', "");
        let (mut rest, mut stroke) = (text.as_str(), Self::from(Key::Enter));
        while let Some((modifier, after)) = rest
            .split_once(['+', '-'])
            .filter(|(_, after)| !after.is_empty())
        {
            match modifier {
                "ctrl" | "control" | "cmd" => stroke.ctrl = true,
                "alt" => stroke.alt = true,
                "shift" => stroke.shift = true,
                _ => return None,
            }
            rest = after;
        }
        let named = NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(rest))
            .map(|&(_, key)| key);
        let function = rest
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=12).contains(number));
        let key = named
            .or(function.map(Key::Function))
            .or(rest.parse().ok().map(Key::Char))?;
        Some(Self { key, ..stroke })
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (held, name) in [
            (self.ctrl, "Ctrl+"),
            (self.alt, "Alt+"),
            (self.shift, "Shift+"),
        ] {
            f.write_str(if held { name } else { "" })?;
        }
        match (NAMES.iter().find(|&&(_, key)| key == self.key), self.key) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Key::Function(number)) => write!(f, "F{number}"),
            (None, Key::Char(character)) => write!(f, "{}", character.to_ascii_uppercase()),
            (None, _) => unreachable!("every other key has a name"),
        }
    }
}
