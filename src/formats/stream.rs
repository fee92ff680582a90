//! Reads positions that come one after another, from a file or a pipe.
//!
//! [`sheet`] finds the rows of each as a *sheet*, a rectangle of symbols, and [`position`] works out what those mean.

use super::encoding::{START_BYTES, decode_text, encoding_from_start};
use super::error::ReadError;
use super::reasons::NO_SECTION;
use super::sheet::{self, SheetReader, TextError, TextSheet, Wanted};
use super::source::{MAX_FILE_BYTES, too_large};
use super::{metasweeper, position};
use crate::model::View;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// A position that was found in a stream.
pub struct Found {
    pub view: View,
    /// The line of its header, counted from 1. It is 1 for a Metasweeper file.
    pub line: usize,
}

/// Calls `on_position` for each position as soon as its last row has come. It does not wait for more input, so a bot
/// can hold a pipe open. A position that cannot be read gives one error, and the reading goes on. A Metasweeper file
/// differs: it is read to the end of the input first.
///
/// The result is an error if the input fails or passes the size limit, or if `on_position` returns one.
pub fn stream_positions(
    input: impl Read,
    mut on_position: impl FnMut(Result<Found, ReadError>) -> io::Result<()>,
) -> io::Result<()> {
    // A pipe may go on for ever, so the size limit starts afresh after each position.
    let mut input = BufReader::new(without_utf16(input)?).take(MAX_FILE_BYTES);
    let mut reader = SheetReader::default();
    let mut bytes = Vec::new();
    while input.read_until(b'\n', &mut bytes)? > 0 {
        if input.limit() == 0 {
            return Err(too_large());
        }
        let text = decode_text(&bytes);
        // A Metasweeper file holds one position, and goes on to the end of the input.
        if metasweeper::is_board(&text) {
            input.read_to_end(&mut bytes)?;
            return on_position(from_metasweeper(&decode_text(&bytes)));
        }
        for line in sheet::lines(&text) {
            for sheet in reader.feed(line) {
                on_position(from_sheet(sheet))?;
                input.set_limit(MAX_FILE_BYTES);
            }
        }
        bytes.clear();
    }
    if let Err(error) = reader.finish(Wanted::Position) {
        on_position(Err(error.into()))?;
    }
    Ok(())
}

/// Turns UTF-16 into UTF-8 as it is read, so that a line ends at a newline byte. Any byte-order mark is dropped.
/// Input whose first bytes show no encoding passes unchanged.
fn without_utf16(mut input: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    input.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    let encoding = encoding_from_start(&start);
    let whole_input = io::Cursor::new(start).chain(input);
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .build(whole_input))
}

fn from_sheet(sheet: Result<TextSheet, TextError>) -> Result<Found, ReadError> {
    let sheet = sheet?;
    Ok(Found {
        view: position::view(&sheet)?,
        line: sheet.line,
    })
}

fn from_metasweeper(text: &str) -> Result<Found, ReadError> {
    let file = metasweeper::read(text)?;
    match file.view {
        Some(view) => Ok(Found { view, line: 1 }),
        None if file.layout.is_some() => Err(ReadError::Key(metasweeper::VIEW_HEADING)),
        None => Err(ReadError::Key(NO_SECTION)),
    }
}
