//! The one record of which mouse buttons are down.

use crate::ui::{Button, Pointer};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Up,
    /// It is down, but the field is not to be told of its release. It may have gone down on a menu, a dialog or a
    /// control, or the field may have let go of it.
    Down,
    /// It went down on the field, which is therefore told of its release.
    DownOnField,
    /// It was down when the focus left, and has not been seen to come up.
    Away,
    /// It was still away when the focus came back. SDL missed its release in the other program, so SDL takes its
    /// next press for a repeat and drops it.
    Stuck,
}

/// The state of each button, in the order of [`Button`].
#[derive(Default)]
pub struct HeldButtons([State; 3]);

impl HeldButtons {
    fn state(&self, button: Button) -> State {
        self.0[button as usize]
    }

    fn set(&mut self, button: Button, state: State) {
        self.0[button as usize] = state;
    }

    fn replace_all(&mut self, from: State, to: State) {
        for state in &mut self.0 {
            if *state == from {
                *state = to;
            }
        }
    }

    pub fn is_any_down(&self) -> bool {
        self.0.contains(&State::Down) || self.is_any_on_field()
    }

    pub fn is_any_on_field(&self) -> bool {
        self.0.contains(&State::DownOnField)
    }

    pub fn is_on_field(&self, button: Button) -> bool {
        self.state(button) == State::DownOnField
    }

    /// The press that SDL dropped before this event, if it is the release of a stuck button.
    pub fn dropped_press(&self, pointer: Pointer) -> Option<Pointer> {
        match pointer {
            Pointer::Up(button) if self.state(button) == State::Stuck => {
                Some(Pointer::Down(button))
            }
            Pointer::Up(_) | Pointer::Down(_) | Pointer::Move => None,
        }
    }

    /// Takes note of an event once it has been handled.
    pub fn record(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Down(button) if !self.is_on_field(button) => self.set(button, State::Down),
            Pointer::Up(button) => self.set(button, State::Up),
            Pointer::Down(_) | Pointer::Move => {}
        }
    }

    pub fn give_to_field(&mut self, button: Button) {
        self.set(button, State::DownOnField);
    }

    pub fn take_from_field(&mut self) {
        self.replace_all(State::DownOnField, State::Down);
    }

    pub fn focus_lost(&mut self) {
        self.take_from_field();
        self.replace_all(State::Down, State::Away);
    }

    pub fn focus_gained(&mut self) {
        self.replace_all(State::Away, State::Stuck);
    }
}
