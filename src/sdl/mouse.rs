//! Reads SDL's mouse events, and corrects their positions after the window has moved under a resting pointer.

use crate::ui::{Button, Pointer, Pos};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

#[derive(Default)]
pub struct Mouse {
    /// Where the window stands, as of the event in hand, if the platform tells.
    window_at: Option<Pos>,
    /// How far the window has moved since the pointer last did. SDL gives a click the position of
    /// the last motion, which is out by that much.
    slid: Pos,
}

impl Mouse {
    /// What an event did, and where in its window. `is_game` says whether that is the game's own window.
    pub fn translate(
        &mut self,
        event: &Event,
        is_game: bool,
        window_now: Option<Pos>,
    ) -> Option<(Pointer, Pos)> {
        self.window_at = self.window_at.or(window_now);
        match *event {
            Event::MouseMotion { x, y, .. } => {
                self.slid = Pos::default();
                Some((Pointer::Move, Pos::new(x, y)))
            }
            Event::MouseButtonDown {
                mouse_btn, x, y, ..
            } => Some((
                Pointer::Down(button(mouse_btn)?),
                Pos::new(x, y) - self.slid,
            )),
            Event::MouseButtonUp {
                mouse_btn, x, y, ..
            } => Some((Pointer::Up(button(mouse_btn)?), Pos::new(x, y) - self.slid)),
            Event::Window {
                win_event: WindowEvent::Moved(x, y),
                ..
            } if is_game => {
                if let Some(window_at) = &mut self.window_at {
                    self.slid = self.slid + Pos::new(x, y) - *window_at;
                    *window_at = Pos::new(x, y);
                }
                None
            }
            _ => None,
        }
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}
