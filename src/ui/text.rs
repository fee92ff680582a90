//! Measuring and wrapping text.

use super::atlas::glyph;
use super::{Key, Size};

/// The height of a line.
pub const LINE: i32 = 16;

pub fn width(text: &str) -> i32 {
    text.chars().map(|character| glyph(character).area.w).sum()
}

/// The size of a label, whose `&` takes no room.
pub fn label_size(label: &str) -> Size {
    Size::new(width(&label.replacen('&', "", 1)), LINE)
}

/// The key of the letter that follows a label's `&`.
pub fn access_key(label: &str) -> Option<Key> {
    label.split_once('&')?.1.chars().next().map(|letter| Key::Char(letter.to_ascii_lowercase()))
}

/// The longest start of `text` that fits, and never less than one character.
fn head(text: &str, room: i32) -> &str {
    let mut used = 0;
    let overflow = text.char_indices().find(|&(index, character)| {
        used += glyph(character).area.w;
        used > room && index > 0
    });
    &text[..overflow.map_or(text.len(), |(index, _)| index)]
}

/// Breaks text at spaces and newlines, and inside any word that is wider than `room`.
pub fn wrap(text: &str, room: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let fitting = head(rest, room);
            let ends_a_word = fitting.len() == rest.len() || rest[fitting.len()..].starts_with(' ');
            let line = if ends_a_word {
                fitting
            } else {
                fitting.rsplit_once(' ').map_or(fitting, |(words, _)| words)
            };
            lines.push(line.to_string());
            rest = rest[line.len()..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Cuts text short with an ellipsis where it is wider than `room`.
pub fn shorten(text: &str, room: i32) -> String {
    if head(text, room) == text { text.into() } else { format!("{}…", head(text, room - width("…"))) }
}

/// A time as `12.34`. It is cut, never rounded up, as on a stopwatch.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:02}", ms / 1000, ms % 1000 / 10)
}

/// A figure to two places, or a dash where it is undefined.
pub fn decimal(figure: Option<f64>) -> String {
    figure.map_or("-".into(), |figure| format!("{figure:.2}"))
}

/// A number with its noun: `1 click`, `2 clicks`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = if number == 1 {
        ""
    } else if noun.ends_with('s') {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// An error's text as a sentence.
pub fn sentence(text: &str) -> String {
    let mut characters = text.trim_end_matches('.').chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_never_overflows() {
        let text = "A path such as /a/very/long/name/without/any/space/in/it wraps too.\nÜber 地雷";
        for room in 20..300 {
            let lines = wrap(text, room);
            assert!(lines.iter().all(|line| width(line) <= room), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn the_font_has_all_of_latin_1_and_a_box_for_the_rest() {
        let missing = glyph(char::REPLACEMENT_CHARACTER);
        assert!((' '..='~').chain('\u{A0}'..='ÿ').all(|character| glyph(character) != missing));
        assert_eq!(glyph('雷'), missing);
    }
}
