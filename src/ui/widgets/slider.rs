//! The timeline of a replay: a bar with a thumb to drag, marks for its events, and a graph behind them.

use crate::ui::{Ink, Painter, Pos, Rect};

const LEAST_HEIGHT: i32 = 22;
const GREATEST_HEIGHT: i32 = 46;
const THUMB_WIDTH: i32 = 7;
/// The height of the strip along the bottom that shows how much has been played.
const PLAYED_HEIGHT: i32 = 3;
/// The graph's tallest column is this much lower than the slider.
const GRAPH_HEADROOM: i32 = 10;
const TICK_HEIGHT: i32 = 8;

/// Returns the slider's height. A taller side panel gives it more.
pub fn height(panel_height: i32) -> i32 {
    (panel_height / 6 - 14).clamp(LEAST_HEIGHT, GREATEST_HEIGHT)
}

/// A mark on the slider. Each kind has a shape of its own, so that none depends on its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tick {
    /// A vertical line, for a move that took a risk.
    Line,
    /// A small flag, for a flag that was wrong.
    Flag,
    /// A horizontal line for a pause, which reaches back over this share of the slider.
    Dash(f64),
    /// A short vertical line, for a wasted click. Those are too close together for long lines.
    Notch,
}

/// A place on the slider is a share of its length, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// The place of the thumb.
    pub at: f64,
    /// Each tick comes with its place.
    pub ticks: Vec<(f64, Tick)>,
    /// The heights, from 0 to 1, of columns that are spread evenly along the slider.
    pub graph: Vec<f64>,
}

/// Returns the part of the slider that the middle of the thumb can reach.
fn track(area: Rect) -> Rect {
    Rect::new(
        area.x + THUMB_WIDTH / 2,
        area.y,
        area.w - THUMB_WIDTH,
        area.h,
    )
}

/// Returns the place on the slider that is nearest to `pos`.
pub fn share_at(area: Rect, pos: Pos) -> f64 {
    let track = track(area);
    (f64::from(pos.x - track.x) / f64::from(track.w)).clamp(0.0, 1.0)
}

fn x_of(area: Rect, share: f64) -> i32 {
    let track = track(area);
    track.x + (share * f64::from(track.w)).round() as i32
}

impl Slider {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, Ink::Paper);
        painter.outline(area, Ink::Text);

        let thumb_x = x_of(area, self.at);
        let played_top = area.bottom() - 1 - PLAYED_HEIGHT;
        painter.fill(
            Rect::new(area.x + 1, played_top, thumb_x - area.x, PLAYED_HEIGHT),
            Ink::Accent,
        );
        self.draw_graph(painter, area, played_top);
        for &(share, tick) in &self.ticks {
            draw_tick(painter, area, share, tick);
        }
        let thumb = Rect::new(thumb_x - THUMB_WIDTH / 2, area.y, THUMB_WIDTH, area.h);
        painter.small_button(thumb, None, false);
    }

    fn draw_graph(&self, painter: &mut Painter, area: Rect, bottom: i32) {
        let left_of = |index: usize| x_of(area, index as f64 / self.graph.len() as f64);
        for (index, share) in self.graph.iter().enumerate() {
            let left = left_of(index);
            let width = left_of(index + 1) - left;
            let height = (share * f64::from(area.h - GRAPH_HEADROOM)).round() as i32;
            let top = bottom - height;
            painter.fill(Rect::new(left, top, width, height), Ink::Face);
            painter.fill(Rect::new(left, top - 1, width, 1), Ink::Disabled);
        }
    }
}

/// Ticks borrow the inks of the numbers on the field: red from the 3, and blue from the 1.
fn draw_tick(painter: &mut Painter, area: Rect, share: f64, tick: Tick) {
    let x = x_of(area, share);
    let top = area.y + 2;
    match tick {
        Tick::Line => painter.fill(Rect::new(x, top, 1, TICK_HEIGHT), Ink::Text),
        Tick::Flag => {
            let pole = Rect::new(x, top, 1, TICK_HEIGHT);
            let cloth = Rect::new(x, top, 4, 4);
            painter.fill(pole, Ink::Three);
            painter.fill(cloth, Ink::Three);
        }
        Tick::Dash(length) => {
            let left = x_of(area, (share - length).max(0.0)).min(x - 2);
            painter.fill(Rect::new(left, top, x - left + 1, 2), Ink::One);
        }
        Tick::Notch => painter.fill(Rect::new(x, top, 1, 3), Ink::Three),
    }
}
