//! The recorded pointer.

use crate::model::{Action, Replay};
use crate::ui::widgets::cells::Trace;
use crate::ui::{Button, Pos};

const TRAIL_POINTS: usize = 150;

/// Where it stood after the first `played` events, and which of its buttons were down, with its way over the
/// `span_ms` before `at_ms`.
pub fn after(replay: &Replay, played: usize, at_ms: u32, span_ms: u32) -> Option<Trace> {
    let latest = replay.event(played.checked_sub(1)?)?;
    let is_down = |button| {
        replay.events[..played]
            .iter()
            .rev()
            .take(2000)
            .find_map(|event| edge_of(event.action, button))
    };
    let down = [Button::Left, Button::Middle, Button::Right]
        .map(|button| is_down(button).unwrap_or(false));
    let since = replay.events[..played]
        .partition_point(|event| event.time_ms <= at_ms.saturating_sub(span_ms));
    let way = (since..played)
        .rev()
        .step_by((played - since).div_ceil(TRAIL_POINTS).max(1));
    let trail = way
        .filter_map(|index| replay.event(index))
        .map(|event| Pos::new(event.x, event.y))
        .collect();
    Some(Trace {
        at: Pos::new(latest.x, latest.y),
        trail,
        down,
    })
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
