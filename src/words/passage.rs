//! The shapes that finished text comes in: a passage under its heading, and an error as a sentence.

use crate::catalogue::{TermEdge, message};

/// A block of the coach's words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// It is empty where there is no heading.
    pub heading: String,
    /// Its paragraphs have a newline between them.
    pub text: String,
}

impl Passage {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
        }
    }
}

/// Gives a text a capital and a full stop. Errors have neither, as the subcommands print them after a colon.
pub fn sentence(text: &str) -> String {
    let words = text.trim_start_matches(|first| TermEdge::of(first).is_some());
    let start_of_term = &text[..text.len() - words.len()];
    let mut characters = words.trim_end_matches(['.', '。']).chars();
    let mut sentence = String::from(start_of_term);
    if let Some(first) = characters.next() {
        sentence.extend(first.to_uppercase());
    }
    sentence.extend(characters);
    message!("language-full-stop", words = sentence)
}
