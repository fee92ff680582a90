//! The sentences and labels of the window, by their ids. The library's errors and hints use some of them too.
//!
//! The messages are in [Fluent](https://projectfluent.org) files under `assets/lang/en/`, and [`message!`] looks
//! one up:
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
//! glossary, as `terms.rs` explains.
//!
//! The language belongs to the thread. It is English unless the window has set another, so the subcommands and the
//! library always speak English. A worker takes on the language of the thread that gives it a job.

mod pseudo;
mod sources;
mod terms;
#[cfg(test)]
mod tests;

pub use fluent_bundle::{FluentArgs, FluentValue};
pub use terms::{Term, TermEdge, keep_terms, terms_in, without_terms};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use sources::english_source;
use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{LazyLock, Mutex, PoisonError};

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English made 40% longer and covered in accents, which shows any text that is clipped or not in the catalogue.
    Pseudo,
}

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

impl Language {
    pub fn of_this_thread() -> Self {
        LANGUAGE.get()
    }

    pub fn use_on_this_thread(self) {
        LANGUAGE.set(self);
    }

    /// Those of its messages that have been needed so far.
    fn bundle(self) -> &'static Mutex<Bundle> {
        static ENGLISH: LazyLock<Mutex<Bundle>> =
            LazyLock::new(|| empty_bundle(terms::replace_tags));
        static PSEUDO: LazyLock<Mutex<Bundle>> = LazyLock::new(|| {
            empty_bundle(|text| {
                pseudo::transform(&terms::replace_tags(text))
                    .into_owned()
                    .into()
            })
        });
        match self {
            Self::English => &ENGLISH,
            Self::Pseudo => &PSEUDO,
        }
    }
}

/// `transform` is applied to the text of each message, but not to its arguments.
fn empty_bundle(transform: fn(&str) -> Cow<'_, str>) -> Mutex<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("en is a language")]);
    // Fluent would otherwise put invisible marks round each argument, which our fonts would draw as boxes.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(transform));
    Mutex::new(bundle)
}

/// The message with this id, in this thread's language. Use [`message!`] where the id can be a literal, as the tests
/// look for those in the code. An unknown id panics in a debug build, and otherwise gives the id itself.
pub fn format(id: &str, arguments: Option<&FluentArgs>) -> String {
    // A panic on another thread leaves the bundle whole, and the report of that panic may need a message.
    let mut bundle = Language::of_this_thread()
        .bundle()
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    if !bundle.has_message(id)
        && let Some(source) = english_source(id)
    {
        let resource =
            FluentResource::try_new(source.into()).expect("the English files are valid Fluent");
        bundle.add_resource_overriding(resource);
    }
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        debug_assert!(false, "there is no message {id}");
        return id.into();
    };
    let mut errors = Vec::new();
    let text = bundle
        .format_pattern(pattern, arguments, &mut errors)
        .into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

/// Gives the message with an id as a `String`: `message!("id")`, or `message!("id", name = value, ...)`.
///
/// A value is a whole number, which can choose a plural, or a text. Give a decimal as a text, already rounded.
macro_rules! message {
    ($id:literal) => {
        $crate::catalogue::format($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::catalogue::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::catalogue::FluentValue::from($value));)+
        $crate::catalogue::format($id, Some(&arguments))
    }};
}

pub(crate) use message;
