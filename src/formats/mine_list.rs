//! Builds a board from the mines that a file lists or maps, and checks that they make sense.

use super::cursor::Cursor;
use super::error::ReadError;
use super::reasons::{FileDamage, FilePart};
use crate::model::{Layout, Point, Spec};

/// How the two bytes for a mine name its cell: which comes first, and whether they count from 0 or from 1.
#[derive(Clone, Copy)]
pub enum Coordinates {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

impl Coordinates {
    /// Returns `None` if a byte is 0 where counting starts from 1.
    fn point(self, pair: [u8; 2]) -> Option<Point> {
        let [first, second] = pair.map(usize::from);
        Some(match self {
            Self::ColumnRowFrom0 => Point::new(first, second),
            Self::ColumnRowFrom1 => Point::new(first.checked_sub(1)?, second.checked_sub(1)?),
            Self::RowColumnFrom1 => Point::new(second.checked_sub(1)?, first.checked_sub(1)?),
        })
    }
}

/// Reads a `u8` width, a `u8` height and a `u16` number of mines, and then the list of those mines.
pub fn read_with_size(cursor: &mut Cursor, coordinates: Coordinates) -> Result<Layout, ReadError> {
    cursor.enter(FilePart::Board);
    let width = cursor.u8()?;
    let height = cursor.u8()?;
    let mines = cursor.u16()?;
    let spec = Spec::new(width.into(), height.into(), mines.into())?;
    read(cursor, spec, coordinates)
}

/// Reads two bytes for each mine that `spec` has.
pub fn read(
    cursor: &mut Cursor,
    spec: Spec,
    coordinates: Coordinates,
) -> Result<Layout, ReadError> {
    let grid = spec.grid();
    cursor.enter(FilePart::MineList);
    let pairs = cursor.pairs(spec.mines())?;
    let mut is_mine = vec![false; grid.cells()];
    for &pair in pairs {
        let id = match coordinates.point(pair) {
            Some(point) if grid.contains(point) => grid.id(point),
            _ => return Err(FileDamage::MineOffBoard.into()),
        };
        if is_mine[id] {
            return Err(FileDamage::MineListedTwice.into());
        }
        is_mine[id] = true;
    }
    Ok(Layout::new(grid, is_mine)?)
}

/// Builds the board of a file that says of each cell whether it is a mine, and also states how many mines there are.
pub fn from_map(spec: Spec, is_mine: Vec<bool>) -> Result<Layout, ReadError> {
    match Layout::new(spec.grid(), is_mine) {
        Ok(layout) if layout.spec() == spec => Ok(layout),
        _ => Err(FileDamage::WrongMineCount.into()),
    }
}
