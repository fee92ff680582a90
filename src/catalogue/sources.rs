//! Finds the text of one message in the Fluent files, so that it can be parsed alone.
//!
//! Parsing every message at once would hold a megabyte and slow the launch, and most runs show few of them.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The text of every file in `assets/lang/en/`, which `build.rs` has joined.
pub const ENGLISH_FILES: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// The Fluent source of each English message, by its id.
pub static ENGLISH_SOURCES: LazyLock<FxHashMap<&str, &str>> =
    LazyLock::new(|| split_into_messages(ENGLISH_FILES));

/// In Fluent, only the first line of a message starts with a letter. A message runs from there to the next such line.
fn split_into_messages(files: &str) -> FxHashMap<&str, &str> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in files.split_inclusive('\n') {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            starts.push(offset);
        }
        offset += line.len();
    }
    starts.push(files.len());

    let mut sources = FxHashMap::default();
    for bounds in starts.windows(2) {
        let source = &files[bounds[0]..bounds[1]];
        if let Some((id, _value)) = source.split_once('=') {
            sources.insert(id.trim_end(), source);
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_syntax::ast::Entry;
    use fluent_syntax::parser::parse_runtime;

    #[test]
    fn each_message_parses_alone_as_it_does_among_the_others() {
        let whole = parse_runtime(ENGLISH_FILES).unwrap();
        assert_eq!(
            ENGLISH_SOURCES.len(),
            whole.body.len(),
            "an id is used twice"
        );
        for entry in whole.body {
            let Entry::Message(message) = &entry else {
                panic!("only messages are looked up: {entry:?}");
            };
            let alone = parse_runtime(ENGLISH_SOURCES[message.id.name]).unwrap();
            assert_eq!(alone.body, [entry]);
        }
    }
}
