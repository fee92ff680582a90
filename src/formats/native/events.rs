//! Encodes events, each as its difference from the one before.
//!
//! An event starts with a varint that holds its delay in milliseconds, shifted left by two bits. Those two bits
//! give its *shape*, which says what follows. (A *varint* is a number that takes fewer bytes the smaller it is.)
//!
//! | shape | what follows |
//! | --- | --- |
//! | short motion | one byte, with the step in x in its high half and the step in y in its low half, each plus 8 |
//! | long motion | the steps in x and y, as signed varints |
//! | action | the action's code, and then the steps as for a long motion |
//!
//! Most events are short motions, and take two bytes if their delay is under 32 ms. A motion 8 ms after the event
//! before, 3 pixels to the right and 1 up, is `8 << 2 = 0x20` and then `(3 + 8) << 4 | (-1 + 8) = 0xB7`.

use super::wire::{WireDecoder, put_signed, put_unsigned};
use crate::model::{Action, Event};
use std::ops::Range;

const SHAPE_BITS: u32 = 2;
const SHAPE_MASK: u64 = (1 << SHAPE_BITS) - 1;
const SHORT_MOTION: u64 = 0;
const LONG_MOTION: u64 = 1;
const ACTION: u64 = 2;

/// The steps that fit in half a byte.
const SHORT_STEPS: Range<i32> = -8..8;

/// The first event of a list is stored as its difference from this one.
const ORIGIN: Event = Event {
    time_ms: 0,
    action: Action::Motion,
    x: 0,
    y: 0,
};

/// How far the pointer has moved since the event before, in the pixels of [`Event`].
#[derive(Clone, Copy)]
struct PointerStep {
    x: i32,
    y: i32,
}

impl PointerStep {
    fn is_short(self) -> bool {
        SHORT_STEPS.contains(&self.x) && SHORT_STEPS.contains(&self.y)
    }

    fn put_short(self, out: &mut Vec<u8>) {
        let high = (self.x - SHORT_STEPS.start) as u8;
        let low = (self.y - SHORT_STEPS.start) as u8;
        out.push((high << 4) | low);
    }

    fn read_short(decoder: &mut WireDecoder) -> Option<Self> {
        let byte = decoder.byte()?;
        Some(Self {
            x: i32::from(byte >> 4) + SHORT_STEPS.start,
            y: i32::from(byte & 0xf) + SHORT_STEPS.start,
        })
    }

    fn put_long(self, out: &mut Vec<u8>) {
        put_signed(out, self.x.into());
        put_signed(out, self.y.into());
    }

    fn read_long(decoder: &mut WireDecoder) -> Option<Self> {
        Some(Self {
            x: decoder.signed()?,
            y: decoder.signed()?,
        })
    }
}

/// Differences wrap round, so any events at all come back as they were, even if their times go backwards.
pub fn encode(events: &[Event]) -> Vec<u8> {
    let mut out = Vec::with_capacity(3 * events.len());
    let mut previous = &ORIGIN;
    for event in events {
        let delay_ms = event.time_ms.wrapping_sub(previous.time_ms);
        let shifted_delay = u64::from(delay_ms) << SHAPE_BITS;
        let step = PointerStep {
            x: event.x.wrapping_sub(previous.x),
            y: event.y.wrapping_sub(previous.y),
        };
        if event.action != Action::Motion {
            put_unsigned(&mut out, shifted_delay | ACTION);
            out.push(code_of(event.action));
            step.put_long(&mut out);
        } else if step.is_short() {
            put_unsigned(&mut out, shifted_delay | SHORT_MOTION);
            step.put_short(&mut out);
        } else {
            put_unsigned(&mut out, shifted_delay | LONG_MOTION);
            step.put_long(&mut out);
        }
        previous = event;
    }
    out
}

/// Adds the events in `bytes` to the end of `events`. Returns `None` if the bytes are damaged.
pub fn decode_into(events: &mut Vec<Event>, bytes: &[u8]) -> Option<()> {
    let mut decoder = WireDecoder::new(bytes);
    let mut previous = ORIGIN;
    while !decoder.is_at_end() {
        let head: u64 = decoder.unsigned()?;
        let delay_ms = u32::try_from(head >> SHAPE_BITS).ok()?;
        let (action, step) = match head & SHAPE_MASK {
            SHORT_MOTION => (Action::Motion, PointerStep::read_short(&mut decoder)?),
            LONG_MOTION => (Action::Motion, PointerStep::read_long(&mut decoder)?),
            ACTION => {
                let action = action_of(decoder.byte()?)?;
                (action, PointerStep::read_long(&mut decoder)?)
            }
            _ => return None,
        };
        let event = Event {
            time_ms: previous.time_ms.wrapping_add(delay_ms),
            action,
            x: previous.x.wrapping_add(step.x),
            y: previous.y.wrapping_add(step.y),
        };
        events.push(event);
        previous = event;
    }
    Some(())
}

/// These codes are stored, so none is ever changed or reused. A new one goes in [`action_of`] too.
fn code_of(action: Action) -> u8 {
    match action {
        Action::Motion => 0,
        Action::LeftDown => 1,
        Action::ShiftLeftDown => 2,
        Action::LeftUp => 3,
        Action::RightDown => 4,
        Action::RightUp => 5,
        Action::MiddleDown => 6,
        Action::MiddleUp => 7,
        Action::Open => 8,
        Action::Mark => 9,
        Action::Chord => 10,
        Action::Cancel => 11,
        Action::ToggleMarks => 12,
        Action::ChordingLeftDown => 13,
    }
}

fn action_of(code: u8) -> Option<Action> {
    match code {
        0 => Some(Action::Motion),
        1 => Some(Action::LeftDown),
        2 => Some(Action::ShiftLeftDown),
        3 => Some(Action::LeftUp),
        4 => Some(Action::RightDown),
        5 => Some(Action::RightUp),
        6 => Some(Action::MiddleDown),
        7 => Some(Action::MiddleUp),
        8 => Some(Action::Open),
        9 => Some(Action::Mark),
        10 => Some(Action::Chord),
        11 => Some(Action::Cancel),
        12 => Some(Action::ToggleMarks),
        13 => Some(Action::ChordingLeftDown),
        _ => None,
    }
}
