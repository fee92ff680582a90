//! Finds the text of one message in the Fluent files, so that it can be parsed alone.
//!
//! Parsing every message at once would hold a megabyte and slow the launch, and most runs show few of them.

use std::ops::Range;

/// The text of every file in `assets/lang/en/`, which `build.rs` has joined.
pub const ENGLISH_FILES: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// Where each message is in that text, in the order of their ids.
static ENGLISH_RANGES: &[Range<usize>] = include!(concat!(env!("OUT_DIR"), "/en.rs"));

/// The ids of all the English messages, in order.
pub fn english_ids() -> impl Iterator<Item = &'static str> {
    ENGLISH_RANGES.iter().map(id_at)
}

/// The Fluent source of the English message with this id.
pub fn english_source(id: &str) -> Option<&'static str> {
    let index = ENGLISH_RANGES
        .binary_search_by(|range| id_at(range).cmp(id))
        .ok()?;
    Some(&ENGLISH_FILES[ENGLISH_RANGES[index].clone()])
}

fn id_at(range: &Range<usize>) -> &'static str {
    let source = &ENGLISH_FILES[range.clone()];
    source.split([' ', '=']).next().unwrap_or(source)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_syntax::ast::Entry;
    use fluent_syntax::parser::parse_runtime;
    use std::collections::HashSet;

    #[test]
    fn each_message_parses_alone_as_it_does_among_the_others() {
        let whole = parse_runtime(ENGLISH_FILES).unwrap();
        let ids: HashSet<&str> = english_ids().collect();
        assert_eq!(ids.len(), whole.body.len(), "an id is used twice");
        for entry in whole.body {
            let Entry::Message(message) = &entry else {
                panic!("only messages are looked up: {entry:?}");
            };
            let alone = parse_runtime(english_source(message.id.name).unwrap()).unwrap();
            assert_eq!(alone.body, [entry]);
        }
    }
}
