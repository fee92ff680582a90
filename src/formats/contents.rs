//! Tells what kind of file it is, and reads it.

use super::board::BOARD;
use super::position::POSITION;
use super::sheet::{self, TextError};
use super::source::{decode_text, read_file};
use crate::model::{Layout, View};
use std::path::Path;

pub enum Contents {
    Board(Layout),
    Position(View),
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Text(#[from] TextError),
}

pub fn read_contents(path: &Path) -> Result<Contents, ReadError> {
    let text = decode_text(&read_file(path)?);
    Ok(if is_position(&text) { Contents::Position(text.parse()?) } else { Contents::Board(text.parse()?) })
}

/// The first row decides, by which kind of cell it has more of. Titles are passed over.
fn is_position(text: &str) -> bool {
    let lines = || sheet::lines(text).filter_map(sheet::content).filter(|line| !line.is_empty());
    let after_header = lines().skip_while(|line| sheet::header(line).is_none()).nth(1);
    let row = after_header.or_else(|| lines().next()).unwrap_or("").to_ascii_uppercase();
    let count = |cells: &str| row.chars().filter(|&character| cells.contains(character)).count();
    count(POSITION.cells) > count(BOARD.cells)
}
