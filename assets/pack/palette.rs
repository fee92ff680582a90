//! Reads `palette.txt`, which gives each ink a colour in each theme.

use super::THEMES;
use super::atlas::{FIRST_INK, FONT_INK};
use super::text::{camel_case, read_lines};
use anyhow::{Result, bail};
use std::path::Path;

/// A named colour, which each theme sets as it likes.
pub struct Ink {
    /// The character that stands for it in a drawing.
    pub key: char,
    name: String,
    /// There is one `0xRRGGBB` for each of [`THEMES`].
    pub colours: Vec<u32>,
}

pub fn read_palette() -> Result<Vec<Ink>> {
    let lines = read_lines(Path::new("assets/palette.txt"))?;
    lines.iter().map(|line| parse_ink(line)).collect()
}

fn parse_ink(line: &str) -> Result<Ink> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 2 + THEMES.len() {
        bail!("palette.txt: expected a key, a name and a colour for each theme in {line:?}");
    }
    let mut colours = Vec::new();
    for colour in &words[2..] {
        colours.push(u32::from_str_radix(colour, 16)?);
    }
    Ok(Ink {
        key: words[0].parse()?,
        name: camel_case(words[1]),
        colours,
    })
}

/// Writes the enum `Ink` and the table `COLOURS`.
pub fn ink_code(inks: &[Ink]) -> String {
    let names: Vec<_> = inks.iter().map(|ink| ink.name.as_str()).collect();
    let names = names.join(", ");
    let colours: Vec<_> = inks.iter().map(|ink| &ink.colours).collect();
    format!(
        "const FONT_INK: u8 = {FONT_INK};\n\
         const FIRST_INK: u8 = {FIRST_INK};\n\
         #[allow(dead_code, reason = \"some inks appear only in sprites\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Ink {{ {names} }}\n\
         const COLOURS: &[[u32; Theme::ALL.len()]] = &{colours:?};\n"
    )
}
