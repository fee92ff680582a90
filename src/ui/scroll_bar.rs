//! A Windows 3.1 scroll bar: an arrow at each end, and a square thumb.

use super::{Ink, Painter, Pos, Rect, Sprite};

pub const THICKNESS: i32 = 17;
/// Neighbouring parts share their black outline.
const STEP: i32 = THICKNESS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, pos: Pos) -> i32 {
        if self == Self::Across { pos.x } else { pos.y }
    }

    pub fn shift(self, distance: i32) -> Pos {
        if self == Self::Across { Pos::new(distance, 0) } else { Pos::new(0, distance) }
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

#[derive(Clone, Copy, Debug)]
pub struct ScrollBar {
    pub area: Rect,
    pub axis: Axis,
    pub total: i32,
    pub shown: i32,
    pub offset: i32,
}

impl ScrollBar {
    fn length(self) -> i32 {
        self.axis.of(Pos::new(self.area.w, self.area.h))
    }

    fn range(self) -> i64 {
        (self.total - self.shown).max(1).into()
    }

    /// How far the thumb can move.
    fn travel(self) -> i64 {
        (self.length() - 2 * STEP - THICKNESS).max(1).into()
    }

    fn thumb(self) -> i32 {
        STEP + (i64::from(self.offset) * self.travel() / self.range()) as i32
    }

    fn square(self, along: i32) -> Rect {
        super::Size::new(THICKNESS, THICKNESS).at(self.area.corner() + self.axis.shift(along))
    }

    pub fn part_at(self, pos: Pos) -> Option<Part> {
        let along = self.axis.of(pos - self.area.corner());
        self.area.contains(pos).then_some(match along - self.thumb() {
            _ if along < STEP => Part::Arrow(-1),
            _ if along >= self.length() - STEP => Part::Arrow(1),
            grip @ 0..THICKNESS => Part::Thumb(grip),
            side => Part::Track(side.signum()),
        })
    }

    /// How far a press on `part` scrolls, where an arrow moves by `line`.
    pub fn step(self, part: Part, line: i32) -> i32 {
        match part {
            Part::Arrow(direction) => direction * line,
            Part::Track(direction) => direction * (self.shown - line).max(line),
            Part::Thumb(_) => 0,
        }
    }

    /// The offset at which the thumb, held at `grip`, is under `pos`.
    pub fn dragged(self, pos: Pos, grip: i32) -> i32 {
        let moved = i64::from(self.axis.of(pos - self.area.corner()) - grip - STEP).clamp(0, self.travel());
        ((moved * self.range() / self.travel()) as i32).min((self.total - self.shown).max(0))
    }

    pub fn draw(self, painter: &mut Painter) {
        painter.fill(self.area, Ink::Face);
        painter.outline(self.area, Ink::Text);
        let arrows = match self.axis {
            Axis::Across => [Sprite::ArrowLeft, Sprite::ArrowRight],
            Axis::Down => [Sprite::ArrowUp, Sprite::ArrowDown],
        };
        let thumb = (self.total > self.shown).then_some((self.thumb(), None));
        for (along, arrow) in
            thumb.into_iter().chain([0, self.length() - THICKNESS].into_iter().zip(arrows.map(Some)))
        {
            let square = self.square(along);
            painter.outline(square, Ink::Text);
            painter.button(square.inset(1), false);
            if let Some(arrow) = arrow {
                painter.symbol(arrow, square, Ink::Text);
            }
        }
    }
}
