//! Tells what kind of file it is, and reads it.

use super::sheet::symbols::{Family, OWN_BOARD, OWN_POSITION, family};
use super::sheet::{Fault, Sheet, TextError};
use super::source::{MAX_FILE_BYTES, decode_text, read_file, sniff_encoding, too_large};
use super::write::{WriteError, write_replay};
use super::{
    Format, ReadError, avf, board, evf, evfs, link, mbf, metasweeper, mvf, position, rawvf, rmv,
    sheet,
};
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
    if let Some(board) = path
        .to_str()
        .filter(|_| !path.exists())
        .and_then(link::read)
    {
        return board.map(|layout| Contents::Board(layout, Format::Text));
    }
    parse(
        &read_file(path)?,
        Format::of_path(path).unwrap_or(Format::Text),
    )
}

/// Reads what was pasted.
pub fn read_text(text: &str) -> Result<Contents, ReadError> {
    if text.len() as u64 > MAX_FILE_BYTES {
        Err(too_large().into())
    } else {
        recognise(text.as_bytes())
    }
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
            Contents::Set(set) => set
                .games()
                .try_for_each(|game| game.map(drop))
                .and(Err(ReadError::NoReplay("set of games"))),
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
    if let Some(contents) = unsigned
        .into_iter()
        .find_map(|format| parse(bytes, format).ok())
    {
        Ok(contents)
    } else if let Some(set) = evfs::read(bytes)
        .ok()
        .filter(|set| set.games().any(|game| game.is_ok()))
    {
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
        recognise_text(&decode_text(bytes))
    }
}

fn recognise_text(text: &str) -> Result<Contents, ReadError> {
    if metasweeper::is_board(text) {
        let metasweeper::Board { layout, view } = metasweeper::read(text)?;
        return Ok(layout
            .map(text_board)
            .or(view.map(Contents::Position))
            .expect("it has one"));
    }
    match link::read(text) {
        Some(Ok(layout)) => Ok(text_board(layout)),
        // Narrow rows can pass for hex, and rows with an x for a game ID.
        Some(Err(error)) => read_rows(text).map_err(|_| error),
        None => Ok(read_rows(text)?),
    }
}

fn text_board(layout: Layout) -> Contents {
    Contents::Board(layout, Format::Text)
}

fn read_rows(text: &str) -> Result<Contents, TextError> {
    let with_header =
        sheet::read_headed(text, "board or position").and_then(|sheet| board_or_position(&sheet));
    with_header.or_else(|error| {
        board::without_header(text, error)
            .map(text_board)
            .map_err(name_missing_header)
    })
}

/// A sheet that shows every mine is a board. Any other is a position.
fn board_or_position(sheet: &Sheet) -> Result<Contents, TextError> {
    if sheet.uses_only(OWN_BOARD) {
        return board::layout(sheet).map(text_board);
    }
    // Zeros and ones alone are a board, where they hold the header's mines.
    let is_own_position =
        sheet.uses_only(OWN_POSITION) && !(sheet.uses('1') && sheet.uses_only("01"));
    if is_own_position {
        return position::view(sheet).map(Contents::Position);
    }
    let board_error = match board::layout(sheet) {
        Ok(layout) => return Ok(text_board(layout)),
        Err(error) => error,
    };
    position::view(sheet)
        .map(Contents::Position)
        .map_err(|position_error| {
            let has_hidden_cell = sheet
                .alphabet
                .iter()
                .any(|&symbol| family(symbol) == Some(Family::Hidden));
            let has_every_mine = matches!(board_error.fault(), Fault::WrongNumber { .. });
            let is_meant_as_position = has_hidden_cell || (sheet.has_numbers() && !has_every_mine);
            if is_meant_as_position {
                position_error
            } else {
                board_error
            }
        })
}

/// Rows with covered cells are no mistyped board, but a position that lacks its header.
fn name_missing_header(error: TextError) -> TextError {
    match *error.fault() {
        Fault::Character { found, .. } if matches!(found, 'H' | 'h' | '?') => {
            Fault::PositionWithoutHeader(found).at(error.line())
        }
        _ => error,
    }
}

/// Text has zero bytes only as UTF-16, and then never a whole character of them.
fn is_binary(bytes: &[u8]) -> bool {
    match sniff_encoding(bytes) {
        Some(_) => bytes.as_chunks().0.contains(&[0, 0]),
        None => bytes.contains(&0),
    }
}
