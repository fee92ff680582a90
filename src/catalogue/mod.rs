//! The sentences and labels of the window, by their ids. The library's errors and hints use some of them too.
//!
//! The messages are in [Fluent](https://projectfluent.org) files under `assets/lang/`, with a folder for each
//! language, and [`message!`] looks one up:
//!
//! ```text
//! status-to-go = { $cells ->
//!     [one] { $cells } cell to go
//!    *[other] { $cells } cells to go
//! }
//!
//! message!("status-to-go", cells = 54)    // "54 cells to go"
//! ```
//!
//! A message is parsed when it is first needed, and alone, so it cannot refer to another. It can point out terms of the
//! glossary, as `terms.rs` explains. One that a language lacks, or has spoilt, is given in English.
//!
//! The language belongs to the thread. It is English unless the window has set another, so the subcommands and the
//! library always speak English. A worker takes on the language of the thread that gives it a job.

mod bundle;
mod decimals;
mod language;
mod pseudo;
mod sources;
mod terms;
#[cfg(test)]
mod tests;

pub use decimals::{argument, to_places, with_decimal_mark};
pub use fluent_bundle::FluentArgs;
pub use language::{Language, LanguageChoice};
pub use terms::{Term, TermEdge, keep_terms, terms_in, without_terms};

use bundle::Bundle;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

/// A bundle for each language that has been used so far.
static BUNDLES: LazyLock<Mutex<HashMap<Language, Bundle>>> = LazyLock::new(Mutex::default);

/// The message with this id, in this thread's language. Use [`message!`] where the id can be a literal, as the tests
/// look for those in the code. If even English cannot give it, a debug build panics, and any other gives the id itself.
pub fn format(id: &str, arguments: Option<&FluentArgs>) -> String {
    let text = format_in(Language::of_this_thread(), id, arguments)
        .or_else(|| format_in(Language::English, id, arguments));
    debug_assert!(text.is_some(), "{id} is missing, or lacks an argument");
    text.unwrap_or_else(|| id.into())
}

fn format_in(language: Language, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    // A panic on another thread leaves the bundles whole, and the report of that panic may need a message.
    let mut bundles = BUNDLES.lock().unwrap_or_else(PoisonError::into_inner);
    bundles
        .entry(language)
        .or_insert_with(|| empty_bundle(language))
        .format(id, arguments)
}

fn empty_bundle(language: Language) -> Bundle {
    match language {
        Language::English | Language::Translation(_) => {
            Bundle::new(language.folder(), terms::replace_tags)
        }
        Language::Pseudo => Bundle::new(language.folder(), |text| {
            pseudo::transform(&terms::replace_tags(text))
                .into_owned()
                .into()
        }),
    }
}

/// Gives the message with an id as a `String`: `message!("id")`, or `message!("id", name = value, ...)`.
///
/// A value is a whole number, a decimal that [`to_places`] has written, or a text. The first two can choose a plural.
macro_rules! message {
    ($id:literal) => {
        $crate::catalogue::format($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::catalogue::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::catalogue::argument($value));)+
        $crate::catalogue::format($id, Some(&arguments))
    }};
}

pub(crate) use message;

/// Returns the Latin letter on the key that types this letter in this thread's language, such as `b` for a Russian `И`.
/// Any other character is only made small.
pub fn latin_key_of(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    if small.is_ascii() {
        return small;
    }
    let keyboard = message!("language-keyboard");
    let mut keys = ('a'..='z').zip(keyboard.chars());
    keys.find(|&(_, typed)| typed == small)
        .map_or(small, |(latin, _)| latin)
}
