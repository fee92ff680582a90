//! Spots the commonest forced guess without solving anything.

use crate::model::{Layout, Point};

/// Whether a mine and the safe cell beside it could change places and alter no other safe cell's
/// number. No deduction can tell those two layouts apart, unless the first click does.
pub fn has_sealed_pair(layout: &Layout, click: Point) -> bool {
    let (width, height) = (layout.spec().width(), layout.spec().height());
    // Within a board such a pair needs six mines round it, and is too rare to look for.
    let along_x = |x, y| is_sealed(layout, click, (x, y), (width, height), Point::new);
    let along_y = |y, x| {
        is_sealed(layout, click, (y, x), (height, width), |y, x| {
            Point::new(x, y)
        })
    };
    (width > 1 && (0..height).any(|y| along_x(0, y) || along_x(width - 2, y)))
        || (height > 1 && (0..width).any(|x| along_y(0, x) || along_y(height - 2, x)))
}

/// Tests the cells at `along` and `along + 1` of one line, which `point` makes a row or a column.
fn is_sealed(
    layout: &Layout,
    click: Point,
    (along, line): (usize, usize),
    (length, lines): (usize, usize),
    point: impl Fn(usize, usize) -> Point,
) -> bool {
    let (first, second) = (point(along, line), point(along + 1, line));
    let is_blind = |end: usize| {
        end >= length
            || (line.saturating_sub(1)..lines.min(line + 2))
                .all(|line| layout.is_mine(point(end, line)))
    };
    is_blind(along.wrapping_sub(1))
        && is_blind(along + 2)
        && layout.is_mine(first) != layout.is_mine(second)
        && ![first, second].contains(&click)
}
