//! Charts.

mod axis;
mod plot;
mod thinning;

pub use plot::Plot;
pub use thinning::{distinct, thinned};

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

const FONT: Font = Font::Light;
/// The space between a label and the frame that it stands beside.
const LABEL_GAP: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    Plot(Plot),
    /// A labelled row of bars for each series. Their values are shares, from 0 to 1.
    Bars(Vec<(String, Vec<f64>)>),
    /// What stands in place of a chart with no values.
    Empty(String),
}

impl Default for Chart {
    fn default() -> Self {
        Self::Empty(String::new())
    }
}

impl Chart {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        match self {
            Self::Plot(plot) => plot.draw(painter, area),
            Self::Bars(series) => draw_bars(painter, area, series),
            Self::Empty(words) => {
                painter.outline(area, Ink::Text);
                let words = Font::Bold.shorten(words, area.w - 8);
                let corner = area.centre(Size::new(Font::Bold.width(&words), 13));
                painter.text(Font::Bold, &words, corner, Ink::Text);
            }
        }
    }
}

/// Only a share of none has no bar, and only a share of all has a full one.
fn bar_height(share: f64, full: i32) -> i32 {
    let height = (share * f64::from(full)).round() as i32;
    if share > 0.0 && share < 1.0 {
        height.min(full - 1).max(1)
    } else {
        height
    }
}

fn draw_bars(painter: &mut Painter, area: Rect, series: &[(String, Vec<f64>)]) {
    let row_height = (area.h - 1) / series.len() as i32;
    let indent = series
        .iter()
        .map(|(label, _)| FONT.width(label))
        .max()
        .unwrap_or(0)
        + 2 * LABEL_GAP;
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
            Pos::new(area.x, frame.y + (row_height - 12) / 2),
            Ink::Text,
        );
        painter.outline(frame, Ink::Text);
        let inside = frame.inset(2);
        let edge = |bar: i32| inside.x + inside.w * bar / shares.len() as i32;
        for (bar, &share) in (0..).zip(shares) {
            let height = bar_height(share, inside.h);
            let width = edge(bar + 1) - edge(bar) - 1;
            painter.fill(
                Rect::new(edge(bar), inside.bottom() - height, width, height),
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
