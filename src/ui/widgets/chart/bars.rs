//! A chart with a labelled row of bars for each of a few things. Its stops are the bars, row after row.

use super::{FONT, LABEL_GAP};
use crate::keys::Key;
use crate::ui::{Ink, Painter, Pos, Rect};

/// The bars need this much room beside their labels.
const LEAST_BARS_WIDTH: i32 = 100;
/// The space between a row's frame and its bars.
const MARGIN: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct BarRow {
    pub label: String,
    /// The height of each bar, from 0 to 1.
    pub shares: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    /// There is at least one row. All have the same number of bars, which is at least one.
    pub rows: Vec<BarRow>,
    /// The stop that is being read out.
    pub marked: Option<usize>,
}

impl Bars {
    fn bars_per_row(&self) -> usize {
        self.rows[0].shares.len()
    }

    pub(super) fn stop_count(&self) -> usize {
        self.rows.len() * self.bars_per_row()
    }

    /// Returns the room that the labels take at the left of the bars.
    fn indent(&self) -> i32 {
        FONT.widest(self.rows.iter().map(|row| &row.label)) + 2 * LABEL_GAP
    }

    pub(super) fn least_width(&self) -> i32 {
        self.indent() + LEAST_BARS_WIDTH
    }

    /// Returns the frame of a row, which shares its top and bottom lines with its neighbours.
    fn frame(&self, area: Rect, row: usize) -> Rect {
        let height = (area.h - 1) / self.rows.len() as i32;
        let indent = self.indent();
        let top = area.y + row as i32 * height;
        Rect::new(area.x + indent, top, area.w - indent, height + 1)
    }

    /// Returns the area that a bar fills when its share is 1.
    fn slot(&self, area: Rect, stop: usize) -> Rect {
        let count = self.bars_per_row();
        let inside = self.frame(area, stop / count).inset(MARGIN);
        let left_of = |bar: usize| inside.x + inside.w * bar as i32 / count as i32;
        let bar = stop % count;
        let width = left_of(bar + 1) - left_of(bar) - 1;
        Rect::new(left_of(bar), inside.y, width, inside.h)
    }

    pub(super) fn stop_at(&self, area: Rect, pos: Pos) -> Option<usize> {
        (0..self.stop_count()).find(|&stop| self.slot(area, stop).inset(-MARGIN).contains(pos))
    }

    /// Returns the stop that Up or Down leads to, which is the same bar in the next row.
    pub(super) fn stop_above_or_below(&self, stop: usize, key: Key) -> usize {
        let below = stop + self.bars_per_row();
        if key == Key::Up {
            stop.checked_sub(self.bars_per_row()).unwrap_or(stop)
        } else if below < self.stop_count() {
            below
        } else {
            stop
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter, area: Rect) {
        for (index, row) in self.rows.iter().enumerate() {
            let frame = self.frame(area, index);
            let corner = Pos::new(area.x, frame.y + (frame.h - 1 - FONT.own_line()) / 2);
            painter.text(FONT, &row.label, corner, Ink::Text);
            painter.outline(frame, Ink::Text);
        }
        let shares = self.rows.iter().flat_map(|row| &row.shares);
        for (stop, &share) in shares.enumerate() {
            let slot = self.slot(area, stop);
            let height = bar_height(share, slot.h);
            let bar = Rect::new(slot.x, slot.bottom() - height, slot.w, height);
            painter.fill(bar, Ink::One);
        }
        if let Some(stop) = self.marked {
            let slot = self.slot(area, stop);
            painter.outline(slot.inset(-1), Ink::Three);
            painter.outline(slot, Ink::Paper);
        }
    }
}

/// Returns the height in pixels of the bar for a share. Rounding never makes a bar look empty or
/// full: only 0 gives no bar, and only 1 gives the `full` height.
fn bar_height(share: f64, full: i32) -> i32 {
    let height = (share * f64::from(full)).round() as i32;
    if share > 0.0 && share < 1.0 {
        height.min(full - 1).max(1)
    } else {
        height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_none_is_an_empty_bar_and_only_all_a_full_one() {
        assert_eq!(
            [0.0, 0.001, 0.5, 0.999, 1.0].map(|share| bar_height(share, 20)),
            [0, 1, 10, 19, 20]
        );
    }
}
