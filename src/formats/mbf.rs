//! Reads MBF and ABF, which are one layout: a size and a list of mines.

use super::ReadError;
use super::cursor::Cursor;
use super::mine_list::{self, Order};
use crate::model::Layout;

pub fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let layout = mine_list::read_with_size(&mut cursor, Order::ColumnRowFrom0)?;
    if cursor.rest().is_empty() {
        Ok(layout)
    } else {
        Err(ReadError::Corrupt("bytes follow the last mine"))
    }
}
