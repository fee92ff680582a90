//! A Windows 3.1 scroll bar. It has an arrow at each end, and a square thumb that slides along the track between them.

use crate::ui::{Ink, Painter, Pos, Rect, Size, Sprite};

/// The width of the bar, which is also the side of an arrow and of the thumb.
pub const THICKNESS: i32 = 17;
/// The length that an arrow takes from the bar. It shares one line of its outline with the track.
const ARROW_LENGTH: i32 = THICKNESS - 1;
/// A click on an arrow scrolls by about this many pixels.
const LINE_PIXELS: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    /// Returns the coordinate of `pos` along this axis.
    pub fn of(self, pos: Pos) -> i32 {
        match self {
            Self::Across => pos.x,
            Self::Down => pos.y,
        }
    }

    /// Returns a movement of `distance` along this axis.
    pub fn shift(self, distance: i32) -> Pos {
        match self {
            Self::Across => Pos::new(distance, 0),
            Self::Down => Pos::new(0, distance),
        }
    }
}

/// The part of a scroll bar that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    BackArrow,
    TrackBeforeThumb,
    /// The press was this many pixels from the start of the thumb.
    Thumb(i32),
    TrackAfterThumb,
    ForwardArrow,
}

impl Part {
    /// Returns whether holding this part scrolls again and again. The thumb is dragged instead.
    pub fn repeats(self) -> bool {
        !matches!(self, Self::Thumb(_))
    }
}

/// `total`, `shown` and `offset` count units, which are the rows of a list or the pixels of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScrollBar {
    pub axis: Axis,
    /// The length of the whole content.
    pub total: i32,
    /// The length of the part that shows.
    pub shown: i32,
    /// The length that is scrolled out of sight before that part.
    pub offset: i32,
    /// The number of pixels in a unit.
    pub unit: i32,
}

impl ScrollBar {
    fn length(self, area: Rect) -> i32 {
        self.axis.of(Pos::new(area.w, area.h))
    }

    /// Returns the greatest offset, but at least 1, as it is divided by.
    fn offset_range(self) -> i64 {
        (self.total - self.shown).max(1).into()
    }

    /// Returns how many pixels the thumb can move, but at least 1, as it is divided by.
    fn thumb_range(self, area: Rect) -> i64 {
        (self.length(area) - 2 * ARROW_LENGTH - THICKNESS)
            .max(1)
            .into()
    }

    /// Returns the distance from the start of the bar to the start of the thumb.
    fn thumb_start(self, area: Rect) -> i32 {
        let along_track = i64::from(self.offset) * self.thumb_range(area) / self.offset_range();
        ARROW_LENGTH + along_track as i32
    }

    pub fn part_at(self, area: Rect, pos: Pos) -> Option<Part> {
        if !area.contains(pos) {
            return None;
        }
        let along_bar = self.axis.of(pos - area.corner());
        let along_thumb = along_bar - self.thumb_start(area);
        let part = if along_bar < ARROW_LENGTH {
            Part::BackArrow
        } else if along_bar >= self.length(area) - ARROW_LENGTH {
            Part::ForwardArrow
        } else if along_thumb < 0 {
            Part::TrackBeforeThumb
        } else if along_thumb < THICKNESS {
            Part::Thumb(along_thumb)
        } else {
            Part::TrackAfterThumb
        };
        Some(part)
    }

    /// Returns the offset after scrolling by `units`, which stops at either end.
    pub fn moved(self, units: i32) -> i32 {
        let greatest = (self.total - self.shown).max(0);
        self.offset.saturating_add(units).clamp(0, greatest)
    }

    /// Returns the new offset when `part` is held with the pointer at `pos`.
    pub fn offset_after_press(self, area: Rect, part: Part, pos: Pos) -> i32 {
        let line = (LINE_PIXELS / self.unit).max(1);
        // A page keeps one line in sight.
        let page = (self.shown - line).max(line);
        let units = match part {
            Part::BackArrow => -line,
            Part::ForwardArrow => line,
            Part::TrackBeforeThumb => -page,
            Part::TrackAfterThumb => page,
            Part::Thumb(along_thumb) => {
                let new_start = self.axis.of(pos - area.corner()) - along_thumb;
                self.offset_for_thumb_at(area, new_start) - self.offset
            }
        };
        self.moved(units)
    }

    fn offset_for_thumb_at(self, area: Rect, start: i32) -> i32 {
        let along_track = i64::from(start - ARROW_LENGTH).clamp(0, self.thumb_range(area));
        // One pixel of the track can stand for many units, so a thumb that has not moved must keep
        // its exact offset. At the very start of the track, though, the offset should be 0.
        let has_moved = ARROW_LENGTH + along_track as i32 != self.thumb_start(area);
        if has_moved || along_track == 0 {
            (along_track * self.offset_range() / self.thumb_range(area)) as i32
        } else {
            self.offset
        }
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        painter.fill(area, Ink::Face);
        painter.outline(area, Ink::Text);
        let square_at =
            |start: i32| Size::new(THICKNESS, THICKNESS).at(area.corner() + self.axis.shift(start));
        if self.total > self.shown {
            painter.small_button(square_at(self.thumb_start(area)), None, false);
        }
        let (back, forward) = match self.axis {
            Axis::Across => (Sprite::ArrowLeft, Sprite::ArrowRight),
            Axis::Down => (Sprite::ArrowUp, Sprite::ArrowDown),
        };
        painter.small_button(square_at(0), Some(back), false);
        painter.small_button(
            square_at(self.length(area) - THICKNESS),
            Some(forward),
            false,
        );
    }
}
