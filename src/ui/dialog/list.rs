//! A scrolling table. It holds only a stretch of its rows, so that its length costs nothing.

use crate::ui::menu::highlight;
use crate::ui::scroll_bar::{Axis, Part, ScrollBar, THICKNESS};
use crate::ui::text::{self, LINE};
use crate::ui::{Ink, Key, Painter, Pos, Rect, Size, Sprite};

pub const HEADER_HEIGHT: i32 = 18;

#[derive(Clone, Debug, Default)]
pub struct List {
    /// Each column's heading and width.
    pub columns: Vec<(&'static str, i32)>,
    /// How many rows show at once.
    pub height: usize,
    pub total: usize,
    pub top: usize,
    pub selected: usize,
    pub sort_column: usize,
    pub descending: bool,
    /// The rows from `loaded_from` on: the text of each column, and a line that shows when it is selected.
    pub rows: Vec<(Vec<String>, String)>,
    pub loaded_from: usize,
    /// While the scroll bar's thumb is held: where on it.
    pub grip: Option<i32>,
}

impl List {
    pub fn size(&self) -> Size {
        let width: i32 = self.columns.iter().map(|(_, width)| width).sum();
        Size::new(width + THICKNESS + 1, HEADER_HEIGHT + self.height as i32 * LINE + 2)
    }

    pub fn load(&mut self, total: usize, from: usize, rows: Vec<(Vec<String>, String)>) {
        if std::mem::replace(&mut self.total, total) != total {
            self.select(0);
        }
        (self.loaded_from, self.rows) = (from, rows);
    }

    fn row(&self, row: usize) -> Option<&(Vec<String>, String)> {
        self.rows.get(row.checked_sub(self.loaded_from)?)
    }

    fn bar(&self) -> ScrollBar {
        let size = self.size();
        let area = Rect::new(size.w - THICKNESS, 0, THICKNESS, size.h);
        ScrollBar {
            area,
            axis: Axis::Down,
            total: self.total as i32,
            shown: self.height as i32,
            offset: self.top as i32,
        }
    }

    fn headings(&self) -> impl Iterator<Item = Rect> {
        self.columns.iter().scan(1, |x, &(_, width)| {
            Some(Rect::new(std::mem::replace(x, *x + width), 1, width, HEADER_HEIGHT))
        })
    }

    pub fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows).min(self.total.saturating_sub(self.height));
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.total.saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(self.height), self.selected);
    }

    fn sort_by(&mut self, column: usize) {
        self.descending = column == self.sort_column && !self.descending;
        self.sort_column = column;
        self.select(0);
    }

    /// Returns whether the press was on the row that was selected already.
    pub fn press(&mut self, pos: Pos) -> bool {
        let (bar, heading) = (self.bar(), self.headings().position(|heading| heading.contains(pos)));
        self.grip = None;
        match (bar.part_at(pos), heading) {
            (Some(Part::Thumb(grip)), _) => self.grip = Some(grip),
            (Some(part), _) => self.scroll(bar.step(part, 1) as isize),
            (None, Some(column)) => self.sort_by(column),
            (None, None) => {
                let row = self.top + ((pos.y - HEADER_HEIGHT - 1).max(0) / LINE) as usize;
                let again = row == self.selected;
                self.select(row);
                return again;
            }
        }
        false
    }

    pub fn drag(&mut self, pos: Pos) {
        self.top = self.grip.map_or(self.top, |grip| self.bar().dragged(pos, grip) as usize);
    }

    /// Returns whether the key meant anything here.
    pub fn key(&mut self, key: Key) -> bool {
        let columns = self.columns.len();
        match key {
            Key::Up => self.select(self.selected.saturating_sub(1)),
            Key::Down => self.select(self.selected + 1),
            Key::PageUp => self.select(self.selected.saturating_sub(self.height)),
            Key::PageDown => self.select(self.selected + self.height),
            Key::Home => self.select(0),
            Key::End => self.select(self.total),
            Key::Left => self.sort_by((self.sort_column + columns - 1) % columns),
            Key::Right => self.sort_by((self.sort_column + 1) % columns),
            Key::Char(' ') => self.sort_by(self.sort_column),
            _ => return false,
        }
        true
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, focused: bool) {
        let mut painter = painter.shifted(area.corner());
        for (column, heading) in self.headings().enumerate() {
            painter.button(heading, false);
            painter.text(self.columns[column].0, heading.corner() + Pos::new(3, 1), Ink::Text);
            if column == self.sort_column {
                let arrow = if self.descending { Sprite::ArrowDown } else { Sprite::ArrowUp };
                painter.symbol(arrow, Rect { x: heading.right() - 11, w: 8, ..heading }, Ink::Text);
            }
        }
        for (line, row) in (0..self.height as i32).zip(self.top..self.total) {
            let band = Rect::new(1, HEADER_HEIGHT + 1 + line * LINE, area.w - THICKNESS - 1, LINE);
            let ink = highlight(&mut painter, band, row == self.selected);
            for (text, heading) in self.row(row).into_iter().flat_map(|(texts, _)| texts).zip(self.headings())
            {
                painter.text(&text::shorten(text, heading.w - 4), Pos::new(heading.x + 3, band.y), ink);
            }
        }
        let detail = self
            .row(self.selected)
            .map_or(if self.total == 0 { "The list is empty." } else { "" }, |(_, detail)| detail);
        painter.text(&text::shorten(detail, area.w), Pos::new(0, area.h + 3), Ink::Text);
        painter.outline(area.size().area(), Ink::Text);
        self.bar().draw(&mut painter);
        if focused {
            painter.focus_box(area.size().area().inset(-2));
        }
    }
}
