//! Writes MBF. Its reader, [`crate::formats::mbf`], has the layout.

use super::error::WriteError;
use super::header::{ByteSize, require_classic};
use crate::model::Layout;

pub fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    require_classic(layout.spec(), "MBF")?;
    let size = ByteSize::of(layout.spec(), "MBF")?;
    let mut bytes = vec![size.width, size.height];
    bytes.extend(size.mines.to_be_bytes());
    for (id, &is_mine) in layout.mines().iter().enumerate() {
        if is_mine {
            let cell = layout.grid().point(id);
            bytes.extend([cell.x as u8, cell.y as u8]);
        }
    }
    Ok(bytes)
}
