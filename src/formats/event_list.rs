//! Collects the events of a replay as a reader finds them, and keeps their times from going back. Too many events are
//! an error.

use super::error::ReadError;
use crate::model::Event;

/// This is nine hours of motion at 125 events a second. So many events take as much memory as the largest file does.
const MAX_EVENTS: usize = 1 << 22;

/// A list of events in which time never goes back.
///
/// The clock of a real file sometimes steps back. The order of the file is still the order of play, so such an
/// event keeps its place and gets the time of the event before it.
#[derive(Default)]
pub struct EventList {
    events: Vec<Event>,
    latest_ms: u32,
}

impl EventList {
    pub fn push(&mut self, mut event: Event) -> Result<(), ReadError> {
        if self.events.len() == MAX_EVENTS {
            return Err(ReadError::TooManyEvents(MAX_EVENTS));
        }
        self.latest_ms = self.latest_ms.max(event.time_ms);
        event.time_ms = self.latest_ms;
        self.events.push(event);
        Ok(())
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}

/// Gives the same result as pushing each event to an [`EventList`]. It is faster, as the count is known at the start.
pub fn collect(events: impl ExactSizeIterator<Item = Event>) -> Result<Vec<Event>, ReadError> {
    if events.len() > MAX_EVENTS {
        return Err(ReadError::TooManyEvents(MAX_EVENTS));
    }
    let mut latest_ms = 0;
    let keep_in_order = move |mut event: Event| {
        latest_ms = event.time_ms.max(latest_ms);
        event.time_ms = latest_ms;
        event
    };
    Ok(events.map(keep_in_order).collect())
}
