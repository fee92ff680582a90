//! Reads the fonts, and packs their letters.

use super::atlas::{Atlas, FONT_INK, Picture, TRANSPARENT};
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

/// Adds the three fonts to the atlas, and writes a function for each that finds a character's `Patch`.
pub fn font_code(atlas: &mut Atlas) -> Result<String> {
    let menu = read_font("menu")?;
    let light = read_font("small")?;
    let bold = light.iter().map(bold).collect();

    let mut code = String::new();
    for (name, glyphs) in [("menu", menu), ("bold", bold), ("light", light)] {
        code += "#[expect(clippy::too_many_lines, reason = \"it is a table of glyphs\")]\n";
        writeln!(
            code,
            "pub fn {name}_glyph(character: char) -> Option<Patch> {{ Some(match character {{"
        )?;
        for Glyph {
            code_point,
            picture,
        } in glyphs
        {
            let patch = atlas
                .add(&picture)
                .with_context(|| format!("glyph {code_point} of the {name} font"))?;
            writeln!(code, "'\\u{{{code_point}}}' => {patch},")?;
        }
        code += "_ => return None }) }\n";
    }
    Ok(code)
}
