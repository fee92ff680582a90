//! Reads the sprites as they are written, for each theme and each set, and turns them into pictures.

use super::atlas::{FIRST_INK, Picture, TRANSPARENT};
use super::palette::Ink;
use super::text::{blocks, read_lines};
use crate::files_in;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::path::Path;

/// The side of a cell in `sprites/` and `themes/`. Every other side has a folder in `sizes/`.
const CLASSIC_SIDE: usize = 16;

/// A sprite as it is written in its file.
#[derive(Clone)]
pub struct Drawing {
    pub name: String,
    /// The name of an earlier sprite, which shows through wherever this one has a `.`.
    pub base: Option<String>,
    /// Each character is the key of an ink, or `.` for none.
    rows: Vec<String>,
}

fn read_drawings(path: &Path) -> Result<Vec<Drawing>> {
    let mut lines = read_lines(path)?;
    lines.retain(|line| !line.starts_with('#'));
    let mut drawings = Vec::new();
    for block in blocks(&lines, '[') {
        let heading = block[0].trim_matches(['[', ']']);
        let (name, base) = match heading.split_once(" on ") {
            Some((name, base)) => (name, Some(base.into())),
            None => (heading, None),
        };
        drawings.push(Drawing {
            name: name.into(),
            base,
            rows: block[1..].to_vec(),
        });
    }
    Ok(drawings)
}

pub fn read_classic_drawings() -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for path in files_in(Path::new("assets/sprites"), "txt")? {
        drawings.extend(read_drawings(&path)?);
    }
    Ok(drawings)
}

/// Returns the classic drawings, with those that a theme or a side of cell redraws replaced by its own.
pub fn drawings_for(classic: &[Drawing], theme: &str, side: usize) -> Result<Vec<Drawing>> {
    let mut drawings = classic.to_vec();
    let themed = redraw(&mut drawings, &format!("assets/themes/{theme}.txt"))?;
    if side == CLASSIC_SIDE {
        return Ok(drawings);
    }

    let resized = redraw(&mut drawings, &format!("assets/sizes/{side}/classic.txt"))?;
    let path = format!("assets/sizes/{side}/{theme}.txt");
    let themed_and_resized = redraw(&mut drawings, &path)?;
    // A sprite that is missing here would show as the classic one, and only at some sizes.
    for name in themed.iter().filter(|name| resized.contains(name)) {
        ensure!(themed_and_resized.contains(name), "{path} lacks {name}");
    }
    Ok(drawings)
}

/// Replaces drawings with those of the same names in a file, if that exists, and returns the names.
fn redraw(drawings: &mut [Drawing], path: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if !Path::new(path).exists() {
        return Ok(names);
    }
    for redrawn in read_drawings(Path::new(path))? {
        let drawing = drawings
            .iter_mut()
            .find(|drawing| drawing.name == redrawn.name)
            .with_context(|| format!("{path} has a sprite {} that classic lacks", redrawn.name))?;
        names.push(redrawn.name.clone());
        *drawing = redrawn;
    }
    Ok(names)
}

/// Turns a drawing into a picture. `earlier` has the pictures that can be its base, by name.
pub fn paint(
    drawing: &Drawing,
    inks: &[Ink],
    earlier: &HashMap<String, Picture>,
) -> Result<Picture> {
    let base = match &drawing.base {
        Some(name) => Some(earlier.get(name).context("its base must come before it")?),
        None => None,
    };
    if let Some(base) = base
        && drawing.rows.is_empty()
    {
        return Ok(base.clone());
    }
    let mut rows = Vec::new();
    for (y, keys) in drawing.rows.iter().enumerate() {
        let mut row = Vec::new();
        for (x, key) in keys.chars().enumerate() {
            let pixel = if key != '.' {
                let index = inks
                    .iter()
                    .position(|ink| ink.key == key)
                    .context("unknown ink")?;
                FIRST_INK + index as u8
            } else if let Some(base) = base {
                *base
                    .rows
                    .get(y)
                    .and_then(|row| row.get(x))
                    .context("it overhangs its base")?
            } else {
                TRANSPARENT
            };
            row.push(pixel);
        }
        rows.push(row);
    }
    Ok(Picture { rows })
}
