//! Lists the cells that show in the field. Each comes once, although a board that wraps may show it several times.

use crate::model::Point;
use crate::ui::{Rect, Size};
use std::ops::Range;

/// Some columns or rows that lie side by side in the field. They may run over the board's edge, and on from its start.
#[derive(Clone)]
struct Stretch {
    /// How many there are from column or row 0, because the stretch has run over the edge.
    wrapped: usize,
    rest: Range<usize>,
}

impl Stretch {
    /// Takes `count` columns or rows from `first`, of a board that has `length` of them.
    fn new(first: i32, count: i32, length: i32) -> Self {
        let start = first.rem_euclid(length);
        let end = start + count.min(length);
        Self {
            wrapped: (end - length).max(0) as usize,
            rest: start as usize..end.min(length) as usize,
        }
    }

    fn len(&self) -> usize {
        self.wrapped + self.rest.len()
    }

    fn nth(&self, index: usize) -> usize {
        match index.checked_sub(self.wrapped) {
            Some(into_rest) => self.rest.start + into_rest,
            None => index,
        }
    }

    fn index_of(&self, column_or_row: usize) -> usize {
        match column_or_row.checked_sub(self.rest.start) {
            Some(into_rest) => self.wrapped + into_rest,
            None => column_or_row,
        }
    }
}

/// The cells that show, in reading order.
#[derive(Clone)]
pub struct VisibleCells {
    columns: Stretch,
    rows: Stretch,
    next: usize,
}

impl VisibleCells {
    /// Takes a `block` of columns and rows, which may run over the edges of a `board` of so many.
    pub(super) fn new(block: Rect, board: Size) -> Self {
        Self {
            columns: Stretch::new(block.x, block.w, board.w),
            rows: Stretch::new(block.y, block.h, board.h),
            next: 0,
        }
    }

    /// Returns how many cells come before one, which must be among them.
    pub fn index_of(&self, cell: Point) -> usize {
        self.rows.index_of(cell.y) * self.columns.len() + self.columns.index_of(cell.x)
    }
}

impl Iterator for VisibleCells {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let width = self.columns.len();
        let index = self.next;
        if index == width * self.rows.len() {
            return None;
        }
        self.next += 1;
        Some(Point::new(
            self.columns.nth(index % width),
            self.rows.nth(index / width),
        ))
    }
}
