//! The bar that a replay runs along.

use crate::ui::{Ink, Painter, Pos, Rect};

/// In a panel of this height.
pub fn height(room: i32) -> i32 {
    (room / 6 - 14).clamp(22, 46)
}

/// A mark on the bar. Each kind has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick {
    Line,
    Flag,
    /// It reaches back over this share of the bar.
    Dash(f64),
    /// For what comes too thickly for lines.
    Notch,
}

/// Its places run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub at: f64,
    pub ticks: Vec<(f64, Tick)>,
    /// Heights from 0 to 1, spread along it.
    pub graph: Vec<f64>,
}

/// The part of the bar that the middle of its thumb runs along.
fn track(area: Rect) -> Rect {
    Rect {
        x: area.x + 3,
        w: area.w - 7,
        ..area
    }
}

pub fn share_at(area: Rect, pos: Pos) -> f64 {
    (f64::from(pos.x - track(area).x) / f64::from(track(area).w)).clamp(0.0, 1.0)
}

impl Slider {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let x_at = |share: f64| track(area).x + (share * f64::from(track(area).w)).round() as i32;
        painter.fill(area, Ink::Paper);
        painter.outline(area, Ink::Text);
        painter.fill(
            Rect::new(area.x + 1, area.bottom() - 4, x_at(self.at) - area.x, 3),
            Ink::Accent,
        );
        for (index, height) in self.graph.iter().enumerate() {
            let [left, right] =
                [index, index + 1].map(|edge| x_at(edge as f64 / self.graph.len() as f64));
            let rise = (height * f64::from(area.h - 10)).round() as i32;
            let column = Rect::new(left, area.bottom() - 4 - rise, right - left, rise);
            painter.fill(column, Ink::Face);
            painter.fill(
                Rect {
                    h: 1,
                    y: column.y - 1,
                    ..column
                },
                Ink::Disabled,
            );
        }
        for &(share, tick) in &self.ticks {
            let (x, y) = (x_at(share), area.y + 2);
            match tick {
                Tick::Line => painter.fill(Rect::new(x, y, 1, 8), Ink::Text),
                Tick::Flag => [(1, 8), (4, 4)]
                    .into_iter()
                    .for_each(|(w, h)| painter.fill(Rect::new(x, y, w, h), Ink::Three)),
                Tick::Dash(span) => {
                    let from = x_at((share - span).max(0.0)).min(x - 2);
                    painter.fill(Rect::new(from, y, x - from + 1, 2), Ink::One)
                }
                Tick::Notch => painter.fill(Rect::new(x, y, 1, 3), Ink::Three),
            }
        }
        painter.small_button(Rect::new(x_at(self.at) - 3, area.y, 7, area.h), None, false);
    }
}
