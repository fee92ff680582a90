//! Finds the text of one message in the Fluent files of a language, so that it can be parsed alone.
//!
//! Parsing every message at once would hold a megabyte and slow the launch, and most runs show few of them. The text
//! of a language that is not in use is never touched, so the system never reads it from the disk.

use std::ops::Range;

/// One folder of `assets/lang/`, as the build script has packed it. `language.ftl` explains the first few fields.
pub struct Folder {
    pub tag: &'static str,
    pub name: &'static str,
    pub locales: &'static str,
    pub decimal_mark: &'static str,
    /// All its messages, without their comments.
    pub text: &'static str,
    /// Where each message is in that text, in the order of their ids.
    pub ranges: &'static [Range<u32>],
}

/// Every language, with English first.
pub static FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Folder {
    /// The ids of all its messages, in order.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.ranges.iter().map(|range| id_of(self.source_at(range)))
    }

    /// The Fluent source of the message with this id.
    pub fn source(&self, id: &str) -> Option<&'static str> {
        let index = self
            .ranges
            .binary_search_by(|range| id_of(self.source_at(range)).cmp(id))
            .ok()?;
        Some(self.source_at(&self.ranges[index]))
    }

    fn source_at(&self, range: &Range<u32>) -> &'static str {
        &self.text[range.start as usize..range.end as usize]
    }
}

fn id_of(source: &str) -> &str {
    source.split([' ', '=']).next().unwrap_or(source)
}
