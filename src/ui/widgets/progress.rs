//! A progress bar.

use crate::ui::{Ink, Painter, Rect};

pub const HEIGHT: i32 = 17;

/// `share` is how much is done, from 0 to 1.
pub fn draw(painter: &mut Painter, area: Rect, share: f64) {
    painter.outline(area, Ink::Text);
    let inside = area.inset(2);
    let done_width = (f64::from(inside.w) * share) as i32;
    painter.fill(inside.with_width(done_width), Ink::Accent);
}
