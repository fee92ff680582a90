//! Charts.

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

const AXIS_WIDTH: i32 = 34;
const FONT: Font = Font::Light;

/// Points as `(x, y)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub dots: Vec<(f64, f64)>,
    pub line: Vec<(f64, f64)>,
    /// They stand on zero, at whole numbers.
    pub columns: Vec<(f64, f64)>,
    /// The words under its left end and its right.
    pub ends: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    Plot(Plot),
    /// A labelled row of bars for each series. Their values are shares, from 0 to 1.
    Bars(Vec<(String, Vec<f64>)>),
    /// What stands in place of a chart with no values.
    Empty(String),
}

impl Chart {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        match self {
            Self::Plot(plot) => plot.draw(painter, area),
            Self::Bars(series) => draw_bars(painter, area, series),
            Self::Empty(words) => {
                painter.outline(area, Ink::Text);
                let words = Font::Bold.shorten(words, area.w - 8);
                painter.text(
                    Font::Bold,
                    &words,
                    area.centre(Size::new(Font::Bold.width(&words), 13)),
                    Ink::Text,
                );
            }
        }
    }
}

fn draw_bars(painter: &mut Painter, area: Rect, series: &[(String, Vec<f64>)]) {
    let (height, indent) = ((area.h - 1) / series.len() as i32, 110);
    for (row, (label, shares)) in (0..).zip(series) {
        let frame = Rect::new(area.x + indent, area.y + row * height, area.w - indent, height + 1);
        painter.text(FONT, label, Pos::new(area.x, frame.y + (height - 12) / 2), Ink::Text);
        painter.outline(frame, Ink::Text);
        let (plot, count) = (frame.inset(2), shares.len() as i32);
        for (index, share) in (0..).zip(shares) {
            let (left, right) = (plot.w * index / count, plot.w * (index + 1) / count);
            let rise = (share * f64::from(plot.h)).ceil() as i32;
            painter.fill(Rect::new(plot.x + left, plot.bottom() - rise, right - left - 1, rise), Ink::One);
        }
    }
}

/// At most about `most` of them, evenly spread, with the last.
pub fn thinned<T: Copy>(points: &[T], most: usize) -> Vec<T> {
    points.iter().rev().step_by(points.len().div_ceil(most).max(1)).rev().copied().collect()
}

fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// At most about `most` of them between two ends, in steps of 1, 2 or 5 times a power of ten.
fn round_values(low: f64, high: f64, most: i32) -> impl Iterator<Item = f64> {
    let least_step = (high - low) / f64::from(most.max(1));
    let power = 10f64.powf(least_step.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|times| times * power).into_iter().find(|&step| step >= least_step);
    let step = step.unwrap_or(10.0 * power);
    // Where the ends are one, each value is NaN and fails the test.
    (1..=most)
        .map(move |index| ((low / step).floor() + f64::from(index)) * step)
        .filter(move |&value| value < high)
}

impl Plot {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let frame = Rect::new(area.x + AXIS_WIDTH, area.y, area.w - AXIS_WIDTH, area.h - FONT.line() - 1);
        painter.outline(frame, Ink::Text);
        let edges = self.columns.iter().flat_map(|&(x, y)| [(x, 0.0), (x + 1.0, y)]);
        let all = || self.dots.iter().chain(&self.line).copied().chain(edges.clone());
        let ((left, right), (low, high)) =
            (range(all().map(|point| point.0)), range(all().map(|point| point.1)));
        let places = if high >= 100.0 || all().all(|(_, y)| y.fract() == 0.0) { 0 } else { 2 };
        for (value, y) in [(high, frame.y - 1), (low, frame.bottom() - 12)] {
            let label = format!("{value:.places$}");
            painter.text(FONT, &label, Pos::new(frame.x - 3 - FONT.width(&label), y), Ink::Text);
        }
        for (words, x) in self.ends.iter().zip([frame.x, frame.right() - FONT.width(&self.ends[1])]) {
            painter.text(FONT, words, Pos::new(x, frame.bottom()), Ink::Text);
        }
        let plot = frame.inset(4);
        let along = |part: f64, whole: f64, length: i32| {
            (f64::from(length) * if whole > 0.0 { part / whole } else { 0.5 }) as i32
        };
        let place = |(x, y): (f64, f64)| {
            Pos::new(
                plot.x + along(x - left, right - left, plot.w),
                plot.y + along(high - y, high - low, plot.h),
            )
        };
        for value in round_values(low, high, plot.h / 24) {
            let (label, y) = (format!("{value:.places$}"), place((left, value)).y);
            painter.fill(Rect::new(frame.x + 1, y, frame.w - 2, 1), Ink::Face);
            if (frame.y + 16..frame.bottom() - 17).contains(&y) && (places > 0 || value.fract() == 0.0) {
                painter.text(FONT, &label, Pos::new(frame.x - 3 - FONT.width(&label), y - 6), Ink::Text);
            }
        }
        let free = frame.x + FONT.width(&self.ends[0]) + 4..frame.right() - FONT.width(&self.ends[1]) - 4;
        for value in round_values(left, right, plot.w / 24)
            .filter(|value| value.fract() == 0.0 && !self.columns.is_empty())
        {
            let label = value.to_string();
            let x = place((value + 0.5, low)).x - FONT.width(&label) / 2;
            if free.contains(&x) && free.contains(&(x + FONT.width(&label))) {
                painter.text(FONT, &label, Pos::new(x, frame.bottom()), Ink::Text);
            }
        }
        for &(x, y) in &self.columns {
            let (top, foot) = (place((x, y)), place((x + 1.0, 0.0)));
            painter.fill(
                Rect::new(top.x, top.y, (foot.x - top.x - 1).max(1), (foot.y - top.y).max(1)),
                Ink::One,
            );
        }
        let ink = if self.line.is_empty() { Ink::One } else { Ink::Disabled };
        self.dots
            .iter()
            .map(|&dot| place(dot))
            .for_each(|at| painter.fill(Rect::new(at.x - 1, at.y - 1, 2, 2), ink));
        self.line.windows(2).for_each(|pair| painter.line(place(pair[0]), place(pair[1]), Ink::One));
    }
}
