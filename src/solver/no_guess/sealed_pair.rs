//! Spots the commonest forced guess on classic squares without solving anything, so that such a layout need not be
//! played.
//!
//! In this picture the edge of the board is on the left, `*` is a mine, and just one of `a` and `b` is a mine:
//!
//! ```text
//! | . . *
//! | a b *
//! | . . *
//! ```
//!
//! Every safe cell that touches one of the two touches the other too. So the mine could change places with the safe
//! cell and no other number would change, and no deduction can tell the two layouts apart. The two cells are a
//! *sealed pair*. Away from the edge such a pair needs six mines round it, which is too rare to look for.

use crate::model::{Layout, Point};

/// Whether the layout has such a pair at an end of a row or a column, and lying along that line. A pair that holds the
/// first click's cell does not count. It is false on any tiling but the classic, whose layouts are simply played.
pub fn has_sealed_pair(layout: &Layout, click: Point) -> bool {
    if !layout.spec().tiling().is_classic() {
        return false;
    }
    let width = layout.spec().width();
    let height = layout.spec().height();
    let rows = ClassicLines {
        layout,
        count: height,
        length: width,
        cell_at: |row, place| Point::new(place, row),
    };
    let columns = ClassicLines {
        layout,
        count: width,
        length: height,
        cell_at: Point::new,
    };
    rows.have_a_sealed_end(click) || columns.have_a_sealed_end(click)
}

/// The rows of a layout of classic squares, or its columns.
struct ClassicLines<'l, CellAt> {
    layout: &'l Layout,
    count: usize,
    length: usize,
    /// Gives the cell from the number of its line and its place along that line.
    cell_at: CellAt,
}

impl<CellAt: Fn(usize, usize) -> Point> ClassicLines<'_, CellAt> {
    fn have_a_sealed_end(&self, click: Point) -> bool {
        if self.length < 2 {
            return false;
        }
        let last_pair = self.length - 2;
        (0..self.count)
            .any(|line| self.is_sealed(line, 0, click) || self.is_sealed(line, last_pair, click))
    }

    /// Whether the cells at `place` and `place + 1` of a line are a sealed pair.
    fn is_sealed(&self, line: usize, place: usize, click: Point) -> bool {
        let is_closed_before = place == 0 || self.is_wall_of_mines(line, place - 1);
        if !is_closed_before {
            return false;
        }
        let is_closed_after = place + 2 == self.length || self.is_wall_of_mines(line, place + 2);
        if !is_closed_after {
            return false;
        }
        let pair = [(self.cell_at)(line, place), (self.cell_at)(line, place + 1)];
        let has_one_mine = self.layout.is_mine(pair[0]) != self.layout.is_mine(pair[1]);
        has_one_mine && !pair.contains(&click)
    }

    /// Whether this line and those on either side of it all have a mine at `place`.
    fn is_wall_of_mines(&self, line: usize, place: usize) -> bool {
        let mut lines = line.saturating_sub(1)..self.count.min(line + 2);
        lines.all(|line| self.layout.is_mine((self.cell_at)(line, place)))
    }
}
