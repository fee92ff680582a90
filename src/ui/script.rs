//! The kind of writing that the language in use has, on which the heights of lines and of controls depend.
//!
//! It is told from the language's own words, so a new language needs no line here.

use super::atlas;
use crate::catalogue::{Language, message};
use std::cell::Cell;
use std::ops::RangeInclusive;

/// These are the two syllabaries that only Japanese has.
const KANA: RangeInclusive<char> = '\u{3041}'..='\u{30FF}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// The game's own fonts have its letters, as they have Latin and Cyrillic ones.
    Own,
    /// Its letters come from GNU Unifont, and are taller than those of the game's small fonts. Chinese is one.
    Tall,
    /// It is tall too, and it writes some characters otherwise than Chinese does.
    Japanese,
}

thread_local! {
    /// Layout asks for the script far too often to look a message up each time.
    static LAST_FOUND: Cell<Option<(Language, Script)>> = const { Cell::new(None) };
}

impl Script {
    /// Returns the script of this thread's language.
    pub fn in_use() -> Self {
        let language = Language::of_this_thread();
        if let Some((last_language, script)) = LAST_FOUND.get()
            && last_language == language
        {
            return script;
        }
        let script = Self::of(&message!("menu-game"));
        LAST_FOUND.set(Some((language, script)));
        script
    }

    fn of(words: &str) -> Self {
        if words.contains(|letter| KANA.contains(&letter)) {
            Self::Japanese
        } else if words.contains(|letter| atlas::light_glyph(letter).is_none()) {
            Self::Tall
        } else {
            Self::Own
        }
    }

    pub fn is_tall(self) -> bool {
        self != Self::Own
    }
}

/// A length in a layout, which is greater in a language whose letters are tall.
#[derive(Clone, Copy)]
pub struct ByScript {
    usual: i32,
    tall: i32,
}

impl ByScript {
    pub const fn new(usual: i32, tall: i32) -> Self {
        Self { usual, tall }
    }

    /// Returns the length for the language in use.
    pub fn get(self) -> i32 {
        if Script::in_use().is_tall() {
            self.tall
        } else {
            self.usual
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_shows_its_script() {
        assert_eq!(Script::of("&Menü"), Script::Own);
        assert_eq!(Script::of("&Игра"), Script::Own);
        assert_eq!(Script::of("游戏(&G)"), Script::Tall);
        assert_eq!(Script::of("ゲーム(&G)"), Script::Japanese);
    }
}
