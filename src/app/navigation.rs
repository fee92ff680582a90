//! Scrolling and zooming. Neither changes anything in the game.

use super::Session;
use super::input::{Held, NOTCH};
use super::stage::Stage;
use crate::model::{CELL_PIXELS, Point};
use crate::store::MAX_SCALE;
use crate::ui::scroll_bar::{Axis, Part};
use crate::ui::{Button, Pointer, Pos, Size, overview};

const FIRST_REPEAT_MS: u32 = 350;
const REPEAT_MS: u32 = 50;

/// What the left button is scrolling with.
#[derive(Clone, Copy)]
enum Grip {
    /// The board's pixel that stays under the pointer.
    Board(Pos),
    /// A part of a scroll bar, and when it next repeats.
    Bar(Axis, Part, u32),
    Overview,
}

#[derive(Default)]
pub struct Navigation {
    /// The board's pixel at the field's top left corner.
    pub scroll: Pos,
    grip: Option<Grip>,
    /// Wheel movement that is not yet a whole step of zoom.
    zoom_turn: i32,
}

impl Navigation {
    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// Starts to drag the board by the point at `pos`.
    pub fn grab_board(&mut self, stage: &Stage, pos: Pos) {
        self.grip = Some(Grip::Board(stage.field.scroll + pos));
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        match self.grip? {
            Grip::Bar(_, Part::Arrow(_) | Part::Track(_), due_ms) => {
                Some(due_ms.saturating_sub(now_ms).max(1))
            }
            _ => None,
        }
    }
}

impl Session<'_> {
    /// Returns whether the pointer, at `pos` on the stage, was taken for scrolling.
    pub(super) fn navigate(
        &mut self,
        stage: &Stage,
        pointer: Pointer,
        pos: Pos,
        held: Held,
        may_grab: bool,
    ) -> bool {
        if may_grab && stage.chrome.scrolls() {
            if let Some((axis, part)) =
                stage.scroll_bars().find_map(|bar| Some((bar.axis, bar.part_at(pos)?)))
            {
                self.step_bar(stage, axis, part, FIRST_REPEAT_MS);
            } else if stage.chrome.overview.is_some_and(|area| area.contains(pos)) {
                self.navigation.grip = Some(Grip::Overview);
            } else if held.ctrl && stage.field.area.contains(pos) {
                self.navigation.grab_board(stage, pos);
            }
        }
        let Some(grip) = self.navigation.grip else { return false };
        match (grip, stage.chrome.overview) {
            (Grip::Board(held), _) => self.navigation.scroll = held - pos,
            (Grip::Bar(axis, Part::Thumb(grip), _), _) => {
                let moved = stage.scroll_bar(axis).map_or(0, |bar| bar.dragged(pos, grip) - bar.offset);
                self.scroll_by(axis.shift(moved));
            }
            (Grip::Overview, Some(area)) => {
                let half = stage.field.area.size() / 2;
                self.navigation.scroll =
                    overview::board_pixel(area, stage.field, pos) - Pos::new(half.w, half.h);
            }
            _ => {}
        }
        self.navigation.grip = Some(grip).filter(|_| pointer != Pointer::Up(Button::Left));
        true
    }

    fn step_bar(&mut self, stage: &Stage, axis: Axis, part: Part, wait_ms: u32) {
        let step = stage.scroll_bar(axis).map_or(0, |bar| bar.step(part, CELL_PIXELS));
        self.scroll_by(axis.shift(step));
        self.navigation.grip = Some(Grip::Bar(axis, part, self.now_ms + wait_ms));
    }

    /// A held arrow or track goes on scrolling for as long as it is under the pointer.
    pub(super) fn repeat_scrolling(&mut self) {
        let Some(Grip::Bar(axis, part @ (Part::Arrow(_) | Part::Track(_)), due_ms)) = self.navigation.grip
        else {
            return;
        };
        if self.now_ms >= due_ms {
            let stage = self.stage();
            let pos = self.app.pointer.map(|pos| stage.place.locate(pos));
            self.navigation.grip = Some(Grip::Bar(axis, part, self.now_ms + REPEAT_MS));
            if pos.and_then(|pos| stage.scroll_bar(axis)?.part_at(pos)) == Some(part) {
                self.step_bar(&stage, axis, part, REPEAT_MS);
            }
        }
    }

    pub(super) fn scroll_by(&mut self, by: Pos) {
        self.navigation.scroll = self.stage().field.scroll + by;
    }

    pub(super) fn wheel(&mut self, by: Pos, held: Held) {
        if held.ctrl {
            self.navigation.zoom_turn -= by.y;
            let steps = self.navigation.zoom_turn / NOTCH;
            self.navigation.zoom_turn %= NOTCH;
            self.zoom(steps);
        } else if held.shift || self.stage().chrome.bar_down.is_none() {
            self.scroll_by(Pos::new(by.x + by.y, 0));
        } else {
            self.scroll_by(by);
        }
    }

    /// Scrolls no further than it takes to show a cell, with `margin` cells round it.
    pub(super) fn bring_into_view(&mut self, cell: Point, margin: i32) {
        let field = self.stage().field;
        let (wanted, shown) = (field.cell_area(cell).inset(-margin * CELL_PIXELS), field.area);
        let shift = |before: i32, after: i32| if before < 0 { before } else { after.clamp(0, before) };
        self.scroll_by(Pos::new(
            shift(wanted.x - shown.x, wanted.right() - shown.right()),
            shift(wanted.y - shown.y, wanted.bottom() - shown.bottom()),
        ));
    }

    /// A window that shows the whole board follows the scale. Any other keeps its size, and the point
    /// under the pointer stays there.
    pub(super) fn zoom(&mut self, steps: i32) {
        if steps == 0 {
            return;
        }
        let before = self.stage();
        let field = before.place.project(before.field.area);
        let pivot =
            self.app.pointer.filter(|&pos| field.contains(pos)).unwrap_or(field.centre(Size::default()));
        let arrangement = &mut self.app.arrangement;
        if before.chrome.scrolls() && !arrangement.fullscreen && !self.app.screen.maximised {
            arrangement.resized = Some(before.size);
        }
        arrangement.zoom = Some((before.place.scale + steps).clamp(1, MAX_SCALE * self.app.screen.density));
        let offset = |stage: &Stage| stage.place.locate(pivot) - stage.field.area.corner();
        self.navigation.scroll = before.field.scroll + offset(&before) - offset(&self.stage());
    }
}
