//! The pages of Help.
//!
//! `assets/help.txt` has the order of the pages and their pictures, and explains its own format. It names each piece
//! of text by the id of a message, which is looked up when the page is shown.

use crate::catalogue;
use crate::model::{Shape, Tiling};
use std::sync::LazyLock;

// These are the ids of the pages that a menu or a button leads to directly.
pub const RULES: &str = "help-rules";
pub const PATTERNS: &str = "help-patterns";
pub const GUESSING: &str = "help-guessing";
pub const SHAPES: &str = "help-shapes";
pub const KEYS: &str = "help-keys";
pub const TERMS: &str = "help-terms";

pub struct Page {
    /// The page's id, which is also the id of its title.
    pub id: &'static str,
    summary_id: &'static str,
    pub blocks: Vec<Block>,
}

/// A stretch of a page: a heading and a paragraph, with a picture beside them. Each of these may be missing.
#[derive(Default)]
pub struct Block {
    /// The rows of the picture, with a word such as `F` or `[2]` for each cell. It is empty if there is no picture.
    pub picture: Vec<Vec<&'static str>>,
    /// How the cells of the picture are joined.
    pub tiling: Tiling,
    heading_id: Option<&'static str>,
    text_id: Option<&'static str>,
    /// Whether the block ends with the table of the keys that are bound.
    pub has_keys: bool,
    /// Whether the block ends with all the terms of the glossary.
    pub has_terms: bool,
}

impl Page {
    /// The line that describes this page in the contents.
    pub fn summary(&self) -> String {
        look_up(self.summary_id)
    }
}

impl Block {
    pub fn heading(&self) -> Option<String> {
        self.heading_id.map(look_up)
    }

    pub fn text(&self) -> Option<String> {
        self.text_id.map(look_up)
    }
}

/// The title of the page with this id.
pub fn title(id: &str) -> String {
    look_up(id)
}

/// All the pages, in the order of reading.
pub fn pages() -> &'static [Page] {
    static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
        let file = include_str!("../../assets/help.txt");
        // What comes before the first page is the file's own explanation.
        file.split("\n= ").skip(1).map(parse_page).collect()
    });
    &PAGES
}

fn look_up(id: &str) -> String {
    catalogue::format(id, None)
}

fn parse_page(text: &'static str) -> Page {
    let mut paragraphs = text.trim().split("\n\n");
    let first_line = paragraphs.next().unwrap_or_default();
    let (id, summary_id) = first_line
        .split_once(' ')
        .expect("a page of help.txt starts with two ids");
    Page {
        id,
        summary_id,
        blocks: paragraphs.map(parse_block).collect(),
    }
}

fn parse_block(text: &'static str) -> Block {
    let mut block = Block::default();
    for line in text.lines() {
        match line.split_once(' ') {
            Some(("|", row)) => block.picture.push(row.split_whitespace().collect()),
            Some(("shape", name)) => block.tiling.shape = parse_shape(name),
            Some(("heading", id)) => block.heading_id = Some(id),
            Some(("text", id)) => block.text_id = Some(id),
            None if line == "wrap" => block.tiling.wraps = true,
            None if line == "keys" => block.has_keys = true,
            None if line == "terms" => block.has_terms = true,
            _ => panic!("help.txt has a line of no known kind: {line}"),
        }
    }
    block
}

fn parse_shape(name: &str) -> Shape {
    let shape = Shape::ALL.into_iter().find(|shape| shape.name() == name);
    shape.expect("help.txt names only shapes that exist")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_in_the_file_is_a_message() {
        for page in pages() {
            let mut ids = vec![page.id, page.summary_id];
            for block in &page.blocks {
                ids.extend(block.heading_id);
                ids.extend(block.text_id);
            }
            for id in ids {
                // For an unknown id the catalogue panics in a debug build, and otherwise answers with the id itself.
                assert_ne!(look_up(id), id);
            }
        }
    }

    #[test]
    fn every_page_that_the_code_names_exists() {
        for id in [RULES, PATTERNS, GUESSING, SHAPES, KEYS, TERMS] {
            assert!(pages().iter().any(|page| page.id == id), "{id}");
        }
    }
}
