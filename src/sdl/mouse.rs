//! Reads SDL's mouse events.
//!
//! SDL gives a click the position of the last motion. If the window has moved under a resting
//! pointer since then, that position is wrong, and it is corrected here. So is that of a stray press.
//!
//! Positions here are in the platform's units, which [`super::density`] explains. They become real pixels later.

use super::platform::Platform;
use crate::app::NOTCH;
use crate::ui::{Button, Pointer, Pos};
use sdl2::event::Event;
use sdl2::mouse::MouseButton;

/// SDL reports a finger on a touch screen as a mouse with this id.
const TOUCH_MOUSE_ID: u32 = u32::MAX;
/// One event turns the wheel by at most this many notches.
const MOST_NOTCHES: f32 = 100.0;

pub struct Mouse {
    platform: Platform,
    /// The buttons that have been pressed, at any time, since a window last lost the focus.
    pressed_since_focus_lost: Vec<Button>,
    /// Where the pointer is in the game's window, while SDL has that wrong.
    resting_position: Option<Pos>,
    /// The wrong position that SDL gave a stray press. SDL repeats it as a motion when the pointer is captured.
    stray_position: Option<Pos>,
    wheel_across: WheelAxis,
    wheel_up: WheelAxis,
}

impl Mouse {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            pressed_since_focus_lost: Vec::new(),
            resting_position: None,
            stray_position: None,
            wheel_across: WheelAxis::default(),
            wheel_up: WheelAxis::default(),
        }
    }

    pub fn note_focus_lost(&mut self) {
        self.pressed_since_focus_lost.clear();
    }

    /// Takes the place of the pointer in the game's window, which has just moved. That has to come from the platform.
    /// Adding up the window's moves would not do, as SDL drops a move from its queue when the next one comes.
    pub fn note_window_moved(&mut self, pointer: Pos) {
        self.resting_position = Some(pointer);
    }

    /// Takes the position that SDL gave a [stray press](stray_press), and the pointer's true place in the game's window.
    pub fn note_stray_press(&mut self, reported: Pos, pointer: Pos) {
        self.stray_position = Some(reported);
        self.resting_position = Some(pointer);
    }

    /// Returns what the mouse did, and where in the event's window. The wheel, any button but the left, middle and
    /// right, a release that SDL may have made up, and any other event give `None`.
    pub fn translate(&mut self, event: &Event) -> Option<(Pointer, Pos)> {
        let (pointer, reported) = match *event {
            Event::MouseMotion { x, y, .. } => {
                if self.stray_position != Some(Pos::new(x, y)) {
                    self.stray_position = None;
                    self.resting_position = None;
                }
                (Pointer::Move, Pos::new(x, y))
            }
            Event::MouseButtonDown {
                mouse_btn, x, y, ..
            } => (Pointer::Down(button(mouse_btn)?), Pos::new(x, y)),
            Event::MouseButtonUp {
                mouse_btn, x, y, ..
            } => (Pointer::Up(button(mouse_btn)?), Pos::new(x, y)),
            _ => return None,
        };
        match pointer {
            Pointer::Down(button) if !self.pressed_since_focus_lost.contains(&button) => {
                self.pressed_since_focus_lost.push(button);
            }
            Pointer::Up(button) if self.may_be_made_up(button) => return None,
            Pointer::Down(_) | Pointer::Up(_) | Pointer::Move => {}
        }
        Some((pointer, self.resting_position.unwrap_or(reported)))
    }

    /// SDL misses a release that happens in another program. Under X11 it then drops the next press, so the app takes a
    /// release with no press for a click. On Windows it makes the missed release up, as the focus comes back or after a
    /// drag of the title bar, and that must not be taken for a click.
    fn may_be_made_up(&self, released: Button) -> bool {
        self.platform == Platform::Windows && !self.pressed_since_focus_lost.contains(&released)
    }

    /// Converts a turn of the wheel to the board's pixels of scrolling. Positive is to the right and down.
    pub fn wheel_pixels(&mut self, notches_across: f32, notches_up: f32) -> Pos {
        Pos::new(
            self.wheel_across.pixels(notches_across),
            -self.wheel_up.pixels(notches_up),
        )
    }
}

#[derive(Default)]
struct WheelAxis {
    /// A touchpad scrolls by parts of a pixel, which are saved up here.
    remainder: f32,
}

impl WheelAxis {
    fn pixels(&mut self, notches: f32) -> i32 {
        let pixels = notches.clamp(-MOST_NOTCHES, MOST_NOTCHES) * NOTCH as f32 + self.remainder;
        self.remainder = pixels.fract();
        pixels as i32
    }
}

/// Returns the position of a press that SDL gave to no window.
///
/// Under X11, SDL still has the pointer outside the window if it was there when a menu let go of it. It then drops the
/// motion by which the pointer comes in. So a pointer that jumps in and clicks, as a pen or a remote desktop's does, has
/// its press reported outside.
pub fn stray_press(event: &Event) -> Option<Pos> {
    match *event {
        Event::MouseButtonDown {
            window_id: 0, x, y, ..
        } => Some(Pos::new(x, y)),
        _ => None,
    }
}

/// Returns whether an event is the press of a finger on a touch screen.
pub fn is_touch(event: &Event) -> bool {
    matches!(
        event,
        Event::MouseButtonDown {
            which: TOUCH_MOUSE_ID,
            ..
        }
    )
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}
