//! Reads the fonts, and packs their letters.

use super::atlas::{Atlas, FONT_INK, Patch, Picture, TRANSPARENT};
use super::text::{blocks, read_lines};
use anyhow::{Context, Result};
use std::fmt::Write;
use std::path::PathBuf;

/// The picture of one character in one font.
struct Glyph {
    /// The character's number in Unicode, in hexadecimal.
    code_point: String,
    picture: Picture,
}

/// Reads a font. Each block starts with a line such as `: 0041 0042`, and has those glyphs side by side under it.
fn read_font(name: &str) -> Result<Vec<Glyph>> {
    let lines = read_lines(&PathBuf::from(format!("assets/fonts/{name}.txt")))?;
    let mut glyphs = Vec::new();
    for block in blocks(&lines, ':') {
        let code_points = block[0].split_whitespace().skip(1);
        for (column, code_point) in code_points.enumerate() {
            let rows = block[1..]
                .iter()
                .map(|line| glyph_row(line, column))
                .collect();
            glyphs.push(Glyph {
                code_point: code_point.into(),
                picture: Picture { rows },
            });
        }
    }
    Ok(glyphs)
}

/// Reads one glyph's part of a line, in which spaces separate the glyphs.
fn glyph_row(line: &str, column: usize) -> Vec<u8> {
    let signs = line.split(' ').nth(column).unwrap_or("");
    signs
        .chars()
        .map(|sign| if sign == '#' { FONT_INK } else { TRANSPARENT })
        .collect()
}

/// Makes a glyph bold by drawing it a second time, one pixel further right.
fn bold(glyph: &Glyph) -> Glyph {
    let mut rows = Vec::new();
    for light_row in &glyph.picture.rows {
        let mut row = vec![TRANSPARENT; light_row.len() + 1];
        for (x, &pixel) in light_row.iter().enumerate() {
            if pixel == FONT_INK {
                row[x] = FONT_INK;
                row[x + 1] = FONT_INK;
            }
        }
        rows.push(row);
    }
    Glyph {
        code_point: glyph.code_point.clone(),
        picture: Picture { rows },
    }
}

/// A font's name in the code, and its glyphs.
struct Font {
    name: &'static str,
    /// English needs only these, so they are in the part of the atlas that every window holds.
    common: Vec<Glyph>,
    extra: Vec<Glyph>,
}

pub struct Fonts {
    fonts: [Font; 4],
}

impl Fonts {
    pub fn read() -> Result<Self> {
        let menu = Font {
            name: "menu",
            common: read_font("menu")?,
            extra: read_font("menu-extra")?,
        };
        let light = Font {
            name: "light",
            common: read_font("small")?,
            extra: read_font("small-extra")?,
        };
        let bold = Font {
            name: "bold",
            common: light.common.iter().map(bold).collect(),
            extra: light.extra.iter().map(bold).collect(),
        };
        let japanese = Font {
            name: "japanese",
            common: Vec::new(),
            extra: read_font("japanese")?,
        };
        Ok(Self {
            fonts: [menu, bold, light, japanese],
        })
    }

    /// Adds the glyphs that every window holds.
    pub fn add_common(&self, atlas: &mut Atlas) -> Result<()> {
        for font in &self.fonts {
            for glyph in &font.common {
                font.add(glyph, atlas)?;
            }
        }
        Ok(())
    }

    /// Adds the rest, and writes a function for each font that finds a character's `Patch`.
    pub fn code(&self, atlas: &mut Atlas) -> Result<String> {
        let mut code = String::new();
        for font in &self.fonts {
            writeln!(
                code,
                "pub fn {}_glyph(character: char) -> Option<Patch> {{ Some(match character {{",
                font.name
            )?;
            // The whole table is on one line, which keeps it within the lint's limit on the length of a function.
            for glyph in font.common.iter().chain(&font.extra) {
                let patch = font.add(glyph, atlas)?;
                write!(code, "'\\u{{{}}}' => {patch},", glyph.code_point)?;
            }
            code += "_ => return None }) }\n";
        }
        Ok(code)
    }
}

impl Font {
    fn add(&self, glyph: &Glyph, atlas: &mut Atlas) -> Result<Patch> {
        atlas
            .add(&glyph.picture)
            .with_context(|| format!("glyph {} of the {} font", glyph.code_point, self.name))
    }
}
