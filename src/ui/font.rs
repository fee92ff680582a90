//! The game's three bitmap fonts, and how to measure and shorten text in them. `wrap.rs` breaks it into lines.

use super::atlas::{self, Patch};
use super::script::{ByScript, Script};
use crate::catalogue::TermEdge;
use crate::keys::Key;

const ELLIPSIS: &str = "…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The large font of menus and title bars.
    Menu,
    /// The font of the side panel's headings, and of the controls of dialogs.
    Bold,
    /// The small font of notes in dialogs, the status bar, the side panel's text, tooltips and charts.
    Light,
}

/// The picture of one character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    /// It comes from one of the game's own fonts, in the atlas.
    Own(Patch),
    /// It comes from GNU Unifont, which has the scripts that the game's fonts lack, and is taller than they are.
    Unifont(&'static unifont::Glyph),
    /// It is the Japanese form of a character that Unifont has in its Chinese form. It is as tall, and in the atlas.
    Japanese(Patch),
    /// It shows nothing, and stands where a term of the glossary starts or ends.
    Edge(TermEdge),
}

impl Glyph {
    pub const UNIFONT_HEIGHT: i32 = 16;
    const UNIFONT_BASELINE: i32 = 13;

    /// The width includes the space before the next character.
    pub fn width(self) -> i32 {
        match self {
            Self::Own(patch) | Self::Japanese(patch) => patch.area.w,
            Self::Unifont(glyph) => glyph.get_width() as i32,
            Self::Edge(_) => 0,
        }
    }
}

impl Font {
    /// Returns the height of a line in the font's own letters, whatever the language is.
    pub const fn own_line(self) -> i32 {
        match self {
            Self::Menu => 16,
            Self::Bold => 13,
            Self::Light => 12,
        }
    }

    /// Returns the height of a line of tall letters, which have a blank row above them. Controls in the bold font are
    /// short of room, so only the other fonts have one under them too.
    pub const fn tall_line(self) -> i32 {
        match self {
            Self::Bold => Glyph::UNIFONT_HEIGHT + 1,
            Self::Menu | Self::Light => Glyph::UNIFONT_HEIGHT + 2,
        }
    }

    /// Returns the height of a line in the language in use.
    pub fn line(self) -> i32 {
        ByScript::new(self.own_line(), self.tall_line()).get()
    }

    /// Returns how far under the top of a line its text is to be drawn. That is 0, unless the language's letters are
    /// tall and so rise above the font's own.
    pub fn headroom(self) -> i32 {
        ByScript::new(0, self.rise() + 1).get()
    }

    /// Returns how far tall letters rise above the corner at which their text is drawn.
    pub const fn rise(self) -> i32 {
        Glyph::UNIFONT_BASELINE - self.baseline()
    }

    /// Returns the distance from the corner at which words are drawn down to the line under them.
    pub fn underline(self) -> i32 {
        ByScript::new(self.baseline() + 1, Glyph::UNIFONT_HEIGHT - self.rise()).get()
    }

    /// Returns whether `text` has characters that are taller than the font's own. They must not be cut off, as the
    /// loss of one stroke can change a Chinese name.
    pub fn is_tall(self, text: &str) -> bool {
        text.chars().any(|character| {
            matches!(
                self.glyph(character),
                Glyph::Unifont(_) | Glyph::Japanese(_)
            )
        })
    }

    /// Returns the height that each line of this text needs. A player's name can be tall in any language.
    pub fn line_of(self, text: &str) -> i32 {
        if self.is_tall(text) {
            self.line().max(Glyph::UNIFONT_HEIGHT)
        } else {
            self.line()
        }
    }

    /// Returns the distance from the corner at which text is drawn down to the foot of its capital letters.
    pub const fn baseline(self) -> i32 {
        match self {
            Self::Menu => 13,
            Self::Bold | Self::Light => 11,
        }
    }

    fn own_glyph(self, character: char) -> Option<Patch> {
        match self {
            Self::Menu => atlas::menu_glyph(character),
            Self::Bold => atlas::bold_glyph(character),
            Self::Light => atlas::light_glyph(character),
        }
    }

    /// Returns a character's picture, or the picture of a box if no font has the character.
    pub fn glyph(self, character: char) -> Glyph {
        if let Some(patch) = self.own_glyph(character) {
            return Glyph::Own(patch);
        }
        if let Some(edge) = TermEdge::of(character) {
            return Glyph::Edge(edge);
        }
        if let Some(patch) = atlas::japanese_glyph(character)
            && Script::in_use() == Script::Japanese
        {
            return Glyph::Japanese(patch);
        }
        if !character.is_control()
            && let Some(glyph) = unifont::get_glyph(character)
        {
            return Glyph::Unifont(glyph);
        }
        let replacement = self.own_glyph(char::REPLACEMENT_CHARACTER);
        Glyph::Own(replacement.expect("each font has a box"))
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars()
            .map(|character| self.glyph(character).width())
            .sum()
    }

    /// Returns the width of a label, whose `&` is not drawn.
    pub fn label_width(self, label: &str) -> i32 {
        self.width(&plain(label))
    }

    /// Returns the width of the widest text, or 0 if there is none.
    pub fn widest(self, texts: impl IntoIterator<Item: AsRef<str>>) -> i32 {
        texts
            .into_iter()
            .map(|text| self.width(text.as_ref()))
            .max()
            .unwrap_or(0)
    }

    /// Returns the longest start of `text` that fits into `room` pixels. It has at least one
    /// character, so that wrapping always gets further.
    pub(super) fn fitting_start(self, text: &str, room: i32) -> &str {
        let mut used = 0;
        for (index, character) in text.char_indices() {
            used += self.glyph(character).width();
            if used > room && index > 0 {
                return &text[..index];
            }
        }
        text
    }

    /// Cuts off the end of a text that is wider than `room`, and puts an ellipsis there.
    pub fn shorten(self, text: &str, room: i32) -> String {
        if self.fitting_start(text, room) == text {
            return text.into();
        }
        let start = self.fitting_start(text, room - self.width(ELLIPSIS));
        format!("{start}{ELLIPSIS}")
    }

    /// Cuts off the start of a text that is wider than `room`. This suits a path, whose end matters most.
    pub fn shorten_start(self, text: &str, room: i32) -> String {
        let backwards: String = text.chars().rev().collect();
        self.shorten(&backwards, room).chars().rev().collect()
    }
}

/// Returns a label without its first `&`. That marks the access letter, which is underlined and works the control from
/// the keyboard.
pub fn plain(label: &str) -> String {
    label.replacen('&', "", 1)
}

/// Returns the key of a label's access letter, such as X for `E&xit`. A letter of another script gives the Latin one
/// on the same key, so that it works in either layout.
pub fn access_key(label: &str) -> Option<Key> {
    let (_, after_marker) = label.split_once('&')?;
    let letter = after_marker.chars().next()?;
    Some(Key::Char(crate::catalogue::latin_key_of(letter)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_german_and_spanish_are_in_the_games_own_fonts() {
        for font in [Font::Menu, Font::Bold, Font::Light] {
            let others = "ЁёÄÖÜäöüßÁÉÍÓÚÑáéíóúñ¿¡«»„“‚‘–—…№ºª\u{A0}\u{202F}".chars();
            for letter in ('А'..='я').chain(others) {
                assert!(matches!(font.glyph(letter), Glyph::Own(_)), "{letter}");
            }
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
