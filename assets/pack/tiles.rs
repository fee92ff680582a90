//! Takes the picture of a cell apart, so that the game can put it together again at another size.
//!
//! A cell is a *ground*, such as a bevelled plate or a floor with its grid lines, and perhaps a *figure* on that, such
//! as a number or a flag.

use super::atlas::{Patch, Picture};

/// These sprites are grounds, unless a theme lays one over another. All that are laid over them are cells too.
pub const GROUNDS: [&str; 4] = ["plate", "covered", "open", "blast"];

/// Makes a ground half as large again, with edges that are as thick as before. A cell that is any larger than that is
/// drawn from the next set or the next multiple.
pub fn widened(ground: &Picture) -> Picture {
    let rows: Vec<_> = ground.rows.iter().map(|row| lengthened(row)).collect();
    Picture {
        rows: lengthened(&rows),
    }
}

/// Repeats the two items in the middle. Repeating only one would smear a dither or a dotted line.
fn lengthened<T: Clone>(items: &[T]) -> Vec<T> {
    let (first_half, second_half) = items.split_at(items.len() / 2);
    let added = second_half[..2].iter().cycle().take(items.len() / 2);
    first_half
        .iter()
        .chain(added)
        .chain(second_half)
        .cloned()
        .collect()
}

/// Returns the smallest piece of a cell that holds all the pixels in which it differs from its ground, if any do.
/// `whole` says where the cell is in the atlas.
pub fn figure(cell: &Picture, ground: &Picture, whole: Patch) -> Option<Patch> {
    let differs = |x: usize, y: usize| cell.rows[y][x] != ground.rows[y][x];
    let column_differs = |&x: &usize| (0..whole.height).any(|y| differs(x, y));
    let row_differs = |&y: &usize| (0..whole.width).any(|x| differs(x, y));
    let left = (0..whole.width).find(column_differs)?;
    let right = (0..whole.width).rfind(column_differs)?;
    let top = (0..whole.height).find(row_differs)?;
    let bottom = (0..whole.height).rfind(row_differs)?;
    Some(Patch {
        left: whole.left + left,
        top: whole.top + top,
        width: right - left + 1,
        height: bottom - top + 1,
        opaque: whole.opaque,
    })
}
