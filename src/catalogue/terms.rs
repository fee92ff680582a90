//! The glossary, and the tags by which a message points out its terms.
//!
//! A *term* is a pair of messages in any file, `term-KEY` with its name and `term-KEY-meaning`. Any other message can
//! put the key as a tag round some of its words:
//!
//! ```text
//! hint-example = Two <chord>chords</chord> would do.
//! ```
//!
//! The tags never leave the catalogue. They are simply dropped, unless the thread has called [`keep_terms`]. Then each
//! becomes one character for private use, a [`TermEdge`]. The window's fonts give those no width, so such a text can go
//! wherever a plain one can.

use super::Language;
use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

/// This character ends any term.
const END: char = '\u{10F000}';
/// This is the code of the character that starts the first term. The other terms have the codes after it.
const FIRST_START: u32 = END as u32 + 1;

/// The key of every term, in alphabetical order.
static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut keys: Vec<&str> = Language::English
        .folder()
        .ids()
        .filter_map(|id| id.strip_prefix("term-")?.strip_suffix("-meaning"))
        .collect();
    keys.sort_unstable();
    keys
});

thread_local! {
    static KEEPS_TERMS: Cell<bool> = const { Cell::new(false) };
}

/// Makes this thread's messages show where their terms are. Only the thread that draws the window has a use for that.
pub fn keep_terms() {
    KEEPS_TERMS.set(true);
}

/// An entry of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// Its place in [`KEYS`].
    index: usize,
}

impl Term {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KEYS.len()).map(|index| Self { index })
    }

    fn with_key(key: &str) -> Option<Self> {
        let index = KEYS.binary_search(&key).ok()?;
        Some(Self { index })
    }

    pub fn name(self) -> String {
        super::format(&format!("term-{}", KEYS[self.index]), None)
    }

    pub fn meaning(self) -> String {
        super::format(&format!("term-{}-meaning", KEYS[self.index]), None)
    }
}

/// What one of the special characters in a message stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermEdge {
    Start(Term),
    End,
}

impl TermEdge {
    /// Returns `None` for an ordinary character.
    pub fn of(character: char) -> Option<Self> {
        if character == END {
            return Some(Self::End);
        }
        let index = u32::from(character).checked_sub(FIRST_START)? as usize;
        (index < KEYS.len()).then_some(Self::Start(Term { index }))
    }

    /// Reads what stands between the brackets of a tag, such as `chord` or `/chord`.
    pub(super) fn of_tag(tag: &str) -> Option<Self> {
        match tag.strip_prefix('/') {
            Some(key) => Term::with_key(key).map(|_| Self::End),
            None => Term::with_key(tag).map(Self::Start),
        }
    }

    pub fn character(self) -> char {
        match self {
            Self::Start(term) => char::from_u32(FIRST_START + term.index as u32)
                .expect("there are thousands of codes to spare"),
            Self::End => END,
        }
    }
}

/// Returns a text without its [`TermEdge`]s, for whatever the window's own fonts do not draw.
pub fn without_terms(text: &str) -> String {
    text.replace(|character| TermEdge::of(character).is_some(), "")
}

/// Returns the terms that a text points out, in order.
pub fn terms_in(text: &str) -> impl Iterator<Item = Term> {
    text.chars()
        .filter_map(|character| match TermEdge::of(character)? {
            TermEdge::Start(term) => Some(term),
            TermEdge::End => None,
        })
}

/// Fluent calls this for each stretch of a message's own text. It never does for an argument, so a player's name that
/// looks like a tag stays as it is.
pub(super) fn replace_tags(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once('<') else {
        return text.into();
    };
    let mut result = String::from(start);
    for piece in rest.split('<') {
        if let Some((tag, after_tag)) = piece.split_once('>')
            && let Some(edge) = TermEdge::of_tag(tag)
        {
            if KEEPS_TERMS.get() {
                result.push(edge.character());
            }
            result.push_str(after_tag);
        } else {
            result.push('<');
            result.push_str(piece);
        }
    }
    result.into()
}
