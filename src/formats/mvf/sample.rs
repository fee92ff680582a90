//! Turns samples into events. An MVF file has no events: it has *samples*, each of which is the state of the mouse
//! at one time. The events are the changes from one sample to the next.

use crate::formats::error::ReadError;
use crate::formats::event_list::EventList;
use crate::model::{Action, Event};

#[derive(Clone, Copy)]
pub struct MouseSample {
    pub time_ms: u32,
    pub x: i32,
    pub y: i32,
    pub buttons: ButtonsDown,
}

/// Which buttons are held down.
#[derive(Clone, Copy, Default)]
pub struct ButtonsDown {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

/// Converts a time as most MVF files have it.
pub fn to_milliseconds(seconds: u32, hundredths: u32) -> u32 {
    seconds * 1000 + hundredths * 10
}

/// Where one sample has several changes, the motion comes first, then the presses, and then the releases.
pub fn to_events(samples: impl Iterator<Item = MouseSample>) -> Result<Vec<Event>, ReadError> {
    let mut events = EventList::default();
    let mut position = None;
    let mut before = ButtonsDown::default();
    for sample in samples {
        let now = sample.buttons;
        let event = |action| Event {
            time_ms: sample.time_ms,
            action,
            x: sample.x,
            y: sample.y,
        };
        if position != Some((sample.x, sample.y)) {
            events.push(event(Action::Motion))?;
        }
        if now.left && !before.left {
            events.push(event(Action::LeftDown))?;
        }
        if now.right && !before.right {
            events.push(event(Action::RightDown))?;
        }
        if now.middle && !before.middle {
            events.push(event(Action::MiddleDown))?;
        }
        if before.left && !now.left {
            events.push(event(Action::LeftUp))?;
        }
        if before.right && !now.right {
            events.push(event(Action::RightUp))?;
        }
        if before.middle && !now.middle {
            events.push(event(Action::MiddleUp))?;
        }
        position = Some((sample.x, sample.y));
        before = now;
    }
    Ok(events.into_events())
}
