//! Reads MBF and ABF, two names for one format that holds only a board.
//!
//! | Field | Type |
//! | --- | --- |
//! | width, height | `u8`, `u8` |
//! | number of mines | `u16` |
//! | for each mine: column and row, from 0 | `u8`, `u8` |
//!
//! So the bytes `3 1 0 1 1 0` are a board of 3x1 with one mine, in the middle.

use super::cursor::Cursor;
use super::error::ReadError;
use super::mine_list::{self, Coordinates};
use super::reasons::FileDamage;
use crate::model::Layout;

/// How many bytes come before the list of mines.
pub const HEAD_BYTES: usize = 4;

pub fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let layout = mine_list::read_with_size(&mut cursor, Coordinates::ColumnRowFrom0)?;
    if !cursor.is_at_end() {
        return Err(FileDamage::BytesAfterMines.into());
    }
    Ok(layout)
}
