//! The recorded pointer.

use crate::model::{Action, Replay};
use crate::ui::widgets::cells::Trace;
use crate::ui::{Button, Pos};

/// Where it stood after the first `played` events, and which of its buttons were down.
pub fn after(replay: &Replay, played: usize) -> Option<Trace> {
    let latest = replay.event(played.checked_sub(1)?)?;
    let is_down = |button| {
        replay.events[..played].iter().rev().take(2000).find_map(|event| edge_of(event.action, button))
    };
    let down = [Button::Left, Button::Middle, Button::Right].map(|button| is_down(button).unwrap_or(false));
    Some(Trace { at: Pos::new(latest.x, latest.y), down })
}

/// Whether an action leaves a button down or up, if it says anything of that button.
fn edge_of(action: Action, button: Button) -> Option<bool> {
    match (action, button) {
        (Action::LeftDown | Action::ShiftLeftDown | Action::ChordingLeftDown, Button::Left)
        | (Action::MiddleDown, Button::Middle)
        | (Action::RightDown, Button::Right) => Some(true),
        (Action::LeftUp, Button::Left)
        | (Action::MiddleUp, Button::Middle)
        | (Action::RightUp, Button::Right)
        | (Action::Cancel, _) => Some(false),
        _ => None,
    }
}
