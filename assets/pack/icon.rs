//! Makes the program's icon for desktops and file managers.

use super::atlas::{FIRST_INK, TRANSPARENT};
use super::drawings::{Drawing, paint};
use super::palette::Ink;
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fmt::Write;

/// Returns the program's icon in the classic colours, as rows of `0xAARRGGBB`.
pub fn icon(classic: &[Drawing], inks: &[Ink]) -> Result<Vec<Vec<u32>>> {
    let drawing = classic
        .iter()
        .find(|drawing| drawing.name == "icon")
        .context("no icon")?;
    let picture = paint(drawing, inks, &HashMap::new())?;
    let colour_of = |&pixel: &u8| match pixel {
        TRANSPARENT => 0,
        _ => 0xFF00_0000 | inks[usize::from(pixel - FIRST_INK)].colours[0],
    };
    Ok(picture
        .rows
        .iter()
        .map(|row| row.iter().map(colour_of).collect())
        .collect())
}

/// Writes a square picture as SVG, with a rectangle for each run of pixels of one colour.
pub fn svg_of(rows: &[Vec<u32>]) -> Result<String> {
    let side = rows.len();
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges">"#
    )?;
    for (y, row) in rows.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let width = run.len();
            let [_alpha, red, green, blue] = run[0].to_be_bytes();
            writeln!(
                svg,
                r##"<rect x="{x}" y="{y}" width="{width}" height="1" fill="#{red:02x}{green:02x}{blue:02x}"/>"##
            )?;
            x += width;
        }
    }
    Ok(svg + "</svg>\n")
}
