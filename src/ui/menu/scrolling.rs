//! Scrolls a sheet that is too tall to show whole, by the arrows at its ends and by the wheel.
//!
//! The keys need nothing here, as a sheet is always laid out so that its highlighted row shows.

use super::{Direction, Menu, Room, index_of_sheet_at};
use crate::ui::{Pointer, Pos};
use std::collections::HashMap;

/// While the pointer rests on an arrow, the sheet moves by one item this often.
const STEP_MS: u32 = 100;
/// The wheel moves a sheet by one item for each this many pixels that it would move the field.
const WHEEL_PIXELS_PER_ITEM: i32 = 16;

#[derive(Default)]
pub struct Scrolling {
    /// How many items are hidden above each sheet, by the path that leads to the sheet.
    hidden_items: HashMap<Vec<usize>, usize>,
    hovered_arrow: Option<HoveredArrow>,
    /// A touchpad scrolls by less than an item at a time, and this adds up.
    unused_wheel_pixels: i32,
}

#[derive(Clone, Copy)]
struct HoveredArrow {
    depth: usize,
    direction: Direction,
    /// When the pointer came onto it, or when it last moved its sheet.
    since_ms: u32,
}

impl<C: Clone> Menu<C> {
    /// Scrolls the sheet under the pointer, or else the innermost. Positive `pixels` lead towards its end.
    pub fn wheel(&mut self, pixels: i32, pointer: Option<Pos>, room: Room) {
        let pixels = pixels.saturating_add(self.scrolling.unused_wheel_pixels);
        self.scrolling.unused_wheel_pixels = pixels % WHEEL_PIXELS_PER_ITEM;
        self.leave_arrow();
        self.keep_scroll(room);

        let sheets = self.sheets(room);
        let pointed = pointer.and_then(|pos| index_of_sheet_at(&sheets, pos));
        let depth = pointed.map_or(sheets.len(), |index| index + 1);
        self.scroll(depth, (pixels / WHEEL_PIXELS_PER_ITEM) as isize, room);
    }

    /// Lets an arrow that the pointer rests on move its sheet, if it is time for that.
    pub fn tick(&mut self, room: Room, now_ms: u32) {
        if self.sleep_ms(now_ms) == Some(0) {
            self.step(room, now_ms);
        }
    }

    /// How long it is until [`Self::tick`] has something to do. `None` is for ever.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let arrow = self.scrolling.hovered_arrow?;
        Some(STEP_MS.saturating_sub(now_ms.wrapping_sub(arrow.since_ms)))
    }

    pub(super) fn hidden_items(&self, depth: usize) -> usize {
        let hidden = self.scrolling.hidden_items.get(&self.path[..depth]);
        hidden.copied().unwrap_or(0)
    }

    /// Notes how far the sheets have scrolled to show their highlighted rows, so that they do not spring back when
    /// the highlight moves on.
    pub(super) fn keep_scroll(&mut self, room: Room) {
        for (depth, sheet) in (1..).zip(self.sheets(room)) {
            self.set_hidden_items(depth, sheet.scroll.hidden);
        }
    }

    pub(super) fn pointer_on_arrow(
        &mut self,
        depth: usize,
        direction: Direction,
        pointer: Pointer,
        room: Room,
        now_ms: u32,
    ) {
        // A pointer that trembles on the arrow must not put the next step off.
        let since_ms = self
            .scrolling
            .hovered_arrow
            .map_or(now_ms, |arrow| arrow.since_ms);
        self.scrolling.hovered_arrow = Some(HoveredArrow {
            depth,
            direction,
            since_ms,
        });
        if let Pointer::Down(_) = pointer {
            self.step(room, now_ms);
        }
    }

    pub(super) fn leave_arrow(&mut self) {
        self.scrolling.hovered_arrow = None;
    }

    fn set_hidden_items(&mut self, depth: usize, hidden: usize) {
        let path = self.path[..depth].to_vec();
        self.scrolling.hidden_items.insert(path, hidden);
    }

    /// Moves the sheet of the hovered arrow by one item. At the end the arrow is let go, so that the program can sleep.
    fn step(&mut self, room: Room, now_ms: u32) {
        let Some(arrow) = self.scrolling.hovered_arrow.take() else {
            return;
        };
        let items = match arrow.direction {
            Direction::Forwards => 1,
            Direction::Backwards => -1,
        };
        if self.scroll(arrow.depth, items, room) {
            self.scrolling.hovered_arrow = Some(HoveredArrow {
                since_ms: now_ms,
                ..arrow
            });
        }
    }

    /// Moves the sheet at `depth` by this many items, and returns whether it moved at all.
    fn scroll(&mut self, depth: usize, items: isize, room: Room) -> bool {
        let scroll = self.sheets(room)[depth - 1].scroll;
        let hidden = scroll
            .hidden
            .saturating_add_signed(items)
            .min(scroll.most_hidden);
        if hidden == scroll.hidden {
            return false;
        }
        self.set_hidden_items(depth, hidden);
        // The sheet loses its highlight, which would hold it back, but stays open.
        self.path.truncate(depth);
        self.previews_submenu = true;
        true
    }
}
