//! Recognises a line that tries to name a tiling, but is no header.
//!
//! Such a line looks like a title, and a board needs no header. So if it were passed over, the rows under
//! `5x4x3 hexgon` would be read as squares, and nobody would be told.

use super::error::TextFault;
use super::header::{Header, has_size};
use super::tiling_words::{is_tiling_word, rules_out_classic, words_in};

/// A header has a word for the shape and one for wrapping. More words than that are a title, unless one names a tiling.
const MAX_HEADER_WORDS: usize = 2;
/// These are no misspelt shapes. They make a title of a size, as in `30x16x99 Expert`.
const TITLE_WORDS: [&str; 14] = [
    "beginner",
    "intermediate",
    "expert",
    "custom",
    "classic",
    "easy",
    "medium",
    "hard",
    "no",
    "guess",
    "mine",
    "mines",
    "board",
    "game",
];
/// These may stand beside a tiling's words on a line that says nothing else, as in `Shape: hexagon`.
const FILLER_WORDS: [&str; 4] = ["shape", "board", "grid", "cells"];

/// Says what is wrong with a line that is no header. Returns `None` if it may well be a title or a remark.
pub fn fault_of(line: &str) -> Option<TextFault> {
    if let Some((_, rest)) = Header::at_start_of(line) {
        return fault_after_numbers(rest);
    }
    let words = words_in(line);
    if !words.iter().any(|word| rules_out_classic(word)) {
        return None;
    }
    let is_about_tiling = |word: &String| is_tiling_word(word) || FILLER_WORDS.contains(&&**word);
    if has_size(line) || words.iter().all(is_about_tiling) {
        Some(TextFault::ShapeOutsideHeader)
    } else {
        None
    }
}

/// `rest` is what follows the three numbers of a header.
fn fault_after_numbers(rest: &str) -> Option<TextFault> {
    let names_tiling = words_in(rest).iter().any(|word| rules_out_classic(word));
    let before_comment = rest.split('#').next().unwrap_or(rest);
    let words = words_in(before_comment);
    let is_title_word = |word: &String| TITLE_WORDS.contains(&word.as_str());
    let is_title = words.len() > MAX_HEADER_WORDS || words.iter().all(is_title_word);
    if is_title && !names_tiling {
        return None;
    }
    Some(match words.into_iter().find(|word| !is_tiling_word(word)) {
        Some(word) => TextFault::NotAShape(word),
        None => TextFault::BadHeader,
    })
}
