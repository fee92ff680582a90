//! Joins sentences into a paragraph, and items into a list, with the spaces and the commas of the language.

use crate::catalogue::message;

pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    join(sentences, |earlier, next| {
        message!("language-sentences", earlier = earlier, next = next)
    })
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    join(items, |earlier, next| {
        message!("language-list", earlier = earlier, next = next)
    })
}

/// A list whose items have commas in them.
#[cfg(feature = "screen-reader")]
pub fn long_list(items: impl IntoIterator<Item = String>) -> String {
    join(items, |earlier, next| {
        message!("language-long-list", earlier = earlier, next = next)
    })
}

pub fn list_of_decimals(numbers: impl IntoIterator<Item = String>) -> String {
    join(numbers, |earlier, next| {
        message!("language-list-of-decimals", earlier = earlier, next = next)
    })
}

/// An error, and then each of its causes in turn.
pub fn causes(error: &anyhow::Error) -> String {
    join(error.chain().map(ToString::to_string), |error, cause| {
        message!("language-cause", error = error, cause = cause)
    })
}

fn join(parts: impl IntoIterator<Item = String>, pair: fn(String, String) -> String) -> String {
    parts.into_iter().reduce(pair).unwrap_or_default()
}
