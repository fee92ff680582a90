//! The ways to play besides a two-button mouse: the keyboard, one button and touch.

use super::Session;
use super::input::Held;
use super::stage::Stage;
use crate::model::{Action, CELL_PIXELS, Point, Tile};
use crate::ui::{Button, Pointer, Pos};

const LONG_PRESS_MS: u32 = 400;
/// A finger that strays further than this is dragging, not pressing.
const STRAY: i32 = 8;

/// The keyboard's cursor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub cell: Point,
    /// It shows, and the keys act on it, until the mouse next moves.
    pub in_use: bool,
}

/// A finger that is down on a cell.
#[derive(Clone, Copy)]
pub struct Touch {
    pos: Pos,
    due_ms: u32,
}

impl Touch {
    pub fn sleep_ms(self, now_ms: u32) -> u32 {
        self.due_ms.saturating_sub(now_ms).max(1)
    }
}

impl Session<'_> {
    /// The pointer on a live game, at `pos` on the stage.
    pub(super) fn point_at_game(&mut self, stage: &Stage, pointer: Pointer, pos: Pos, held: Held) {
        let Some(play) = self.table.play_mut() else { return };
        let Pointer::Down(button) = pointer else {
            let strayed = |touch: &mut Touch| pointer != Pointer::Move || (pos - touch.pos).length() > STRAY;
            if let Some(touch) =
                self.touch.take_if(strayed).filter(|_| pointer == Pointer::Move && stage.chrome.scrolls())
            {
                self.navigation.grab_board(stage, touch.pos);
                return play.release_buttons(self.now_ms);
            }
            return play.pointer(pointer, stage.field.board_pixel(pos), Action::LeftDown, self.now_ms);
        };
        // A press takes the game back from the solver.
        self.advisor.watching = false;
        if play.is_paused() {
            return play.set_paused(false, self.now_ms);
        }
        let cell = stage.field.cell_at(pos);
        let on_hidden = cell.filter(|&cell| play.game().tile(cell).is_some_and(Tile::is_hidden));
        let flag_mode = self.app.flag_mode && play.game().has_started() && !play.has_pointer();
        match (on_hidden.filter(|_| flag_mode), button) {
            (Some(cell), Button::Left) => play.click(Action::Mark, cell, self.now_ms),
            (Some(cell), Button::Right) => play.click(Action::Open, cell, self.now_ms),
            _ => {
                let chords = self.app.settings.left_click_chords || self.app.flag_mode || held.touch;
                let left = if held.shift {
                    Action::ShiftLeftDown
                } else if chords {
                    Action::ChordingLeftDown
                } else {
                    Action::LeftDown
                };
                play.pointer(pointer, stage.field.board_pixel(pos), left, self.now_ms);
                self.touch =
                    cell.filter(|_| held.touch).map(|_| Touch { pos, due_ms: self.now_ms + LONG_PRESS_MS });
            }
        }
    }

    /// Turns a touch that has lasted into a flag.
    pub(super) fn finish_long_press(&mut self) {
        let Some(touch) = self.touch.take_if(|touch| self.now_ms >= touch.due_ms) else { return };
        if let (Some(cell), Some(play)) = (self.stage().field.cell_at(touch.pos), self.table.play_mut())
            && play.game().tile(cell).is_some_and(Tile::is_hidden)
        {
            play.release_buttons(self.now_ms);
            play.click(Action::Mark, cell, self.now_ms);
        }
    }

    fn cell_under_pointer(&self) -> Option<Point> {
        let stage = self.stage();
        stage.field.cell_at(stage.place.locate(self.app.pointer?))
    }

    /// The cursor's cell, while it shows.
    pub(super) fn cursor(&self) -> Option<Point> {
        let (Cursor { cell, in_use }, spec) = (self.app.cursor, self.table.spec());
        (in_use && self.table.play().is_some())
            .then_some(Point::new(cell.x.min(spec.width() - 1), cell.y.min(spec.height() - 1)))
    }

    /// Moves the cursor by cells. Where the mouse was in use, it sets off from the pointer.
    pub(super) fn move_cursor(&mut self, by: Pos) {
        if self.table.play().is_none() {
            return self.scroll_by(Pos::new(by.x * CELL_PIXELS, by.y * CELL_PIXELS));
        }
        let (field, spec) = (self.stage().field, self.table.spec());
        let last_place = Some(self.app.cursor.cell).filter(|&cell| {
            spec.grid().contains(cell) && field.area.contains(field.cell_area(cell).corner())
        });
        let from = self
            .cursor()
            .or(self.cell_under_pointer())
            .or(last_place)
            .or(field.cell_at(field.area.corner()))
            .unwrap_or_default();
        let step = |at: usize, by: i32, length: usize| at.saturating_add_signed(by as isize).min(length - 1);
        let cell = Point::new(step(from.x, by.x, spec.width()), step(from.y, by.y, spec.height()));
        self.app.cursor = Cursor { cell, in_use: true };
        self.bring_into_view(cell, 1);
    }

    /// A key that stands for a click. With no cell to act on, it only brings the cursor up.
    pub(super) fn press_key(&mut self, action: Action) {
        let Some(cell) = self.cursor().or(self.cell_under_pointer()) else {
            return self.move_cursor(Pos::default());
        };
        if self.cursor().is_some() {
            self.bring_into_view(cell, 0);
        }
        self.advisor.watching = false;
        let Some(play) = self.table.play_mut() else { return };
        let on_number = matches!(play.game().tile(cell), Some(Tile::Open(_)));
        match action {
            _ if play.is_paused() => play.set_paused(false, self.now_ms),
            Action::Open if on_number && self.app.settings.left_click_chords => {
                play.click(Action::Chord, cell, self.now_ms)
            }
            _ => play.click(action, cell, self.now_ms),
        }
    }
}
