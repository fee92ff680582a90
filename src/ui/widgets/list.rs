//! A list or a table. It holds only the rows that show, so that its length costs nothing.

use crate::keys::Key;
use crate::ui::{Change, Font, Ink, Painter, Pos, Rect, Size, Sprite};

/// Tall enough for any script.
pub const ROW_HEIGHT: i32 = 16;
const HEADING_HEIGHT: i32 = 17;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub heading: &'static str,
    /// The last column takes what is left.
    pub width: i32,
    pub is_numeric: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub icon: Option<Sprite>,
    pub cells: Vec<String>,
    pub selected: bool,
}

/// Where the player is in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub top: usize,
    pub cursor: usize,
}

impl Position {
    /// Follows a change in a list of which `shown` rows show.
    pub fn follow(&mut self, change: &Change, shown: usize) {
        match *change {
            Change::Scrolled(top) => self.top = top as usize,
            Change::Selected(cursor, _) => {
                *self = Self {
                    top: self
                        .top
                        .clamp((cursor + 1).saturating_sub(shown.max(1)), cursor),
                    cursor,
                };
            }
            _ => {}
        }
    }

    pub fn within(self, total: usize, shown: usize) -> Self {
        Self {
            top: self.top.min(total.saturating_sub(shown)),
            cursor: self.cursor.min(total.saturating_sub(1)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// A plain list has none.
    pub columns: Vec<Column>,
    /// The column that orders it, and whether downwards.
    pub sorted: Option<(usize, bool)>,
    pub total: usize,
    pub position: Position,
    /// From the top one that shows.
    pub rows: Vec<Row>,
    /// What it says in place of rows.
    pub notice: String,
}

/// How many rows show in a list of this height.
pub fn rows_in(height: i32, headed: bool) -> usize {
    ((height - 2 - if headed { HEADING_HEIGHT } else { 0 }) / ROW_HEIGHT).max(1) as usize
}

impl List {
    /// A list of one column.
    pub fn plain(items: &[String], position: Position, shown: usize) -> Self {
        let position = position.within(items.len(), shown);
        Self::of_rows(items.len(), position, shown, |index| Row {
            icon: None,
            cells: vec![items[index].clone()],
            selected: index == position.cursor,
        })
    }

    /// A list of `total` rows with no headings. `row` is called only for those that show, since a list is
    /// built again for every motion of the pointer.
    pub fn of_rows(
        total: usize,
        position: Position,
        shown: usize,
        row: impl FnMut(usize) -> Row,
    ) -> Self {
        let position = position.within(total, shown);
        let rows = (position.top..total).take(shown).map(row).collect();
        Self {
            total,
            position,
            rows,
            ..Self::default()
        }
    }

    /// A table that shows all its rows.
    pub fn table(
        columns: &[(&'static str, i32, bool)],
        rows: Vec<Vec<String>>,
        cursor: usize,
    ) -> Self {
        let row = |(index, cells)| Row {
            icon: None,
            cells,
            selected: index == cursor,
        };
        Self {
            columns: columns
                .iter()
                .map(|&(heading, width, is_numeric)| Column {
                    heading,
                    width,
                    is_numeric,
                })
                .collect(),
            total: rows.len(),
            position: Position { top: 0, cursor },
            rows: rows.into_iter().enumerate().map(row).collect(),
            ..Self::default()
        }
    }

    /// That which shows this many rows under their headings.
    pub fn height_of(rows: usize) -> i32 {
        2 + HEADING_HEIGHT + rows as i32 * ROW_HEIGHT
    }

    pub fn shown(&self, area: Rect) -> usize {
        rows_in(area.h, !self.columns.is_empty())
    }

    fn headings(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let last = self.columns.len().saturating_sub(1);
        self.columns
            .iter()
            .enumerate()
            .scan(area.x, move |x, (index, column)| {
                let width = if index == last {
                    area.right() - 1 - *x
                } else {
                    column.width
                };
                Some(Rect::new(
                    std::mem::replace(x, *x + width),
                    area.y,
                    width + 1,
                    HEADING_HEIGHT + 1,
                ))
            })
    }

    /// Where a row is, counted from the top one that shows.
    pub fn band(&self, area: Rect, line: usize) -> Rect {
        let top = area.y
            + 1
            + if self.columns.is_empty() {
                0
            } else {
                HEADING_HEIGHT
            };
        Rect::new(
            area.x + 1,
            top + line as i32 * ROW_HEIGHT,
            area.w - 2,
            ROW_HEIGHT,
        )
    }

    pub fn heading_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        self.headings(area)
            .position(|heading| heading.contains(pos))
    }

    pub fn row_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        (0..self.rows.len())
            .find(|&line| self.band(area, line).contains(pos))
            .map(|line| self.position.top + line)
    }

    /// The row that a key moves the cursor to.
    pub fn row_for(&self, area: Rect, key: Key) -> Option<usize> {
        let (cursor, page, last) = (
            self.position.cursor,
            self.shown(area),
            self.total.checked_sub(1)?,
        );
        let row = match key {
            Key::Up => cursor.saturating_sub(1),
            Key::Down => cursor + 1,
            Key::PageUp => cursor.saturating_sub(page),
            Key::PageDown => cursor + page,
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        };
        Some(row.min(last))
    }

    /// The column that a key sorts by.
    pub fn column_for(&self, key: Key) -> Option<usize> {
        let ((column, _), count) = (self.sorted?, self.columns.len());
        match key {
            Key::Left => Some((column + count - 1) % count),
            Key::Right => Some((column + 1) % count),
            Key::Char(' ') => Some(column),
            _ => None,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, focused: bool) {
        painter.fill(area, Ink::Paper);
        painter.outline(area, Ink::Text);
        for (index, (column, heading)) in self.columns.iter().zip(self.headings(area)).enumerate() {
            painter.outline(heading, Ink::Text);
            painter.fill(heading.inset(1), Ink::Face);
            painter.raised(heading.inset(1), 1);
            // A list that sorts keeps the right end for its arrow.
            let is_right = column.is_numeric && self.sorted.is_none();
            let indent = if is_right {
                heading.w - 5 - Font::Bold.width(column.heading)
            } else {
                4
            };
            painter.text(
                Font::Bold,
                column.heading,
                heading.corner() + Pos::new(indent, 2),
                Ink::Text,
            );
            if let Some((_, descending)) = self.sorted.filter(|&(sorted, _)| sorted == index) {
                let arrow = if descending {
                    Sprite::ArrowDown
                } else {
                    Sprite::ArrowUp
                };
                painter.symbol(
                    arrow,
                    Rect {
                        x: heading.right() - 10,
                        w: 7,
                        ..heading
                    },
                    Ink::Text,
                );
            }
        }
        for (line, row) in self.rows.iter().enumerate() {
            let band = self.band(area, line);
            let ink = painter.highlight(band, row.selected);
            self.draw_row(painter, area, band, row, ink);
            if focused && self.position.top + line == self.position.cursor {
                painter.focus_box(band, ink);
            }
        }
        let lines = Font::Bold.wrap(&self.notice, area.w - 16);
        for (index, line) in (0..).zip(&lines).filter(|_| self.rows.is_empty()) {
            let size = Size::new(
                Font::Bold.width(line),
                (lines.len() as i32 - 2 * index) * Font::Bold.line(),
            );
            painter.text(Font::Bold, line, area.centre(size), Ink::Text);
        }
    }

    fn draw_row(&self, painter: &mut Painter, area: Rect, band: Rect, row: &Row, ink: Ink) {
        let indent = row
            .icon
            .inspect(|&icon| painter.sprite(icon, band.corner() + Pos::new(3, 3)))
            .map_or(0, |_| 17);
        let columns = self.headings(area).chain([Rect {
            x: area.x + indent,
            w: area.w - indent,
            ..area
        }]);
        for (index, (text, room)) in row.cells.iter().zip(columns).enumerate() {
            let text = Font::Bold.shorten(text, room.w - 6);
            let x = match self.columns.get(index) {
                Some(Column {
                    is_numeric: true, ..
                }) => room.right() - 5 - Font::Bold.width(&text),
                _ => room.x + 4,
            };
            painter.text(Font::Bold, &text, Pos::new(x, band.y + 2), ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_rows_that_show_are_made() {
        for (top, expected) in [
            (0, [0, 1, 2]),
            (500, [500, 501, 502]),
            (200_000, [99_997, 99_998, 99_999]),
        ] {
            let mut made = Vec::new();
            let list = List::of_rows(100_000, Position { top, cursor: 0 }, 3, |index| {
                made.push(index);
                Row::default()
            });
            assert_eq!(made, expected);
            assert_eq!(list.total, 100_000);
        }
    }
}
