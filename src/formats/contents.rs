//! Tells what kind of file it is, and reads it.

use super::board::BOARD;
use super::position::POSITION;
use super::sheet::Dialect;
use super::source::{MAX_FILE_BYTES, decode_text, read_file, sniff_encoding, too_large};
use super::{Format, ReadError, avf, evf, mbf, mvf, rawvf, rmv, sheet};
use crate::model::{Layout, Replay, View};
use std::path::Path;

pub enum Contents {
    /// With the format that it was found in.
    Board(Layout, Format),
    Position(View),
    Replay(Replay),
}

/// Reads a file by its extension, or by its content where the extension does not tell.
pub fn read_contents(path: &Path) -> Result<Contents, ReadError> {
    parse(&read_file(path)?, Format::of_path(path).unwrap_or(Format::Text))
}

impl Replay {
    /// Reads the content of a replay file. With [`Format::Text`], the content tells the format.
    pub fn from_bytes(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(too_large().into());
        }
        match parse(bytes, format)? {
            Contents::Replay(replay) => Ok(replay),
            Contents::Board(..) => Err(ReadError::NoReplay("board")),
            Contents::Position(_) => Err(ReadError::NoReplay("position")),
        }
    }
}

pub(super) fn parse(bytes: &[u8], format: Format) -> Result<Contents, ReadError> {
    match format {
        Format::Avf => avf::read(bytes).map(Contents::Replay),
        Format::Rmv => rmv::read(bytes).map(Contents::Replay),
        Format::Evf => evf::read(bytes).map(Contents::Replay),
        Format::Mvf => mvf::read(bytes).map(Contents::Replay),
        Format::Rawvf => rawvf::read(bytes).map(Contents::Replay),
        Format::Mbf => mbf::read(bytes).map(|layout| Contents::Board(layout, format)),
        Format::Text => recognise(bytes),
    }
}

fn recognise(bytes: &[u8]) -> Result<Contents, ReadError> {
    // These have no signature, but so much must agree in them that nothing else reads as one.
    let unsigned = [Format::Avf, Format::Evf, Format::Mbf];
    if let Some(contents) = unsigned.into_iter().find_map(|format| parse(bytes, format).ok()) {
        Ok(contents)
    } else if bytes.starts_with(rmv::SIGNATURE) {
        parse(bytes, Format::Rmv)
    } else if bytes.starts_with(mvf::SIGNATURE) {
        parse(bytes, Format::Mvf)
    } else if rawvf::is_rawvf(bytes) {
        parse(bytes, Format::Rawvf)
    } else if is_binary(bytes) {
        Err(ReadError::Unrecognised)
    } else {
        let text = decode_text(bytes);
        Ok(if is_position(&text) {
            Contents::Position(text.parse()?)
        } else {
            Contents::Board(text.parse()?, Format::Text)
        })
    }
}

/// Text has zero bytes only as UTF-16, and then never a whole character of them.
fn is_binary(bytes: &[u8]) -> bool {
    match sniff_encoding(bytes) {
        Some(_) => bytes.as_chunks().0.contains(&[0, 0]),
        None => bytes.contains(&0),
    }
}

/// The row below the header decides, by which kind of cell it has more of. With no header, the first
/// lines do so together, as any one of them may be a title.
fn is_position(text: &str) -> bool {
    const FIRST_LINES: usize = 100;
    let filled = sheet::lines(text).filter(|line| !line.is_empty()).filter_map(sheet::content);
    let lines: Vec<_> = filled.filter(|line| !line.is_empty()).take(FIRST_LINES).collect();
    let header = lines.iter().position(|line| sheet::header(line).is_some());
    let rows = header.and_then(|at| lines.get(at + 1..at + 2)).unwrap_or(&lines);
    let count = |dialect: &Dialect| rows.iter().map(|row| dialect.cells_in(row)).sum::<usize>();
    count(&POSITION) > count(&BOARD)
}
