//! A position as text: `0` to `8` is an open cell, `H` a hidden one and `F` a flagged one.
//! Other programs write `M` for a flag, and `m` or `?` for a mine that the player could not see.

use super::sheet::{self, Dialect, Sheet, SheetReader, TextError};
use super::source::{MAX_FILE_BYTES, sniff_encoding, too_large};
use super::{ReadError, metasweeper};
use crate::model::{Tile, View};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

pub const POSITION: Dialect = Dialect {
    noun: "position",
    cells: "012345678HFM?",
    help: "0 to 8 for an open cell, H for a hidden one and F for a flag",
    needs_header: true,
    has_remarks: true,
};

fn view(sheet: &Sheet) -> View {
    let tile = |&cell: &u8| match cell {
        b'0'..=b'8' => Tile::Open(cell - b'0'),
        b'F' | b'f' | b'M' => Tile::Flagged,
        _ => Tile::Covered,
    };
    View::new(sheet.header.expect("a position needs a header"), sheet.cells.iter().map(tile).collect())
}

impl FromStr for View {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        sheet::read_one(text, &POSITION).map(|sheet| view(&sheet))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |tile: &Tile| match *tile {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flagged => 'F',
            _ => 'H',
        };
        sheet::write(f, self.spec(), self.tiles().iter().map(letter))
    }
}

/// Calls `each` with a position and the line of its header as soon as its last row has come, without
/// waiting for more, so that a bot can hold a pipe open.
pub fn stream_positions<E>(
    mut input: impl Read,
    mut each: impl FnMut(View, usize) -> Result<(), E>,
) -> Result<(), E>
where
    E: From<io::Error> + From<TextError> + From<ReadError>,
{
    let mut start = Vec::new();
    input.by_ref().take(3).read_to_end(&mut start)?;
    let decoded = DecodeReaderBytesBuilder::new().encoding(sniff_encoding(&start)).build(start.chain(input));
    // A pipe may go on for ever, so the size limit holds for each position.
    let mut input = BufReader::new(decoded).take(MAX_FILE_BYTES);
    let mut reader = SheetReader::new(&POSITION);
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        if input.limit() == 0 {
            return Err(too_large().into());
        }
        if metasweeper::is_board(&String::from_utf8_lossy(&line)) {
            input.read_to_end(&mut line)?;
            let view = metasweeper::read(&String::from_utf8_lossy(&line))?.view;
            return each(view.ok_or(ReadError::Key("[view]"))?, 1);
        }
        for text in sheet::lines(&String::from_utf8_lossy(&line)) {
            if let Some(sheet) = reader.feed(text)? {
                each(view(&sheet), sheet.line)?;
                input.set_limit(MAX_FILE_BYTES);
            }
        }
        line.clear();
    }
    reader.finish()?;
    Ok(())
}
