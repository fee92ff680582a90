//! Breaks text into lines, by the custom of the script that it is written in.
//!
//! Text in the game's own fonts breaks at spaces, but not at no-break spaces. Chinese and Japanese have no spaces. They
//! break between characters wherever Unicode's rules allow, which is never before a comma or a closing bracket.

use super::font::{Font, Glyph};
use crate::catalogue::TermEdge;

/// A dash belongs to the line of the word before it.
const DASHES: [char; 2] = ['–', '—'];

impl Font {
    /// Breaks text into lines of at most `room` pixels. It breaks a word only if that is wider than a whole line.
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
        let fitting = self.fitting_start(paragraph, room);
        if fitting == paragraph {
            return paragraph;
        }
        let ends = self.possible_ends(paragraph, fitting.len());
        let reads_well = |end: &&usize| {
            let (line, rest) = paragraph.split_at(**end);
            !splits_number_from_unit(line, rest) && !rest.trim_start().starts_with(DASHES)
        };
        match ends.iter().rfind(reads_well).or(ends.last()) {
            Some(&end) => &paragraph[..end],
            None => start_of_long_word(fitting),
        }
    }

    /// Lists the places in a paragraph, in order and up to the byte `limit`, at which a line may end.
    fn possible_ends(self, paragraph: &str, limit: usize) -> Vec<usize> {
        let spaces = paragraph.match_indices(' ').map(|(place, _)| place);
        let mut ends: Vec<usize> = spaces.take_while(|&place| place <= limit).collect();
        if self.is_tall(&paragraph[..limit]) {
            let allowed = unicode_linebreak::linebreaks(paragraph).map(|(place, _)| place);
            for place in allowed.take_while(|&place| place <= limit) {
                let (line, rest) = paragraph.split_at(place);
                if self.may_break_between(line, rest) {
                    ends.push(place);
                }
            }
            ends.sort_unstable();
        }
        ends
    }

    /// Returns whether to use a break that Unicode allows. Those at spaces are found otherwise, and those inside a
    /// Latin word, as in `3BV/s`, are not wanted. Unicode takes the edge of a term for a letter, so it would part that
    /// from the term, and leave a bracket or a full stop on the wrong line with it.
    fn may_break_between(self, line: &str, rest: &str) -> bool {
        let (Some(before), Some(after)) = (line.chars().next_back(), rest.chars().next()) else {
            return false;
        };
        let is_at_space = before == ' ';
        let parts_edge_from_term = matches!(self.glyph(before), Glyph::Edge(TermEdge::Start(_)))
            || self.glyph(after) == Glyph::Edge(TermEdge::End);
        let is_in_latin_word = before.is_ascii() && after.is_ascii();
        !is_at_space && !parts_edge_from_term && !is_in_latin_word
    }
}

/// A word that is wider than a line breaks after a hyphen if it can, and otherwise where the line is full.
fn start_of_long_word(fitting: &str) -> &str {
    match fitting.rfind('-') {
        Some(hyphen) if hyphen > 0 => &fitting[..=hyphen],
        Some(_) | None => fitting,
    }
}

/// Returns whether a break between `line` and `rest` would fall inside something like `12 s`. A
/// word of one letter that follows a number is taken for its unit, in any language.
fn splits_number_from_unit(line: &str, rest: &str) -> bool {
    let ends_in_number = line.ends_with(|last: char| last.is_ascii_digit());
    let letters = rest
        .trim_start_matches(' ')
        .chars()
        .take_while(|letter| letter.is_alphabetic());
    ends_in_number && letters.count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{Term, without_terms};

    #[test]
    fn wrapping_loses_nothing_and_never_overflows() {
        let text = "A path such as /a/very/long/name/without/any/space/in/it wraps too.\n\
                    Über 地雷。Minenwahrscheinlichkeits-Anzeige";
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

    /// Wraps a text to the width of one of its starts.
    fn wrapped_to<'t>(start: &str, text: &'t str) -> Vec<&'t str> {
        Font::Bold.wrap(text, Font::Bold.width(start))
    }

    #[test]
    fn a_number_stays_with_a_unit_of_one_letter() {
        let wrapped = |text| wrapped_to("It took 12", text);
        assert_eq!(wrapped("It took 12 s."), ["It took", "12 s."]);
        assert_eq!(wrapped("It took 12 h."), ["It took", "12 h."]);
        assert_eq!(wrapped("It took 12 steps."), ["It took 12", "steps."]);
    }

    #[test]
    fn no_line_ends_at_a_no_break_space_or_starts_with_a_dash() {
        assert_eq!(
            wrapped_to("Das sind 50", "Das sind 50\u{A0}%"),
            ["Das sind", "50\u{A0}%"]
        );
        assert_eq!(
            wrapped_to("Эта клетка — м", "Эта клетка — мина"),
            ["Эта клетка —", "мина"]
        );
        assert_eq!(
            wrapped_to("Вот эта клетка", "Вот эта клетка — да"),
            ["Вот эта", "клетка — да"]
        );
    }

    #[test]
    fn a_long_word_breaks_after_its_hyphen() {
        assert_eq!(
            wrapped_to("Spielfeld-Ein", "Spielfeld-Eingabe"),
            ["Spielfeld-", "Eingabe"]
        );
    }

    #[test]
    fn chinese_fills_its_lines_though_it_has_a_space() {
        assert_eq!(
            wrapped_to("有 3 个格子是", "有 3 个格子是安全的"),
            ["有 3 个格子是", "安全的"]
        );
    }

    #[test]
    fn punctuation_stays_with_its_word_even_beside_a_term() {
        let start = TermEdge::Start(Term::all().next().unwrap()).character();
        let end = TermEdge::End.character();
        let text =
            format!("これは「{start}地雷{end}」です。那是{start}双击{end}，看3BV/s（效率）。");
        for room in 64..300 {
            for line in Font::Light.wrap(&text, room) {
                let line = without_terms(line);
                assert!(!line.starts_with(['」', '。', '，', '）', 's']), "{line}");
                assert!(!line.ends_with(['「', '（']), "{line}");
            }
        }
    }
}
