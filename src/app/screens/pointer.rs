//! Converts between the pointer on the field and the events of a replay. Positions are in the board's pixels, which
//! count from the corner of its first cell.

use crate::model::{Action, Event, Point, Replay, Shape};
use crate::ui::widgets::cells::Trace;
use crate::ui::{Button, Pos};

/// A pixel that is on no cell, for an event that happens nowhere in particular.
pub const OFF_THE_FIELD: Pos = Pos::new(-1, -1);

/// A pointer's trail is thinned out to this many points.
const MOST_TRAIL_POINTS: usize = 150;
/// A button that none of this many of the latest events presses or releases counts as up, so that no frame searches a
/// whole long replay.
const EVENTS_TO_LOOK_BACK: usize = 2000;

/// The event for an action at one of the board's pixels.
pub fn event_at(time_ms: u32, action: Action, pixel: Pos) -> Event {
    Event {
        time_ms,
        action,
        x: pixel.x,
        y: pixel.y,
    }
}

/// The pixel at which a click on a whole cell is recorded, as when it is made by a key.
pub fn middle_of(cell: Point, shape: Shape) -> Pos {
    pixel_of(Event::on_cell(0, Action::Open, cell, shape))
}

fn pixel_of(event: Event) -> Pos {
    Pos::new(event.x, event.y)
}

/// The recorded pointer after the first `played` events of a replay, or `None` if there have been none.
///
/// Its trail is the way that it took over the `trail_ms` that led up to the replay's time `at_ms`, with the newest
/// point first.
pub fn recorded_pointer(
    replay: &Replay,
    played: usize,
    at_ms: u32,
    trail_ms: u32,
) -> Option<Trace> {
    let latest = replay.event(played.checked_sub(1)?)?;
    let events = &replay.events[..played];

    let trail_start_ms = at_ms.saturating_sub(trail_ms);
    let trail_start = events.partition_point(|event| event.time_ms <= trail_start_ms);
    let stride = (played - trail_start).div_ceil(MOST_TRAIL_POINTS).max(1);
    let trail = (trail_start..played)
        .rev()
        .step_by(stride)
        .filter_map(|index| replay.event(index))
        .map(pixel_of)
        .collect();

    Some(Trace {
        at: pixel_of(latest),
        trail,
        down: [Button::Left, Button::Middle, Button::Right]
            .map(|button| is_down_after(events, button)),
    })
}

fn is_down_after(events: &[Event], button: Button) -> bool {
    for event in events.iter().rev().take(EVENTS_TO_LOOK_BACK) {
        if presses(event.action, button) {
            return true;
        }
        if releases(event.action, button) {
            return false;
        }
    }
    false
}

fn presses(action: Action, button: Button) -> bool {
    match button {
        Button::Left => matches!(
            action,
            Action::LeftDown | Action::ShiftLeftDown | Action::ChordingLeftDown
        ),
        Button::Middle => action == Action::MiddleDown,
        Button::Right => action == Action::RightDown,
    }
}

fn releases(action: Action, button: Button) -> bool {
    let release = match button {
        Button::Left => Action::LeftUp,
        Button::Middle => Action::MiddleUp,
        Button::Right => Action::RightUp,
    };
    action == release || action == Action::Cancel
}
