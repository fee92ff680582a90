//! The mouse on a live game.

use super::Play;
use crate::model::Action;
use crate::ui::{Button, Pointer, Pos};

impl Play<'_> {
    /// `pos` is in the board's pixels, and `left` is what a press of the left button stands for.
    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, left: Action, now_ms: u32) {
        self.pointer = pos;
        match pointer {
            Pointer::Down(button) => self.held.push(button),
            Pointer::Up(button) if !self.held.contains(&button) => return,
            Pointer::Up(button) => self.held.retain(|&held| held != button),
            Pointer::Move if self.clock.is_stopped() && self.held.is_empty() => return,
            Pointer::Move => {}
        }
        let action = match pointer {
            Pointer::Move => Action::Motion,
            Pointer::Down(Button::Left) => left,
            Pointer::Down(Button::Middle) => Action::MiddleDown,
            Pointer::Down(Button::Right) => Action::RightDown,
            Pointer::Up(Button::Left) => Action::LeftUp,
            Pointer::Up(Button::Middle) => Action::MiddleUp,
            Pointer::Up(Button::Right) => Action::RightUp,
        };
        self.start_clock(now_ms);
        self.act(action, now_ms);
    }

    /// Whether a gesture is under way, which then owns the pointer wherever it goes.
    pub fn has_pointer(&self) -> bool {
        !self.held.is_empty() && self.game.outcome().is_none()
    }

    pub fn release_buttons(&mut self, now_ms: u32) {
        if !self.held.is_empty() {
            self.interrupt(now_ms);
        }
    }

    /// Forgets the held buttons, and puts the time on record.
    pub fn interrupt(&mut self, now_ms: u32) {
        self.held.clear();
        self.act(Action::Cancel, now_ms);
    }
}
