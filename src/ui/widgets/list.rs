//! A list, or a table with headings. It holds only the rows that show, so a long list costs no more than a short one.

use crate::keys::Key;
use crate::ui::{ByScript, Change, Font, Ink, Painter, Pos, Rect, Sprite};

/// A row is tall enough for the letters of any script.
pub const ROW_HEIGHT: ByScript = ByScript::new(16, 18);
const HEADING_HEIGHT: ByScript = ByScript::new(17, 21);
/// The distances from the top of a row, and of a heading, down to its text.
const ABOVE_CELL: ByScript = ByScript::new(2, 3);
const ABOVE_HEADING: ByScript = ByScript::new(2, 5);
/// The thickness of the black line round the list.
const OUTLINE: i32 = 1;
const FONT: Font = Font::Bold;
/// The space between a column's left edge and its text.
const LEFT_MARGIN: i32 = 4;
/// The space between a number and its column's right edge.
const RIGHT_MARGIN: i32 = 5;
/// A column must be this much wider than its text, or the text is shortened.
const TEXT_PADDING: i32 = 5;
const SORT_ARROW_WIDTH: i32 = 7;
/// The room that an icon takes before a row's text.
const ICON_WIDTH: i32 = 17;
const NOTICE_MARGIN: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: String,
    /// The last column also takes whatever width the others leave.
    pub width: i32,
    /// Numbers are aligned at the right.
    pub is_numeric: bool,
}

impl Column {
    /// Makes a column of words that is wide enough for its heading.
    pub fn text(heading: impl Into<String>, least_width: i32) -> Self {
        let heading = heading.into();
        Self {
            width: least_width.max(FONT.width(&heading) + TEXT_PADDING),
            heading,
            is_numeric: false,
        }
    }

    /// Makes a column of numbers that is wide enough for its heading.
    pub fn numeric(heading: impl Into<String>, least_width: i32) -> Self {
        Self {
            is_numeric: true,
            ..Self::text(heading, least_width)
        }
    }

    /// Leaves room after the heading for the arrow that shows the order.
    pub fn with_sort_arrow(mut self) -> Self {
        let needed = FONT.width(&self.heading) + TEXT_PADDING + SORT_ARROW_WIDTH + 1;
        self.width = self.width.max(needed);
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub icon: Option<Sprite>,
    /// The text for each column.
    pub cells: Vec<String>,
    pub selected: bool,
}

/// Where the player is in a list. Both fields count rows from the start of the whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The first row that shows.
    pub top: usize,
    /// The row that the arrow keys move from.
    pub cursor: usize,
}

impl Position {
    /// Applies a scroll or a selection, in a list of which `shown` rows show. A selected row is
    /// scrolled into view. Other changes leave the position as it is.
    pub fn follow(&mut self, change: &Change, shown: usize) {
        if let Change::Scrolled(top) = *change {
            self.top = top as usize;
        } else if let Change::Selected(row, _) = *change {
            let least_top = (row + 1).saturating_sub(shown.max(1));
            self.top = self.top.clamp(least_top, row);
            self.cursor = row;
        }
    }

    /// Returns the nearest position that is possible in a list of `total` rows.
    pub fn within(self, total: usize, shown: usize) -> Self {
        Self {
            top: self.top.min(total.saturating_sub(shown)),
            cursor: self.cursor.min(total.saturating_sub(1)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// A plain list has no columns, and so no headings. A list with columns is called a table.
    pub columns: Vec<Column>,
    /// The index of the column that the rows are sorted by, and whether they are in descending order. If it is `None`,
    /// no arrow shows and no key sorts.
    pub sorted: Option<(usize, bool)>,
    /// The number of rows in the whole list.
    pub total: usize,
    pub position: Position,
    /// The rows that show, of which the first is `position.top`.
    pub rows: Vec<Row>,
    /// The text that shows in the middle while there are no rows.
    pub notice: String,
}

/// Returns how many rows there is room for in a list of this height, but at least 1.
pub fn rows_in(height: i32, has_headings: bool) -> usize {
    let headings = if has_headings {
        HEADING_HEIGHT.get()
    } else {
        0
    };
    let room = height - 2 * OUTLINE - headings;
    (room / ROW_HEIGHT.get()).max(1) as usize
}

/// Returns the height of a list with no headings that shows this many rows.
pub fn plain_height(rows: usize) -> i32 {
    2 * OUTLINE + rows as i32 * ROW_HEIGHT.get()
}

/// These make lists.
impl List {
    /// Makes a list with one text in each row, in which the cursor's row is selected.
    pub fn plain(items: &[String], position: Position, shown: usize) -> Self {
        let position = position.within(items.len(), shown);
        Self::of_rows(items.len(), position, shown, |index| Row {
            icon: None,
            cells: vec![items[index].clone()],
            selected: index == position.cursor,
        })
    }

    /// Makes a list of `total` rows with no headings. `make_row` is called only for the rows that
    /// show, since the list is made again for every frame.
    pub fn of_rows(
        total: usize,
        position: Position,
        shown: usize,
        make_row: impl FnMut(usize) -> Row,
    ) -> Self {
        let position = position.within(total, shown);
        let rows = (position.top..total).take(shown).map(make_row).collect();
        Self {
            total,
            position,
            rows,
            ..Self::default()
        }
    }

    /// Makes a table that shows all its rows, in which the cursor's row is selected.
    pub fn with_columns(columns: Vec<Column>, rows: Vec<Vec<String>>, cursor: usize) -> Self {
        let total = rows.len();
        let rows = rows.into_iter().enumerate().map(|(index, cells)| Row {
            icon: None,
            cells,
            selected: index == cursor,
        });
        Self {
            columns,
            total,
            position: Position { top: 0, cursor },
            rows: rows.collect(),
            ..Self::default()
        }
    }

    /// Widens the columns until no row's text has to be shortened.
    pub fn fitted_to_cells(mut self) -> Self {
        for (index, column) in self.columns.iter_mut().enumerate() {
            let texts = self.rows.iter().filter_map(|row| row.cells.get(index));
            column.width = column.width.max(FONT.widest(texts) + TEXT_PADDING);
        }
        self
    }
}

/// These say where the parts of a list are. `area` is always the area of the list's node.
impl List {
    /// Returns the height of a table that shows this many rows under its headings.
    pub fn height_of(rows: usize) -> i32 {
        HEADING_HEIGHT.get() + plain_height(rows)
    }

    /// Returns the width at which every column has its own width.
    pub fn least_width(&self) -> i32 {
        self.columns.iter().map(|column| column.width).sum::<i32>() + OUTLINE
    }

    fn has_headings(&self) -> bool {
        !self.columns.is_empty()
    }

    /// Returns how many rows there is room for.
    pub fn shown(&self, area: Rect) -> usize {
        rows_in(area.h, self.has_headings())
    }

    /// Returns the area of each heading with its outline, which it shares with its neighbours.
    pub fn heading_areas(&self, area: Rect) -> Vec<Rect> {
        let mut headings = Vec::new();
        let mut left = area.x;
        for column in &self.columns {
            headings.push(Rect::new(
                left,
                area.y,
                column.width + OUTLINE,
                HEADING_HEIGHT.get() + OUTLINE,
            ));
            left += column.width;
        }
        if let Some(last) = headings.last_mut() {
            last.w = area.right() - last.x;
        }
        headings
    }

    /// Returns the area of a row. `line` is 0 for the first row that shows.
    pub fn row_area(&self, area: Rect, line: usize) -> Rect {
        let inside = area.inset(OUTLINE);
        let headings = if self.has_headings() {
            HEADING_HEIGHT.get()
        } else {
            0
        };
        let top = inside.y + headings + line as i32 * ROW_HEIGHT.get();
        Rect::new(inside.x, top, inside.w, ROW_HEIGHT.get())
    }

    /// Returns the index of the column whose heading is at `pos`.
    pub fn heading_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        self.heading_areas(area)
            .iter()
            .position(|heading| heading.contains(pos))
    }

    /// Returns the index, in the whole list, of the row at `pos`.
    pub fn row_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        let line = (0..self.rows.len()).find(|&line| self.row_area(area, line).contains(pos))?;
        Some(self.position.top + line)
    }

    /// Returns the row that a key moves the cursor to, or `None` if it is no such key or the list is empty.
    pub fn row_for(&self, area: Rect, key: Key) -> Option<usize> {
        let last = self.total.checked_sub(1)?;
        let cursor = self.position.cursor;
        let page = self.shown(area);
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

    /// Returns the column that a key sorts by. Space picks the same column again, to reverse the order.
    pub fn column_for(&self, key: Key) -> Option<usize> {
        let (column, _) = self.sorted?;
        let count = self.columns.len();
        match key {
            Key::Left => Some((column + count - 1) % count),
            Key::Right => Some((column + 1) % count),
            Key::Char(' ') => Some(column),
            _ => None,
        }
    }
}

/// These draw a list.
impl List {
    pub fn draw(&self, painter: &mut Painter, area: Rect, is_focused: bool) {
        painter.fill(area, Ink::Paper);
        painter.outline(area, Ink::Text);
        let headings = self.heading_areas(area);
        for (index, &heading) in headings.iter().enumerate() {
            self.draw_heading(painter, index, heading);
        }
        for (line, row) in self.rows.iter().enumerate() {
            let row_area = self.row_area(area, line);
            let ink = painter.highlight(row_area, row.selected);
            self.draw_row(painter, row, row_area, &headings, ink);
            if is_focused && self.position.top + line == self.position.cursor {
                painter.focus_box(row_area, ink);
            }
        }
        if self.rows.is_empty() {
            self.draw_notice(painter, area);
        }
    }

    fn draw_heading(&self, painter: &mut Painter, index: usize, area: Rect) {
        let face = area.inset(OUTLINE);
        painter.outline(area, Ink::Text);
        painter.fill(face, Ink::Face);
        painter.raised(face, 1);

        // A list that can be sorted keeps the right end of each heading for the arrow.
        let column = &self.columns[index];
        let is_right_aligned = column.is_numeric && self.sorted.is_none();
        let text_area = area.shifted(Pos::new(0, ABOVE_HEADING.get()));
        draw_cell(
            painter,
            &column.heading,
            text_area,
            is_right_aligned,
            Ink::Text,
        );

        if let Some((sorted_column, is_descending)) = self.sorted
            && sorted_column == index
        {
            let arrow = if is_descending {
                Sprite::ArrowDown
            } else {
                Sprite::ArrowUp
            };
            let left = area.right() - SORT_ARROW_WIDTH - 3;
            painter.symbol(
                arrow,
                Rect::new(left, area.y, SORT_ARROW_WIDTH, area.h),
                Ink::Text,
            );
        }
    }

    fn draw_row(&self, painter: &mut Painter, row: &Row, area: Rect, headings: &[Rect], ink: Ink) {
        // In a list with no columns, the text has the list's whole width, less that of the icon.
        let mut whole_width = Rect::new(area.x - OUTLINE, area.y, area.w + 2 * OUTLINE, area.h);
        if let Some(icon) = row.icon {
            painter.sprite(icon, area.corner() + Pos::new(3, 3));
            whole_width.x += ICON_WIDTH;
            whole_width.w -= ICON_WIDTH;
        }
        let columns = headings.iter().chain([&whole_width]);
        for (index, (text, column)) in row.cells.iter().zip(columns).enumerate() {
            let cell = Rect::new(column.x, area.y + ABOVE_CELL.get(), column.w, area.h);
            let text = FONT.shorten(text, cell.w - OUTLINE - TEXT_PADDING);
            let is_numeric = self
                .columns
                .get(index)
                .is_some_and(|column| column.is_numeric);
            draw_cell(painter, &text, cell, is_numeric, ink);
        }
    }

    fn draw_notice(&self, painter: &mut Painter, area: Rect) {
        let lines = FONT.wrap(&self.notice, area.w - 2 * NOTICE_MARGIN);
        painter.centred_lines(FONT, &lines, area, Ink::Text);
    }
}

fn draw_cell(painter: &mut Painter, text: &str, area: Rect, is_right_aligned: bool, ink: Ink) {
    let left = if is_right_aligned {
        area.right() - RIGHT_MARGIN - FONT.width(text)
    } else {
        area.x + LEFT_MARGIN
    };
    painter.text(FONT, text, Pos::new(left, area.y), ink);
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
