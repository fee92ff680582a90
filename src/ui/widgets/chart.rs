//! Charts of values in their order.

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

const AXIS_WIDTH: i32 = 34;
const FONT: Font = Font::Light;

#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    Line(Vec<f64>),
    /// A labelled row of bars for each series. Their values are shares, from 0 to 1.
    Bars(Vec<(String, Vec<f64>)>),
    /// What stands in place of a chart with no values.
    Empty(String),
}

impl Chart {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        match self {
            Self::Line(values) => draw_values(painter, area, values),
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

fn draw_values(painter: &mut Painter, area: Rect, values: &[f64]) {
    let frame = Rect { x: area.x + AXIS_WIDTH, w: area.w - AXIS_WIDTH, ..area };
    painter.outline(frame, Ink::Text);
    let (low, high) =
        values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    for (value, y) in [(high, frame.y - 1), (low, frame.bottom() - 12)] {
        let label = format!("{value:.0$}", if high < 100.0 { 2 } else { 0 });
        painter.text(FONT, &label, Pos::new(frame.x - 3 - FONT.width(&label), y), Ink::Text);
    }
    let plot = frame.inset(5);
    let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.5 };
    let place = |(index, value): (usize, &f64)| {
        let x = plot.x + (share(index as f64, (values.len() - 1) as f64) * f64::from(plot.w)) as i32;
        Pos::new(x, plot.y + (share(high - value, high - low) * f64::from(plot.h)) as i32)
    };
    let points: Vec<Pos> = values.iter().enumerate().map(place).collect();
    points.windows(2).for_each(|pair| painter.line(pair[0], pair[1], Ink::Shadow));
    points.iter().for_each(|at| painter.fill(Rect::new(at.x - 1, at.y - 1, 3, 3), Ink::One));
}
