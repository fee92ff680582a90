//! A board as a list of its mines, as every binary format but EVF has it.

use super::ReadError;
use super::cursor::Cursor;
use crate::model::{Layout, Point, Spec};

/// How two bytes name a cell.
#[derive(Clone, Copy)]
pub enum Order {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

impl Order {
    fn point(self, pair: [u8; 2]) -> Option<Point> {
        let [first, second] = pair.map(usize::from);
        Some(match self {
            Self::ColumnRowFrom0 => Point::new(first, second),
            Self::ColumnRowFrom1 => Point::new(first.checked_sub(1)?, second.checked_sub(1)?),
            Self::RowColumnFrom1 => Point::new(second.checked_sub(1)?, first.checked_sub(1)?),
        })
    }
}

/// Reads a width, a height, a number of mines and the mines.
pub fn read_with_size(cursor: &mut Cursor, order: Order) -> Result<Layout, ReadError> {
    let [width, height] = cursor.enter("board").array()?;
    let spec = Spec::new(width.into(), height.into(), cursor.u16()?.into())?;
    read(cursor, spec, order)
}

pub fn read(cursor: &mut Cursor, spec: Spec, order: Order) -> Result<Layout, ReadError> {
    let grid = spec.grid();
    let pairs = cursor.enter("list of mines").pairs(spec.mines())?;
    let mut mines = vec![false; grid.cells()];
    for &pair in pairs {
        let point = order.point(pair).filter(|&point| grid.contains(point));
        let id = grid.id(point.ok_or(ReadError::Corrupt("a mine lies off the board"))?);
        if std::mem::replace(&mut mines[id], true) {
            return Err(ReadError::Corrupt("a mine is listed twice"));
        }
    }
    Ok(Layout::new(grid, mines)?)
}

/// The layout of a format that gives both a map of the mines and their number.
pub fn from_map(spec: Spec, mines: Vec<bool>) -> Result<Layout, ReadError> {
    let layout = Layout::new(spec.grid(), mines)
        .ok()
        .filter(|layout| layout.spec() == spec);
    layout.ok_or(ReadError::Corrupt(
        "the board does not hold as many mines as the head says",
    ))
}
