//! Slides a board that wraps, so that cells which meet across an edge can be brought to the middle.
//!
//! It goes by whole *steps*, which are as many columns or rows as it takes for the pattern of tiles to repeat. So every
//! triangle still points the same way. Only the view changes: the game never learns of it.

use super::Viewport;
use crate::app::input::NOTCH;
use crate::app::layout::Layout;
use crate::ui::{Pos, Size};

impl Viewport {
    pub fn can_slide(&self) -> bool {
        self.grid.tiling.wraps
    }

    pub fn is_slid(&self) -> bool {
        let board = Size::new(self.grid.width as i32, self.grid.height as i32);
        self.slide.wrapped(board) != Pos::default()
    }

    /// The columns of a step across, and the rows of a step down.
    fn step(&self) -> Size {
        let (columns, rows) = self.grid.shape().table().period;
        Size::new(columns as i32, rows as i32)
    }

    /// Moves the cells so many steps to the right and down.
    pub fn slide_by(&mut self, steps: Pos) {
        self.slide = self.slide - steps.times(self.step());
    }

    pub fn slide_back(&mut self) {
        self.slide = Pos::default();
    }

    /// Follows a drag, which asks for this `Field::pan`. The board scrolls as far as it can, and slides for the rest.
    pub fn pan_to(&mut self, pan: Pos, layout: &Layout) {
        self.scroll_to(pan - self.slide.times(layout.pitch), layout);
        if !self.can_slide() {
            return;
        }
        let step = Pos::new(self.step().w, self.step().h).times(layout.pitch);
        let missing = pan - self.field(layout).pan();
        let nearest = |length: i32, step: i32| (length + step / 2).div_euclid(step);
        self.slide_by(Pos::new(
            -nearest(missing.x, step.x),
            -nearest(missing.y, step.y),
        ));
        self.scroll_to(pan - self.slide.times(layout.pitch), layout);
    }

    /// Scrolls by a distance in the board's pixels. Where a board that wraps can scroll no further, it slides a step
    /// for each notch of the wheel.
    pub fn scroll_or_slide_by(&mut self, distance: Pos, layout: &Layout) {
        let before = self.field(layout).scroll;
        self.scroll_by(distance, layout);
        if !self.can_slide() {
            return;
        }
        let after = self.field(layout).scroll;
        let mut turned = self.wheel_remainder;
        if after.x == before.x {
            turned.x += distance.x;
        }
        if after.y == before.y {
            turned.y += distance.y;
        }
        self.wheel_remainder = Pos::new(turned.x % NOTCH, turned.y % NOTCH);
        self.slide_by(Pos::new(-turned.x / NOTCH, -turned.y / NOTCH));
    }

    /// The way that a turn of the wheel moves the board. That is across with Shift, and where it cannot move down.
    pub fn way_of_wheel(&self, turn: Pos, has_shift: bool, layout: &Layout) -> Pos {
        let can_move_down = self.can_slide() || layout.chrome.bar_down().is_some();
        if has_shift || !can_move_down {
            Pos::new(turn.x + turn.y, 0)
        } else {
            turn
        }
    }
}
