//! Writes MBF: the size, then the column and row of each mine.

use super::error::WriteError;
use super::header::byte_sides;
use crate::model::Layout;

pub fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let grid = layout.grid();
    let mut bytes = byte_sides(layout.spec(), "MBF")?.to_vec();
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    let mines = (0..grid.cells())
        .filter(|&id| layout.mines()[id])
        .map(|id| grid.point(id));
    bytes.extend(mines.flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(bytes)
}
