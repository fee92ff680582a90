//! The charts of the Statistics and Drills dialogs: plots with two axes, and rows of bars.

mod axis;
mod plot;
mod thinning;

pub use plot::Plot;
pub use thinning::{distinct, thinned};

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

const FONT: Font = Font::Light;
/// The space between a label and the frame that it stands beside.
const LABEL_GAP: i32 = 3;
/// The space at each side of the words in an empty chart.
const EMPTY_MARGIN: i32 = 4;
/// Rows of bars need this much room beside their labels.
const LEAST_BARS_WIDTH: i32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    Plot(Plot),
    /// Each pair is a label and the heights of a row of bars, from 0 to 1. There must be at least one pair.
    Bars(Vec<(String, Vec<f64>)>),
    /// There is nothing to chart, and these words say why.
    Empty(String),
}

impl Default for Chart {
    fn default() -> Self {
        Self::Empty(String::new())
    }
}

impl Chart {
    /// Returns the width at which none of the chart's words is shortened or runs into another.
    pub fn least_width(&self) -> i32 {
        match self {
            Self::Plot(plot) => plot.least_width(),
            Self::Bars(series) => bars_indent(series) + LEAST_BARS_WIDTH,
            Self::Empty(words) => Font::Bold.width(words) + 2 * EMPTY_MARGIN,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        match self {
            Self::Plot(plot) => plot.draw(painter, area),
            Self::Bars(series) => draw_bars(painter, area, series),
            Self::Empty(words) => {
                painter.outline(area, Ink::Text);
                let words = Font::Bold.shorten(words, area.w - 2 * EMPTY_MARGIN);
                let size = Size::new(Font::Bold.width(&words), Font::Bold.line());
                painter.text(Font::Bold, &words, area.centre(size), Ink::Text);
            }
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

/// Returns the room that the labels take at the left of the bars.
fn bars_indent(series: &[(String, Vec<f64>)]) -> i32 {
    FONT.widest(series.iter().map(|(label, _)| label)) + 2 * LABEL_GAP
}

fn draw_bars(painter: &mut Painter, area: Rect, series: &[(String, Vec<f64>)]) {
    let row_height = (area.h - 1) / series.len() as i32;
    let indent = bars_indent(series);
    for (row, (label, shares)) in (0..).zip(series) {
        let frame = Rect::new(
            area.x + indent,
            area.y + row * row_height,
            area.w - indent,
            row_height + 1,
        );
        painter.text(
            FONT,
            label,
            Pos::new(area.x, frame.y + (row_height - FONT.line()) / 2),
            Ink::Text,
        );
        painter.outline(frame, Ink::Text);
        let inside = frame.inset(2);
        let left_of = |bar: i32| inside.x + inside.w * bar / shares.len() as i32;
        for (bar, &share) in (0..).zip(shares) {
            let height = bar_height(share, inside.h);
            let width = left_of(bar + 1) - left_of(bar) - 1;
            painter.fill(
                Rect::new(left_of(bar), inside.bottom() - height, width, height),
                Ink::One,
            );
        }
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
