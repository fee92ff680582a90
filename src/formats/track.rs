//! Collects the events of a replay as a reader finds them.

use super::ReadError;
use crate::model::{Action, Event};

/// Nine hours of constant motion. It keeps a replay in memory no larger than the largest file.
const MAX_EVENTS: usize = 1 << 22;

/// The actions of the mouse codes 1 to 7, which RMV and EVF share.
pub const MOUSE_CODES: [Action; 7] = [
    Action::Motion,
    Action::LeftDown,
    Action::LeftUp,
    Action::RightDown,
    Action::RightUp,
    Action::MiddleDown,
    Action::MiddleUp,
];

#[derive(Default)]
pub struct Track {
    events: Vec<Event>,
    latest_ms: u32,
}

impl Track {
    /// The order of the file rules: where its clock steps back, time stands still.
    pub fn push(&mut self, event: Event) -> Result<(), ReadError> {
        if self.events.len() == MAX_EVENTS {
            return Err(ReadError::TooManyEvents(MAX_EVENTS));
        }
        self.latest_ms = self.latest_ms.max(event.time_ms);
        self.events.push(Event {
            time_ms: self.latest_ms,
            ..event
        });
        Ok(())
    }

    pub fn finish(self) -> Vec<Event> {
        self.events
    }
}

/// As a [`Track`], and faster, for events that are counted and have no fault.
pub fn collect(events: impl ExactSizeIterator<Item = Event>) -> Result<Vec<Event>, ReadError> {
    if events.len() > MAX_EVENTS {
        return Err(ReadError::TooManyEvents(MAX_EVENTS));
    }
    let mut latest_ms = 0;
    let in_order = events.map(move |event| {
        latest_ms = event.time_ms.max(latest_ms);
        Event {
            time_ms: latest_ms,
            ..event
        }
    });
    Ok(in_order.collect())
}

/// Checks the side of a cell, in pixels.
pub fn cell_pixels(side: u8) -> Result<i32, ReadError> {
    if side == 0 {
        Err(ReadError::Corrupt("the cell size is zero"))
    } else {
        Ok(side.into())
    }
}
