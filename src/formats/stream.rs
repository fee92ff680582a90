//! Positions that come one after another, from a file or a pipe.

use super::sheet::{self, SheetReader, TextError};
use super::source::{MAX_FILE_BYTES, decode_text, sniff_encoding, too_large};
use super::{ReadError, metasweeper, position};
use crate::model::View;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// A position, and the line of its header.
pub struct Found {
    pub view: View,
    pub line: usize,
}

/// Calls `each` with a position as soon as its last row has come, without waiting for more, so that a bot
/// can hold a pipe open. A position that cannot be read gives one error, and the reading goes on.
pub fn stream_positions(
    mut input: impl Read,
    mut each: impl FnMut(Result<Found, ReadError>) -> io::Result<()>,
) -> io::Result<()> {
    let mut start = Vec::new();
    input.by_ref().take(3).read_to_end(&mut start)?;
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(sniff_encoding(&start))
        .build(start.chain(input));
    // A pipe may go on for ever, so the size limit holds for each position.
    let mut input = BufReader::new(decoded).take(MAX_FILE_BYTES);
    let mut reader = SheetReader::default();
    let mut bytes = Vec::new();
    while input.read_until(b'\n', &mut bytes)? > 0 {
        if input.limit() == 0 {
            return Err(too_large());
        }
        let text = decode_text(&bytes);
        if metasweeper::is_board(&text) {
            input.read_to_end(&mut bytes)?;
            return each(from_metasweeper(&decode_text(&bytes)));
        }
        for line in sheet::lines(&text) {
            for sheet in reader.feed(line) {
                each(
                    sheet
                        .and_then(|sheet| from_sheet(&sheet))
                        .map_err(ReadError::from),
                )?;
                input.set_limit(MAX_FILE_BYTES);
            }
        }
        bytes.clear();
    }
    match reader.finish("position") {
        Some(error) => each(Err(error.into())),
        None => Ok(()),
    }
}

fn from_sheet(sheet: &sheet::Sheet) -> Result<Found, TextError> {
    Ok(Found {
        view: position::view(sheet)?,
        line: sheet.line,
    })
}

fn from_metasweeper(text: &str) -> Result<Found, ReadError> {
    let view = metasweeper::read(text)?
        .view
        .ok_or(ReadError::Key("[view]"))?;
    Ok(Found { view, line: 1 })
}
