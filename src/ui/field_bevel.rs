//! The sunken bevel round the field. The cells need not fill a whole number of the picture's pixels, so the bevel is
//! placed by real pixels, although its lines are as thick as those of the picture.

use super::chrome::BEVEL;
use super::{Ink, Painter, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldBevel {
    /// What it surrounds, in real pixels.
    pub inside: Rect,
    /// The thickness of each of its lines, in real pixels.
    pub line: i32,
}

impl FieldBevel {
    /// The corners are those of [`Painter::sunken`].
    pub fn draw(self, painter: &mut Painter) {
        let mut painter = painter.unscaled();
        let line = self.line;
        for distance in 1..=BEVEL {
            let ring = self.inside.inset(-distance * line);
            let width = ring.w - line;
            let height = ring.h - line;
            painter.fill(Rect::new(ring.x, ring.y, width, line), Ink::Shadow);
            painter.fill(Rect::new(ring.x, ring.y, line, height), Ink::Shadow);
            let bottom = Rect::new(ring.x + line, ring.y + height, width, line);
            painter.fill(bottom, Ink::Light);
            let right = Rect::new(ring.x + width, ring.y, line, ring.h);
            painter.fill(right, Ink::Light);
        }
    }
}
