//! The controls of the replay viewer: a bar to seek on, and rows of buttons under it.

use super::text;
use super::{Ink, Painter, Pos, Rect, Sprite};

const BAR_HEIGHT: i32 = 15;
const BUTTON_HEIGHT: i32 = 20;
const MARGIN: i32 = 3;
/// The buttons keep the width that they have at Beginner.
const BUTTONS_WIDTH: i32 = 146;
pub const HEIGHT: i32 = BAR_HEIGHT + 2 * BUTTON_HEIGHT + 2 * MARGIN;

pub enum Caption {
    Symbol(Sprite),
    Text(&'static str),
}

/// A mark on the bar. Each kind has a shape of its own.
#[derive(Clone, Copy)]
pub enum Tick {
    Line,
    Flag,
    Dash,
}

pub struct Transport<C> {
    pub area: Rect,
    pub rows: [Vec<(Caption, C)>; 2],
    /// From 0 to 1.
    pub progress: f64,
    /// Each with its place, from 0 to 1.
    pub ticks: Vec<(f64, Tick)>,
}

impl<C: Copy + PartialEq> Transport<C> {
    fn bar(&self) -> Rect {
        Rect::new(self.area.x + MARGIN, self.area.y + 2, self.area.w - 2 * MARGIN, BAR_HEIGHT)
    }

    /// The part of the bar that the middle of its thumb runs along.
    fn track(&self) -> Rect {
        Rect { x: self.bar().x + 4, w: self.bar().w - 9, ..self.bar() }
    }

    fn x_at(&self, share: f64) -> i32 {
        self.track().x + (share * f64::from(self.track().w)).round() as i32
    }

    pub fn is_on_bar(&self, pos: Pos) -> bool {
        self.bar().contains(pos)
    }

    pub fn progress_at(&self, pos: Pos) -> f64 {
        (f64::from(pos.x - self.track().x) / f64::from(self.track().w)).clamp(0.0, 1.0)
    }

    fn buttons(&self) -> impl Iterator<Item = (Rect, &(Caption, C))> {
        let left = self.area.x + (self.area.w - BUTTONS_WIDTH) / 2;
        (0..).zip(&self.rows).flat_map(move |(row, buttons)| {
            let edge = move |index: i32| left + (BUTTONS_WIDTH - 1) * index / buttons.len() as i32;
            let top = self.bar().bottom() + MARGIN + row * (BUTTON_HEIGHT - 1);
            (0..).zip(buttons).map(move |(index, button)| {
                (Rect::new(edge(index), top, edge(index + 1) - edge(index) + 1, BUTTON_HEIGHT), button)
            })
        })
    }

    pub fn button_at(&self, pos: Pos) -> Option<C> {
        self.buttons().find(|(area, _)| area.contains(pos)).map(|(_, &(_, command))| command)
    }

    pub fn draw(&self, painter: &mut Painter, pressed: Option<C>) {
        painter.fill(self.area, Ink::Face);
        let bar = self.bar();
        painter.fill(bar, Ink::Paper);
        painter.sunken(bar, 1);
        let x = self.x_at(self.progress);
        painter.fill(Rect::new(bar.x + 1, bar.bottom() - 4, x - bar.x, 3), Ink::Accent);
        for &(share, tick) in &self.ticks {
            let (x, y) = (self.x_at(share), bar.y + 2);
            match tick {
                Tick::Line => painter.fill(Rect::new(x - 1, y, 2, 9), Ink::Text),
                Tick::Flag => [(1, 9), (4, 4)]
                    .into_iter()
                    .for_each(|(w, h)| painter.fill(Rect::new(x, y, w, h), Ink::Three)),
                Tick::Dash => painter.fill(Rect::new(x - 2, y + 4, 5, 2), Ink::One),
            }
        }
        let thumb = Rect::new(x - 3, bar.y, 7, bar.h);
        painter.outline(thumb, Ink::Text);
        painter.button(thumb.inset(1), false);
        for (area, (caption, command)) in self.buttons() {
            painter.outline(area, Ink::Text);
            painter.button(area.inset(1), pressed == Some(*command));
            match caption {
                Caption::Symbol(sprite) => painter.symbol(*sprite, area, Ink::Text),
                Caption::Text(label) => painter.label(label, area.centre(text::label_size(label)), Ink::Text),
            }
        }
    }
}
