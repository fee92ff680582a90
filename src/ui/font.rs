//! The fonts: measuring and wrapping text.

use super::atlas::{self, Patch};
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Menu,
    /// The dialogs' font.
    Bold,
    /// The status bar's and the side panel's.
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    Own(Patch),
    /// From GNU Unifont, for the scripts that the game's fonts lack. It is taller than they are.
    Borrowed(&'static unifont::Glyph),
}

impl Glyph {
    pub const BORROWED_HEIGHT: i32 = 16;

    pub fn width(self) -> i32 {
        match self {
            Self::Own(patch) => patch.area.w,
            Self::Borrowed(glyph) => glyph.get_width() as i32,
        }
    }
}

impl Font {
    /// The height of a line.
    pub const fn line(self) -> i32 {
        match self {
            Self::Menu => 16,
            Self::Bold => 13,
            Self::Light => 12,
        }
    }

    /// Whether `text` reaches beyond its line. To lose one stroke can change a Chinese name.
    pub fn is_tall(self, text: &str) -> bool {
        text.chars()
            .any(|character| matches!(self.glyph(character), Glyph::Borrowed(_)))
    }

    /// The height of each line of a paragraph.
    pub fn line_of(self, text: &str) -> i32 {
        if self.is_tall(text) {
            Glyph::BORROWED_HEIGHT
        } else {
            self.line()
        }
    }

    /// The first row under the capitals.
    pub const fn baseline(self) -> i32 {
        if let Self::Menu = self { 13 } else { 11 }
    }

    /// A character's picture, or a box where no font has one.
    pub fn glyph(self, character: char) -> Glyph {
        let own = |character| match self {
            Self::Menu => atlas::menu_glyph(character),
            Self::Bold => atlas::bold_glyph(character),
            Self::Light => atlas::light_glyph(character),
        };
        let borrowed = || {
            unifont::get_glyph(character)
                .filter(|_| !character.is_control())
                .map(Glyph::Borrowed)
        };
        let missing = || Glyph::Own(own(char::REPLACEMENT_CHARACTER).expect("each font has a box"));
        own(character)
            .map(Glyph::Own)
            .or_else(borrowed)
            .unwrap_or_else(missing)
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars()
            .map(|character| self.glyph(character).width())
            .sum()
    }

    /// The longest start of `text` that fits, and never less than one character.
    fn head(self, text: &str, room: i32) -> &str {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(index, character)| {
            used += self.glyph(character).width();
            used > room && index > 0
        });
        &text[..overflow.map_or(text.len(), |(index, _)| index)]
    }

    /// Breaks text at spaces and newlines, and inside any word that is wider than `room`.
    pub fn wrap(self, text: &str, room: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let fitting = self.head(rest, room);
                let ends_a_word =
                    fitting.len() == rest.len() || rest[fitting.len()..].starts_with(' ');
                let line = fitting
                    .rsplit_once(' ')
                    .filter(|_| !ends_a_word)
                    .map_or(fitting, |(words, _)| words);
                // A number keeps its unit.
                let parts_seconds = line.ends_with(|last: char| last.is_ascii_digit())
                    && rest[line.len()..]
                        .strip_prefix(" s")
                        .is_some_and(|after| !after.starts_with(char::is_alphabetic));
                let line = line
                    .rsplit_once(' ')
                    .filter(|_| parts_seconds)
                    .map_or(line, |(words, _)| words);
                lines.push(line);
                rest = rest[line.len()..].trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Cuts text short with an ellipsis where it is wider than `room`.
    pub fn shorten(self, text: &str, room: i32) -> String {
        if self.head(text, room) == text {
            text.into()
        } else {
            format!("{}…", self.head(text, room - self.width("…")))
        }
    }

    /// The same, but keeps the end, which is what matters of a path.
    pub fn shorten_start(self, text: &str, room: i32) -> String {
        self.shorten(&text.chars().rev().collect::<String>(), room)
            .chars()
            .rev()
            .collect()
    }
}

/// A label without the `&` that stands before its access letter.
pub fn plain(label: &str) -> String {
    label.replacen('&', "", 1)
}

/// The key of a label's access letter.
pub fn access_key(label: &str) -> Option<Key> {
    label
        .split_once('&')?
        .1
        .chars()
        .next()
        .map(|letter| Key::Char(letter.to_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_never_overflows() {
        let text = "A path such as /a/very/long/name/without/any/space/in/it wraps too.\nÜber 地雷";
        for room in 20..300 {
            let lines = Font::Bold.wrap(text, room);
            assert!(
                lines.iter().all(|line| Font::Bold.width(line) <= room),
                "{lines:?}"
            );
            assert_eq!(
                lines.concat().replace(' ', ""),
                text.replace([' ', '\n'], "")
            );
        }
    }

    #[test]
    fn names_in_other_scripts_have_glyphs_and_controls_have_a_box() {
        for font in [Font::Menu, Font::Bold, Font::Light] {
            let missing = font.glyph(char::REPLACEMENT_CHARACTER);
            let names = "郭蔚嘉 さくらタナカ 지뢰 Дмитрий Ελένη Łukasz".chars();
            assert!(
                (' '..='~')
                    .chain('\u{A0}'..='ÿ')
                    .chain(names)
                    .all(|letter| font.glyph(letter) != missing)
            );
            assert_eq!(font.glyph('\x1B'), missing);
        }
    }
}
