//! A chart of dots, a line or columns, between two axes.

use super::axis::{Label, Span};
use super::thinning::extremes;
use super::{FONT, LABEL_GAP};
use crate::catalogue::to_places;
use crate::keys::Key;
use crate::ui::{Ink, Painter, Pos, Rect};
use std::ops::Range;
use std::sync::Arc;

/// The space between the frame and the outermost points.
const MARGIN: i32 = 5;
/// A lone column gets the room of this many columns on each side, so that it does not fill the frame.
const BESIDE_A_LONE_COLUMN: f64 = 4.0;

/// Every point is an `(x, y)` pair of values, and the axes are fitted to them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub dots: Vec<(f64, f64)>,
    pub line: Vec<(f64, f64)>,
    /// Each column rises from zero to `y`, and is as wide as from `x` to `x + 1`.
    pub columns: Vec<(f64, f64)>,
    /// The labels under the left end and the right end. If they are the same, one shows in the middle.
    pub ends: [String; 2],
    /// The number of decimals in the labels of the vertical axis.
    pub decimals: usize,
    /// The points that can be picked, from left to right. They include those that were thinned out of the drawing, so
    /// they are shared and not copied for each frame. The stop of a column is the middle of its top.
    pub stops: Arc<[(f64, f64)]>,
    /// The index of the stop that is being read out.
    pub marked: Option<usize>,
}

/// Converts a plot's values to pixels.
struct Canvas {
    frame: Rect,
    across: Span,
    up: Span,
    height_labels: Vec<Label>,
}

impl Canvas {
    fn write_below(&self, painter: &mut Painter, text: &str, left: i32) {
        let top = self.frame.bottom() + FONT.headroom();
        painter.text(FONT, text, Pos::new(left, top), Ink::Text);
    }

    /// Draws a hollow square round a point, on an upright line. Its shape tells it from a dot in a theme with no colours.
    fn draw_mark(&self, painter: &mut Painter, point: (f64, f64)) {
        let centre = self.place(point);
        let inside = self.frame.inset(1);
        let dot = Rect::new(centre.x - 1, centre.y - 1, 3, 3);
        painter.fill(Rect::new(centre.x, inside.y, 1, inside.h), Ink::Three);
        painter.fill(dot.inset(-3), Ink::Three);
        painter.fill(dot.inset(-1), Ink::Paper);
        painter.fill(dot, Ink::Text);
    }

    fn place(&self, (x, y): (f64, f64)) -> Pos {
        let inside = self.frame.inset(MARGIN);
        Pos::new(
            inside.x + self.across.offset(x, inside.w),
            inside.bottom() - self.up.offset(y, inside.h),
        )
    }
}

impl Plot {
    fn points(&self) -> impl Iterator<Item = &(f64, f64)> {
        self.dots.iter().chain(&self.line).chain(&self.columns)
    }

    fn heights(&self) -> Span {
        Span::of(self.points().map(|&(_, y)| y))
    }

    fn horizontal_span(&self) -> Span {
        let Span { low, high } = Span::of(self.points().map(|&(x, _)| x));
        match self.columns.len() {
            0 => Span { low, high },
            1 => Span {
                low: low - BESIDE_A_LONE_COLUMN,
                high: high + 1.0 + BESIDE_A_LONE_COLUMN,
            },
            _ => Span {
                low,
                high: high + 1.0,
            },
        }
    }

    fn vertical_span(&self) -> Span {
        let heights = self.heights();
        let span = if self.columns.is_empty() {
            heights
        } else {
            Span {
                low: 0.0,
                ..heights
            }
        };
        span.with_room(self.decimals)
    }

    /// The highest and the lowest value have their own labels, unless the two would clash. Round values fill the room
    /// that is left.
    fn height_labels(&self, length: i32) -> Vec<Label> {
        let span = self.vertical_span();
        let heights = self.heights();
        let mut values = vec![heights.high, heights.low];
        values.extend(span.round_values(length, self.decimals));
        span.labels(&values, length, self.decimals)
    }

    /// Returns the width that the labels at the left and the two ends' labels need side by side.
    pub(super) fn least_width(&self) -> i32 {
        let highest = to_places(self.vertical_span().high, self.decimals);
        let [left, right] = &self.ends;
        FONT.width(&highest) + FONT.width(left) + FONT.width(right) + 3 * LABEL_GAP
    }

    fn canvas(&self, area: Rect) -> Canvas {
        let frame_height = area.h - FONT.line() - 1;
        let length = frame_height - 2 * MARGIN;
        let labels = self.height_labels(length);
        let indent = FONT.widest(labels.iter().map(|label| &label.text)) + LABEL_GAP;
        let frame = Rect::new(area.x + indent, area.y, area.w - indent, frame_height);
        Canvas {
            frame,
            across: self.horizontal_span(),
            up: self.vertical_span(),
            height_labels: labels,
        }
    }

    /// Returns the stop that is nearest to `pos`. Without dots, no stop stands above another, so height is ignored.
    pub(super) fn nearest_stop(&self, area: Rect, pos: Pos) -> Option<usize> {
        let canvas = self.canvas(area);
        let inside = canvas.frame.inset(MARGIN);
        // Many stops can share a pixel, so their places are not rounded.
        let squared_distance = |&(x, y): &(f64, f64)| {
            let across = canvas.across.share(x) * f64::from(inside.w) - f64::from(pos.x - inside.x);
            let up = canvas.up.share(y) * f64::from(inside.h) - f64::from(inside.bottom() - pos.y);
            if self.dots.is_empty() {
                across * across
            } else {
                across * across + up * up
            }
        };
        let distances = self.stops.iter().map(squared_distance).enumerate();
        let (nearest, _) = distances.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        Some(nearest)
    }

    /// Returns the highest stop for the key Up, and the lowest for Down. There must be at least one stop.
    pub(super) fn highest_or_lowest_stop(&self, key: Key) -> usize {
        let [lowest, highest] = extremes(&self.stops);
        if key == Key::Up { highest } else { lowest }
    }

    pub(super) fn draw(&self, painter: &mut Painter, area: Rect) {
        let canvas = self.canvas(area);
        let frame = canvas.frame;
        painter.outline(frame, Ink::Text);
        for Label { text, offset } in &canvas.height_labels {
            let y = frame.bottom() - MARGIN - offset;
            painter.fill(Rect::new(frame.x + 1, y, frame.w - 2, 1), Ink::Face);
            painter.text(
                FONT,
                text,
                Pos::new(
                    frame.x - LABEL_GAP - FONT.width(text),
                    y - FONT.own_line() / 2,
                ),
                Ink::Text,
            );
        }
        self.draw_labels_below(painter, &canvas);
        self.draw_columns(painter, &canvas);
        self.draw_dots_and_line(painter, &canvas);
        if let Some(stop) = self.marked {
            canvas.draw_mark(painter, self.stops[stop]);
        }
    }

    fn draw_columns(&self, painter: &mut Painter, canvas: &Canvas) {
        for &(x, y) in &self.columns {
            let top_left = canvas.place((x, y));
            let bottom_right = canvas.place((x + 1.0, 0.0));
            let width = (bottom_right.x - top_left.x - 1).max(1);
            let height = (bottom_right.y - top_left.y).max(1);
            painter.fill(Rect::new(top_left.x, top_left.y, width, height), Ink::One);
        }
    }

    fn draw_labels_below(&self, painter: &mut Painter, canvas: &Canvas) {
        let frame = canvas.frame;
        let [left, right] = &self.ends;
        if left == right {
            canvas.write_below(painter, left, frame.x + (frame.w - FONT.width(left)) / 2);
            return;
        }
        let right_label_start = frame.right() - FONT.width(right);
        canvas.write_below(painter, left, frame.x);
        canvas.write_below(painter, right, right_label_start);
        if !self.columns.is_empty() {
            let free = frame.x + FONT.width(left) + LABEL_GAP..right_label_start - LABEL_GAP;
            self.label_round_columns(painter, canvas, free);
        }
    }

    /// Labels the columns at round values, where a label fits into the `free` stretch between those of the ends.
    fn label_round_columns(&self, painter: &mut Painter, canvas: &Canvas, free: Range<i32>) {
        let columns = Span::of(self.columns.iter().map(|&(x, _)| x));
        for value in canvas.across.round_values(canvas.frame.w, 0) {
            let text = format!("{value:.0}");
            let left = canvas.place((value + 0.5, 0.0)).x - FONT.width(&text) / 2;
            let is_between_the_ends = columns.low < value && value < columns.high;
            let fits = free.contains(&left) && free.contains(&(left + FONT.width(&text)));
            if is_between_the_ends && fits {
                canvas.write_below(painter, &text, left);
            }
        }
    }

    fn draw_dots_and_line(&self, painter: &mut Painter, canvas: &Canvas) {
        let square = |dot, side: i32| {
            let centre = canvas.place(dot);
            Rect::new(centre.x - side / 2, centre.y - side / 2, side, side)
        };
        // Dots are grey where there is a line, so that the line stands out. `Ink::One` is the colour of the number 1.
        let ink = if self.line.is_empty() {
            Ink::One
        } else {
            Ink::Disabled
        };
        for &dot in &self.dots {
            painter.fill(square(dot, 2), ink);
        }
        for pair in self.line.windows(2) {
            painter.line(canvas.place(pair[0]), canvas.place(pair[1]), Ink::One);
        }
        // The lowest dot and the highest are drawn last and larger, so that nothing hides them.
        if !self.dots.is_empty() {
            for index in extremes(&self.dots) {
                painter.fill(square(self.dots[index], 5), Ink::Text);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the labels of an axis of 100 pixels, from the lowest to the highest.
    fn labels(plot: &Plot) -> Vec<String> {
        let mut labels = plot.height_labels(100);
        labels.sort_by_key(|label| label.offset);
        labels.into_iter().map(|label| label.text).collect()
    }

    fn dots(heights: &[f64]) -> Plot {
        Plot {
            dots: heights.iter().map(|&y| (0.0, y)).collect(),
            decimals: 2,
            ..Plot::default()
        }
    }

    #[test]
    fn pointing_at_a_dot_or_anywhere_on_a_column_picks_it() {
        let area = Rect::new(20, 30, 300, 150);
        let points = vec![(0.0, 5.0), (1.0, 9.0), (1.0, 2.0), (7.0, 5.0)];
        let plot = Plot {
            stops: points.clone().into(),
            dots: points,
            ..Plot::default()
        };
        for (index, &dot) in plot.dots.iter().enumerate() {
            let beside_it = plot.canvas(area).place(dot) + Pos::new(2, -2);
            assert_eq!(plot.nearest_stop(area, beside_it), Some(index));
        }
        let plot = Plot {
            columns: vec![(5.0, 100.0), (6.0, 1.0), (90.0, 1.0)],
            stops: [(5.5, 100.0), (6.5, 1.0), (90.5, 1.0)].into(),
            ..Plot::default()
        };
        let foot_of_the_tall_one = plot.canvas(area).place((5.5, 1.0));
        assert_eq!(plot.nearest_stop(area, foot_of_the_tall_one), Some(0));
    }

    #[test]
    fn the_best_and_the_worst_are_labelled_in_full() {
        assert_eq!(
            labels(&dots(&[49.75, 80.0, 125.5])),
            ["49.75", "60.00", "80.00", "100.00", "125.50"]
        );
        let columns = Plot {
            columns: vec![(5.0, 49.25), (6.0, 100.0)],
            decimals: 2,
            ..Plot::default()
        };
        assert_eq!(labels(&columns), ["0.00", "49.25", "100.00"]);
    }

    #[test]
    fn one_value_or_equal_ones_stand_in_the_middle_of_an_axis() {
        assert_eq!(labels(&dots(&[11.39])), ["10.00", "11.39", "12.00"]);
        assert_eq!(labels(&dots(&[11.39, 11.39])), ["10.00", "11.39", "12.00"]);
        assert_eq!(labels(&dots(&[2.501, 2.502])), ["2.50", "3.00"]);
        assert_eq!(labels(&dots(&[0.0])), ["0.00", "0.01", "0.02"]);
    }

    #[test]
    fn no_label_repeats_and_counts_are_whole() {
        assert_eq!(labels(&dots(&[11.39, 11.40])), ["11.39", "11.40"]);
        assert_eq!(
            labels(&Plot {
                columns: vec![(30.0, 1.0)],
                ..Plot::default()
            }),
            ["0", "1"]
        );
    }
}
