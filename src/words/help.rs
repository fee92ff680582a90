//! The pages of Help, from `assets/help.txt`, whose head gives the format.

use std::sync::LazyLock;

pub const CONTENTS: &str = "Contents";
pub const GUESSING: &str = "Guessing";
pub const IN_THE_MENU: [&str; 4] = ["The Rules", "Patterns", "The Keys", "Terms"];

pub struct Page {
    pub title: &'static str,
    /// Its line in the contents.
    pub about: &'static str,
    pub blocks: Vec<Block>,
}

#[derive(Default)]
pub struct Block {
    /// Rows of cells, which stand beside the words.
    pub picture: Vec<Vec<&'static str>>,
    pub heading: &'static str,
    pub text: String,
    /// The table of the keys that are bound.
    pub has_keys: bool,
}

pub fn pages() -> &'static [Page] {
    static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
        include_str!("../../assets/help.txt")
            .split("\n= ")
            .skip(1)
            .map(page)
            .collect()
    });
    &PAGES
}

fn page(text: &'static str) -> Page {
    let mut blocks = text.trim().split("\n\n");
    let (title, about) = blocks
        .next()
        .and_then(|head| head.split_once(": "))
        .expect("a test reads it");
    Page {
        title,
        about,
        blocks: blocks.map(block).collect(),
    }
}

fn block(text: &'static str) -> Block {
    let mut block = Block::default();
    for line in text.lines() {
        match line.split_once(' ') {
            Some(("|", row)) => block.picture.push(row.split_whitespace().collect()),
            Some(("*", heading)) => block.heading = heading,
            _ if line == "@keys" => block.has_keys = true,
            _ => block.text = format!("{} {line}", block.text).trim_start().into(),
        }
    }
    block
}

/// The title of the page with this id.
pub fn title(id: &str) -> String {
    id.into()
}
