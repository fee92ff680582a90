//! A chart of dots, a line or columns, between two axes.

use super::axis::{Label, Span};
use super::thinning::extremes;
use super::{FONT, LABEL_GAP};
use crate::ui::{Ink, Painter, Pos, Rect};

/// The space between the frame and the outermost points.
const MARGIN: i32 = 5;
/// A lone column has room for so many more on each side, so that it does not fill the frame.
const BESIDE_A_LONE_COLUMN: f64 = 4.0;

/// Points as `(x, y)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub dots: Vec<(f64, f64)>,
    pub line: Vec<(f64, f64)>,
    /// They stand on zero, at whole numbers.
    pub columns: Vec<(f64, f64)>,
    /// The words under its left end and its right. Where they are the same, they stand once, in the middle.
    pub ends: [String; 2],
    /// How many decimals its heights are labelled with.
    pub decimals: usize,
}

/// Where a plot's points land.
struct Canvas {
    frame: Rect,
    across: Span,
    up: Span,
}

impl Canvas {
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

    /// The highest and the lowest value have their own labels. Round values fill the room that is left.
    fn height_labels(&self, length: i32) -> Vec<Label> {
        let span = self.vertical_span();
        let heights = self.heights();
        let mut values = vec![heights.high, heights.low];
        values.extend(span.round_values(length, self.decimals));
        span.labels(&values, length, self.decimals)
    }

    /// Returns the width that the labels at the left and the two ends' labels need side by side.
    pub(super) fn least_width(&self) -> i32 {
        let highest = format!("{:.*}", self.decimals, self.vertical_span().high);
        let [left, right] = &self.ends;
        FONT.width(&highest) + FONT.width(left) + FONT.width(right) + 3 * LABEL_GAP
    }

    pub(super) fn draw(&self, painter: &mut Painter, area: Rect) {
        let frame_height = area.h - FONT.line() - 1;
        let length = frame_height - 2 * MARGIN;
        let labels = self.height_labels(length);
        let indent = labels
            .iter()
            .map(|label| FONT.width(&label.text))
            .max()
            .unwrap_or(0)
            + LABEL_GAP;
        let frame = Rect::new(area.x + indent, area.y, area.w - indent, frame_height);
        let canvas = Canvas {
            frame,
            across: self.horizontal_span(),
            up: self.vertical_span(),
        };

        painter.outline(frame, Ink::Text);
        for Label { text, offset } in &labels {
            let y = frame.bottom() - MARGIN - offset;
            painter.fill(Rect::new(frame.x + 1, y, frame.w - 2, 1), Ink::Face);
            painter.text(
                FONT,
                text,
                Pos::new(frame.x - LABEL_GAP - FONT.width(text), y - 6),
                Ink::Text,
            );
        }
        self.draw_labels_below(painter, &canvas);
        for &(x, y) in &self.columns {
            let top = canvas.place((x, y));
            let foot = canvas.place((x + 1.0, 0.0));
            painter.fill(
                Rect::new(
                    top.x,
                    top.y,
                    (foot.x - top.x - 1).max(1),
                    (foot.y - top.y).max(1),
                ),
                Ink::One,
            );
        }
        self.draw_dots_and_line(painter, &canvas);
    }

    fn draw_labels_below(&self, painter: &mut Painter, canvas: &Canvas) {
        let frame = canvas.frame;
        let mut write =
            |text: &str, x: i32| painter.text(FONT, text, Pos::new(x, frame.bottom()), Ink::Text);
        let [left, right] = &self.ends;
        if left == right {
            write(left, frame.x + (frame.w - FONT.width(left)) / 2);
            return;
        }
        write(left, frame.x);
        write(right, frame.right() - FONT.width(right));
        if self.columns.is_empty() {
            return;
        }
        let free =
            frame.x + FONT.width(left) + LABEL_GAP..frame.right() - FONT.width(right) - LABEL_GAP;
        let Span {
            low: first,
            high: last,
        } = Span::of(self.columns.iter().map(|&(x, _)| x));
        for value in canvas.across.round_values(frame.w, 0) {
            let text = format!("{value:.0}");
            let x = canvas.place((value + 0.5, 0.0)).x - FONT.width(&text) / 2;
            let is_between_the_ends = first < value && value < last;
            let fits = free.contains(&x) && free.contains(&(x + FONT.width(&text)));
            if is_between_the_ends && fits {
                write(&text, x);
            }
        }
    }

    fn draw_dots_and_line(&self, painter: &mut Painter, canvas: &Canvas) {
        let square = |dot, side: i32| {
            let centre = canvas.place(dot);
            Rect::new(centre.x - side / 2, centre.y - side / 2, side, side)
        };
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
        // The best and the worst are drawn last and larger, so that nothing hides them.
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

    /// The labels of an axis of 100 pixels, from the lowest.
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
