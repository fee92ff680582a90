//! Reads the text files that hold the art.

use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// Reads the lines of a file, without the blank ones and the comments at its top. Further down, a
/// line that starts with `#` may be a row of a letter.
pub fn read_lines(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .skip_while(|line| line.starts_with('#'));
    Ok(lines.map(String::from).collect())
}

/// Splits lines into blocks, each of which starts at a line that starts with `marker`.
pub fn blocks(lines: &[String], marker: char) -> impl Iterator<Item = &[String]> {
    lines.chunk_by(move |_, next| !next.starts_with(marker))
}

/// Turns `face_smile` into `FaceSmile`.
pub fn camel_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}
