//! The mouse on the field.

use super::intent::Intent;
use crate::app::viewport::Holder;
use crate::model::{Action, Point};
use crate::ui::{Button, Held, Pointer, Pos};

/// What the buttons stand for.
#[derive(Clone, Copy)]
pub struct Hand {
    /// A left click on a number chords.
    pub chords: bool,
    /// In flag mode, the covered cell under the pointer, where the two buttons change places.
    pub swapped_on: Option<Point>,
}

/// `pixel` is one of the board's.
pub fn intent(
    holder: &mut Holder,
    pointer: Pointer,
    pixel: Pos,
    held: Held,
    hand: Hand,
) -> Option<Intent> {
    let mut buttons = match std::mem::take(holder) {
        Holder::Game(buttons) => buttons,
        Holder::Finger { .. } => vec![Button::Left],
        _ => Vec::new(),
    };
    let action = match (pointer, hand.swapped_on.filter(|_| buttons.is_empty())) {
        (Pointer::Down(Button::Left), Some(cell)) => {
            return Some(Intent::Click(Action::Mark, cell));
        }
        (Pointer::Down(Button::Right), Some(cell)) => {
            return Some(Intent::Click(Action::Open, cell));
        }
        (Pointer::Move, _) => Some(Action::Motion),
        (Pointer::Down(button), _) => {
            buttons.push(button);
            Some(match button {
                Button::Left if held.shift => Action::ShiftLeftDown,
                Button::Left if hand.chords || held.touch => Action::ChordingLeftDown,
                Button::Left => Action::LeftDown,
                Button::Middle => Action::MiddleDown,
                Button::Right => Action::RightDown,
            })
        }
        (Pointer::Up(button), _) => {
            let was_held = buttons.contains(&button);
            buttons.retain(|&held| held != button);
            was_held.then_some(match button {
                Button::Left => Action::LeftUp,
                Button::Middle => Action::MiddleUp,
                Button::Right => Action::RightUp,
            })
        }
    };
    if !buttons.is_empty() {
        *holder = Holder::Game(buttons);
    }
    action.map(|action| Intent::Mouse(action, pixel))
}
