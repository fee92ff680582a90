//! A Windows 3.1 scroll bar: an arrow at each end, and a square thumb.

use crate::ui::{Ink, Painter, Pos, Rect, Size, Sprite};

pub const THICKNESS: i32 = 17;
/// Neighbouring parts share their black outline.
const STEP: i32 = THICKNESS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, pos: Pos) -> i32 {
        if self == Self::Across { pos.x } else { pos.y }
    }

    pub fn shift(self, distance: i32) -> Pos {
        if self == Self::Across {
            Pos::new(distance, 0)
        } else {
            Pos::new(0, distance)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// -1 is the arrow or the track before the thumb, and 1 after it.
    Arrow(i32),
    Track(i32),
    /// With how far along the thumb it was hit.
    Thumb(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollBar {
    pub axis: Axis,
    pub total: i32,
    pub shown: i32,
    pub offset: i32,
    /// The pixels in one of the units that the three above count.
    pub unit: i32,
}

impl ScrollBar {
    fn length(self, area: Rect) -> i32 {
        self.axis.of(Pos::new(area.w, area.h))
    }

    fn range(self) -> i64 {
        (self.total - self.shown).max(1).into()
    }

    /// How far the thumb can move.
    fn travel(self, area: Rect) -> i64 {
        (self.length(area) - 2 * STEP - THICKNESS).max(1).into()
    }

    fn thumb(self, area: Rect) -> i32 {
        STEP + (i64::from(self.offset) * self.travel(area) / self.range()) as i32
    }

    pub fn part_at(self, area: Rect, pos: Pos) -> Option<Part> {
        let along = self.axis.of(pos - area.corner());
        area.contains(pos)
            .then_some(match along - self.thumb(area) {
                _ if along < STEP => Part::Arrow(-1),
                _ if along >= self.length(area) - STEP => Part::Arrow(1),
                grip @ 0..THICKNESS => Part::Thumb(grip),
                side => Part::Track(side.signum()),
            })
    }

    /// The offset that lies `units` further on, or else the nearest.
    pub fn moved(self, units: i32) -> i32 {
        self.offset
            .saturating_add(units)
            .min(self.total - self.shown)
            .max(0)
    }

    /// The offset that follows from holding `part` with the pointer at `pos`.
    pub fn held(self, area: Rect, part: Part, pos: Pos) -> i32 {
        let line = (STEP / self.unit).max(1);
        self.moved(match part {
            Part::Arrow(direction) => direction * line,
            Part::Track(direction) => direction * (self.shown - line).max(line),
            Part::Thumb(grip) => {
                let along = i64::from(self.axis.of(pos - area.corner()) - grip - STEP)
                    .clamp(0, self.travel(area));
                if along as i32 + STEP == self.thumb(area) && along > 0 {
                    0
                } else {
                    (along * self.range() / self.travel(area)) as i32 - self.offset
                }
            }
        })
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        painter.fill(area, Ink::Face);
        painter.outline(area, Ink::Text);
        let arrows = match self.axis {
            Axis::Across => [Sprite::ArrowLeft, Sprite::ArrowRight],
            Axis::Down => [Sprite::ArrowUp, Sprite::ArrowDown],
        };
        let thumb = (self.total > self.shown).then_some((self.thumb(area), None));
        for (along, arrow) in thumb.into_iter().chain(
            [0, self.length(area) - THICKNESS]
                .into_iter()
                .zip(arrows.map(Some)),
        ) {
            painter.small_button(
                Size::new(THICKNESS, THICKNESS).at(area.corner() + self.axis.shift(along)),
                arrow,
                false,
            );
        }
    }
}
