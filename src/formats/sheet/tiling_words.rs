//! Reads the words that name a tiling, such as `hexagon wrap`, in any order and letter case.

use crate::model::{Shape, Tiling};

/// People write these for a shape too, besides its name and the plural of that.
const OTHER_SHAPE_WORDS: [(&str, Shape); 4] = [
    ("hex", Shape::Hexagon),
    ("hexes", Shape::Hexagon),
    ("hexagonal", Shape::Hexagon),
    ("triangular", Shape::Triangle),
];
const WRAP_WORDS: [&str; 5] = ["wrap", "wraps", "wrapped", "wrapping", "torus"];

/// Returns the runs of letters in a text, in lower case.
pub fn words_in(text: &str) -> Vec<String> {
    text.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Returns `None` if any word is not about the tiling, or if two words name a shape.
pub fn tiling_of(words: &[String]) -> Option<Tiling> {
    let mut shape = None;
    let mut wraps = false;
    for word in words {
        if means_wrap(word) {
            wraps = true;
        } else if shape.is_none() {
            shape = Some(shape_named(word)?);
        } else {
            return None;
        }
    }
    Some(Tiling::new(shape.unwrap_or_default(), wraps))
}

pub fn is_tiling_word(word: &str) -> bool {
    means_wrap(word) || shape_named(word).is_some()
}

/// Whether the word names anything but the classic squares.
pub fn rules_out_classic(word: &str) -> bool {
    is_tiling_word(word) && shape_named(word) != Some(Shape::Square)
}

fn means_wrap(word: &str) -> bool {
    WRAP_WORDS.contains(&word)
}

fn shape_named(word: &str) -> Option<Shape> {
    if let Some(&(_, shape)) = OTHER_SHAPE_WORDS.iter().find(|(other, _)| *other == word) {
        return Some(shape);
    }
    let singular = word.strip_suffix('s').unwrap_or(word);
    Shape::ALL
        .into_iter()
        .find(|shape| shape.name() == singular)
}
