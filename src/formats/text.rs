//! Reads a text that may hold either a board or a position, and decides which it is.
//!
//! A *sheet* is the rectangle of symbols that [`sheet`] finds in a text. Its *header* is a line such as `30x16x99`.

use super::contents::Contents;
use super::error::ReadError;
use super::format::Format;
use super::reasons::NO_SECTION;
use super::sheet::symbols::{Family, OWN_BOARD, OWN_POSITION, family};
use super::sheet::{self, TextError, TextFault, TextSheet, Wanted};
use super::{board, link, metasweeper, position};
use crate::model::Layout;

pub fn read(text: &str) -> Result<Contents, ReadError> {
    if metasweeper::is_board(text) {
        return read_metasweeper(text);
    }
    match link::read(text) {
        Ok(Some(layout)) => Ok(board_contents(layout)),
        Ok(None) => Ok(read_rows(text)?),
        // Narrow rows can pass for hex, and rows with an x for a game ID. So the text may be rows after all.
        Err(link_error) => read_rows(text).map_err(|_| link_error),
    }
}

fn board_contents(layout: Layout) -> Contents {
    Contents::Board(layout, Format::Text)
}

/// A file that has both the mines and what the player sees is opened as a board.
fn read_metasweeper(text: &str) -> Result<Contents, ReadError> {
    let file = metasweeper::read(text)?;
    if let Some(layout) = file.layout {
        Ok(board_contents(layout))
    } else if let Some(view) = file.view {
        Ok(Contents::Position(view))
    } else {
        Err(ReadError::Key(NO_SECTION))
    }
}

fn read_rows(text: &str) -> Result<Contents, TextError> {
    let error_with_header = match read_with_header(text) {
        Ok(contents) => return Ok(contents),
        Err(error) => error,
    };
    // Only a board can do without a header, as a position does not show how many mines there are.
    match board::read_without_header(text, error_with_header) {
        Ok(layout) => Ok(board_contents(layout)),
        Err(error) => Err(blame_missing_header(error)),
    }
}

/// Rows in this game's own symbols for a board or a position are read as that. Any others are tried as a board first,
/// which must show every mine, and then as a position.
fn read_with_header(text: &str) -> Result<Contents, TextError> {
    let sheet = sheet::read_headed(text, Wanted::BoardOrPosition)?;
    if sheet.uses_only(OWN_BOARD) {
        return board::layout(&sheet).map(board_contents);
    }
    // Zeros and ones are symbols of our own positions, but many programs write a board with them.
    let is_zeros_and_ones = sheet.uses('1') && sheet.uses_only("01");
    if sheet.uses_only(OWN_POSITION) && !is_zeros_and_ones {
        return position::view(&sheet).map(Contents::Position);
    }
    let board_error = match board::layout(&sheet) {
        Ok(layout) => return Ok(board_contents(layout)),
        Err(error) => error,
    };
    match position::view(&sheet) {
        Ok(view) => Ok(Contents::Position(view)),
        Err(position_error) if is_meant_as_position(&sheet, &board_error) => Err(position_error),
        Err(_) => Err(board_error),
    }
}

/// Guesses what the writer meant by a sheet that is neither a board nor a position, so that the error is of use.
fn is_meant_as_position(sheet: &TextSheet, board_error: &TextError) -> bool {
    let has_hidden_cell = sheet
        .alphabet
        .iter()
        .any(|&symbol| family(symbol) == Some(Family::Hidden));
    // A board's numbers are checked only once its mines are found to be as many as the header says.
    let shows_every_mine = matches!(board_error.fault(), TextFault::WrongNumber { .. });
    has_hidden_cell || (sheet.has_numbers() && !shows_every_mine)
}

/// Rows with covered cells are no mistyped board. They are a position that lacks its header, so the error says that.
fn blame_missing_header(error: TextError) -> TextError {
    if let TextFault::Character { found, .. } = *error.fault()
        && matches!(found, 'H' | 'h' | '?')
    {
        return TextFault::PositionWithoutHeader(found).at(error.line());
    }
    error
}
