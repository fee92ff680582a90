//! Keys and keystrokes, and how the settings file spells them.
//!
//! That spelling is the same in every language. The names that the window shows come from `words::keys`.

use std::fmt;
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr};

const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

/// A key of the keyboard. The settings file calls each by the name of its variant, unless another is given here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    /// A key that types a character. A letter is stored in lower case.
    #[strum(disabled)]
    Char(char),
    /// One of F1 to F12.
    #[strum(disabled)]
    Function(u8),
    #[strum(to_string = "Enter", serialize = "Return")]
    Enter,
    #[strum(to_string = "Esc", serialize = "Escape")]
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
    #[strum(to_string = "PageUp", serialize = "PgUp")]
    PageUp,
    #[strum(to_string = "PageDown", serialize = "PgDn")]
    PageDown,
}

impl Key {
    /// Reads the name of a key, which must be in lower case.
    fn parse(name: &str) -> Option<Self> {
        if let Some(digits) = name.strip_prefix('f')
            && let Ok(number) = digits.parse()
            && FUNCTION_KEYS.contains(&number)
        {
            return Some(Self::Function(number));
        }
        if let Ok(character) = name.parse::<char>() {
            return Some(Self::Char(character));
        }
        // These two characters need names, as a list of keys ignores spaces and is split at commas.
        match name {
            "space" => Some(Self::Char(' ')),
            "comma" => Some(Self::Char(',')),
            _ => name.parse().ok(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(',') => f.write_str("Comma"),
            Self::Char(character) => write!(f, "{}", character.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            named => f.write_str(named.into()),
        }
    }
}

/// A key, and the modifiers that are held while it is pressed.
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

impl Keystroke {
    /// Reads a name such as `F`, `Space` or `Ctrl++`. Letter case and spaces do not matter, a minus may stand for the
    /// plus after a modifier, and `Cmd` means Ctrl. It is `None` for an unknown key or modifier.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(' ', "");
        let mut rest = text.as_str();
        let mut ctrl = false;
        let mut alt = false;
        let mut shift = false;
        // A plus or a minus with nothing after it is the key itself, as in `Ctrl++`.
        while let Some((modifier, after)) = rest.split_once(['+', '-'])
            && !after.is_empty()
        {
            match modifier {
                "ctrl" | "control" | "cmd" => ctrl = true,
                "alt" => alt = true,
                "shift" => shift = true,
                _ => return None,
            }
            rest = after;
        }
        Some(Self {
            key: Key::parse(rest)?,
            ctrl,
            alt,
            shift,
        })
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str("Ctrl+")?;
        }
        if self.alt {
            f.write_str("Alt+")?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        write!(f, "{}", self.key)
    }
}
