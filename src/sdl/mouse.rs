//! SDL's mouse events, mended where they would lose a click or put it on the wrong cell.

use crate::ui::{Button, Pointer, Pos};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

#[derive(Default)]
pub struct Mouse {
    held: Vec<Button>,
    /// Buttons that were down when the focus came back. SDL missed their release in the other
    /// window, so it takes their next press for a repeat and drops it.
    stuck: Vec<Button>,
    /// The buttons that were down when the focus left, and have not been seen to come up.
    away: Vec<Button>,
    /// Where the window stands, as of the event in hand, if the platform tells.
    window_at: Option<Pos>,
    /// How far the window has moved since the pointer last did. SDL gives a click the position of
    /// the last motion, which is out by that much.
    slid: Pos,
}

impl Mouse {
    /// What an event did, and where in its window. `is_game`: that is the game's own.
    pub fn translate(
        &mut self,
        event: &Event,
        is_game: bool,
        window_now: Option<Pos>,
    ) -> Vec<(Pointer, Pos)> {
        self.window_at = self.window_at.or(window_now);
        match *event {
            Event::MouseMotion { x, y, .. } => {
                self.slid = Pos::default();
                return vec![(Pointer::Move, Pos::new(x, y))];
            }
            Event::MouseButtonDown {
                mouse_btn, x, y, ..
            } => {
                return self.edge(mouse_btn, true, Pos::new(x, y));
            }
            Event::MouseButtonUp {
                mouse_btn, x, y, ..
            } => {
                return self.edge(mouse_btn, false, Pos::new(x, y));
            }
            Event::Window {
                win_event: WindowEvent::FocusGained,
                ..
            } => self.stuck.append(&mut self.away),
            Event::Window {
                win_event: WindowEvent::FocusLost,
                ..
            } => self.away.append(&mut self.held),
            Event::Window {
                win_event: WindowEvent::Moved(x, y),
                ..
            } if is_game => {
                if let Some(window_at) = &mut self.window_at {
                    self.slid = self.slid + Pos::new(x, y) - *window_at;
                    *window_at = Pos::new(x, y);
                }
            }
            _ => {}
        }
        Vec::new()
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    fn edge(&mut self, button: MouseButton, down: bool, pos: Pos) -> Vec<(Pointer, Pos)> {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            _ => return Vec::new(),
        };
        let was_stuck = self.stuck.contains(&button);
        for list in [&mut self.held, &mut self.away, &mut self.stuck] {
            list.retain(|&other| other != button);
        }
        self.held.extend(down.then_some(button));
        let edges = [
            (down || was_stuck).then_some(Pointer::Down(button)),
            (!down).then_some(Pointer::Up(button)),
        ];
        edges
            .into_iter()
            .flatten()
            .map(|edge| (edge, pos - self.slid))
            .collect()
    }
}
