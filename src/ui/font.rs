//! The game's three bitmap fonts, and how to measure, wrap and shorten text in them.

use super::atlas::{self, Patch};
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
    /// It shows nothing, and stands where a term of the glossary starts or ends.
    Edge(TermEdge),
}

impl Glyph {
    pub const UNIFONT_HEIGHT: i32 = 16;
    pub const UNIFONT_BASELINE: i32 = 13;

    /// The width includes the space before the next character.
    pub fn width(self) -> i32 {
        match self {
            Self::Own(patch) => patch.area.w,
            Self::Unifont(glyph) => glyph.get_width() as i32,
            Self::Edge(_) => 0,
        }
    }
}

impl Font {
    /// Returns the height of a line in the font's own letters. [`Self::line_of`] allows for taller ones.
    pub const fn line(self) -> i32 {
        match self {
            Self::Menu => 16,
            Self::Bold => 13,
            Self::Light => 12,
        }
    }

    /// Returns whether `text` has characters from Unifont, which are taller than a line. They must
    /// not be cut off, as the loss of one stroke can change a Chinese name.
    pub fn is_tall(self, text: &str) -> bool {
        text.chars()
            .any(|character| matches!(self.glyph(character), Glyph::Unifont(_)))
    }

    /// Returns the height that each line of this text needs.
    pub fn line_of(self, text: &str) -> i32 {
        if self.is_tall(text) {
            Glyph::UNIFONT_HEIGHT
        } else {
            self.line()
        }
    }

    /// Returns the distance from the top of a line to the foot of its capital letters.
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
    fn fitting_start(self, text: &str, room: i32) -> &str {
        let mut used = 0;
        for (index, character) in text.char_indices() {
            used += self.glyph(character).width();
            if used > room && index > 0 {
                return &text[..index];
            }
        }
        text
    }

    /// Breaks text into lines of at most `room` pixels. It breaks at newlines and spaces, and
    /// inside a word only if the word is wider than a whole line.
    pub fn wrap(self, text: &str, room: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let mut rest = paragraph;
            loop {
                let line = self.first_line(rest, room);
                lines.push(line);
                rest = rest[line.len()..].trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    fn first_line(self, paragraph: &str, room: i32) -> &str {
        let mut line = self.fitting_start(paragraph, room);
        let overflow = &paragraph[line.len()..];
        let splits_a_word = !overflow.is_empty() && !overflow.starts_with(' ');
        if splits_a_word {
            line = without_last_word(line);
        }
        if splits_number_from_unit(line, &paragraph[line.len()..]) {
            line = without_last_word(line);
        }
        line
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

/// Takes the last word off a line, unless it is the only one.
fn without_last_word(line: &str) -> &str {
    match line.rsplit_once(' ') {
        Some((earlier_words, _)) => earlier_words,
        None => line,
    }
}

/// Returns whether a break between `line` and `rest` would fall inside something like `12 s`. A
/// word of one letter that follows a number is taken for its unit, in any language.
fn splits_number_from_unit(line: &str, rest: &str) -> bool {
    let Some(next_words) = rest.strip_prefix(' ') else {
        return false;
    };
    let ends_in_number = line.ends_with(|last: char| last.is_ascii_digit());
    let letters = next_words
        .chars()
        .take_while(|letter| letter.is_alphabetic());
    ends_in_number && letters.count() == 1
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
    fn a_number_stays_with_a_unit_of_one_letter() {
        let room = Font::Bold.width("It took 12");
        assert_eq!(Font::Bold.wrap("It took 12 s.", room), ["It took", "12 s."]);
        assert_eq!(Font::Bold.wrap("It took 12 h.", room), ["It took", "12 h."]);
        assert_eq!(
            Font::Bold.wrap("It took 12 steps.", room),
            ["It took 12", "steps."]
        );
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
