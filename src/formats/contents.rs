//! Tells what kind of file it is, and reads it.

use super::board::BOARD;
use super::position::POSITION;
use super::sheet::Dialect;
use super::source::{MAX_FILE_BYTES, decode_text, read_file, sniff_encoding, too_large};
use super::write::{WriteError, write_replay};
use super::{Format, ReadError, avf, evf, evfs, link, mbf, metasweeper, mvf, rawvf, rmv, sheet};
use crate::model::{Layout, Replay, View};
use std::path::Path;

pub enum Contents {
    /// With the format that it was found in.
    Board(Layout, Format),
    Position(View),
    Replay(Box<Replay>),
    Set(evfs::Set),
}

/// Reads a file by its extension, or by its content where the extension does not tell.
pub fn read_contents(path: &Path) -> Result<Contents, ReadError> {
    // A link, or a board in hex, may stand where a file's name would.
    if let Some(board) = path.to_str().filter(|_| !path.exists()).and_then(link::read) {
        return board.map(|layout| Contents::Board(layout, Format::Text));
    }
    parse(&read_file(path)?, Format::of_path(path).unwrap_or(Format::Text))
}

/// Reads what was pasted.
pub fn read_text(text: &str) -> Result<Contents, ReadError> {
    if text.len() as u64 > MAX_FILE_BYTES { Err(too_large().into()) } else { recognise(text.as_bytes()) }
}

impl Replay {
    /// The content of a file: the game as [`Format::Evf`] or [`Format::Rawvf`], or its board alone as
    /// [`Format::Mbf`] or [`Format::Text`].
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        write_replay(self, format)
    }

    /// Reads the content of a replay file. With [`Format::Text`], the content tells the format.
    pub fn from_bytes(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(too_large().into());
        }
        match parse(bytes, format)? {
            Contents::Replay(replay) => Ok(*replay),
            Contents::Set(set) if set.len() == 1 => set.games().next().expect("it has one"),
            // Each is read, so that a fault in it is the one that is named.
            Contents::Set(set) => {
                set.games().try_for_each(|game| game.map(drop)).and(Err(ReadError::NoReplay("set of games")))
            }
            Contents::Board(..) => Err(ReadError::NoReplay("board")),
            Contents::Position(_) => Err(ReadError::NoReplay("position")),
        }
    }
}

pub(super) fn parse(bytes: &[u8], format: Format) -> Result<Contents, ReadError> {
    match format {
        Format::Avf => avf::read(bytes).map(Box::new).map(Contents::Replay),
        Format::Rmv => rmv::read(bytes).map(Box::new).map(Contents::Replay),
        Format::Evf => evf::read(bytes).map(Box::new).map(Contents::Replay),
        Format::Mvf => mvf::read(bytes).map(Box::new).map(Contents::Replay),
        Format::Rawvf => rawvf::read(bytes).map(Box::new).map(Contents::Replay),
        Format::Mbf => mbf::read(bytes).map(|layout| Contents::Board(layout, format)),
        Format::Evfs => evfs::read(bytes).map(Contents::Set),
        Format::Text => recognise(bytes),
    }
}

fn recognise(bytes: &[u8]) -> Result<Contents, ReadError> {
    // These have no signature, but so much must agree in them that nothing else reads as one.
    let unsigned = [Format::Avf, Format::Evf, Format::Mbf];
    if let Some(contents) = unsigned.into_iter().find_map(|format| parse(bytes, format).ok()) {
        Ok(contents)
    } else if let Some(set) = evfs::read(bytes).ok().filter(|set| set.games().any(|game| game.is_ok())) {
        Ok(Contents::Set(set))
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
        if metasweeper::is_board(&text) {
            let metasweeper::Board { layout, view } = metasweeper::read(&text)?;
            return Ok(layout
                .map(|layout| Contents::Board(layout, Format::Text))
                .or(view.map(Contents::Position))
                .expect("it has one"));
        } else if let Some(board) = link::read(&text) {
            return board.map(|layout| Contents::Board(layout, Format::Text));
        }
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
