//! Events, each as its difference from the one before. Most take two bytes.

use super::wire::{Reader, put_number, put_signed};
use crate::model::{Action, Event};

/// Makes both directions from one list, so that an action without a code does not compile.
macro_rules! action_codes {
    ($($code:literal = $action:ident,)*) => {
        fn code_of(action: Action) -> u8 {
            match action { $(Action::$action => $code,)* }
        }

        fn action_of(code: u8) -> Option<Action> {
            match code { $($code => Some(Action::$action),)* _ => None }
        }
    };
}

// These are stored: a code is never changed or reused.
action_codes! {
    0 = Motion,
    1 = LeftDown,
    2 = ShiftLeftDown,
    3 = LeftUp,
    4 = RightDown,
    5 = RightUp,
    6 = MiddleDown,
    7 = MiddleUp,
    8 = Open,
    9 = Mark,
    10 = Chord,
    11 = Cancel,
    12 = ToggleMarks,
    13 = ChordingLeftDown,
}

/// An event starts with its delay, whose lowest bits are its shape.
const SHAPE_BITS: u32 = 2;
/// A motion so short that both its steps share a byte.
const NUDGE: u64 = 0;
const MOTION: u64 = 1;
const ACTION: u64 = 2;
const NUDGE_REACH: i32 = 8;

const ORIGIN: Event = Event {
    time_ms: 0,
    action: Action::Motion,
    x: 0,
    y: 0,
};

pub fn encode(events: &[Event]) -> Vec<u8> {
    let mut out = Vec::with_capacity(3 * events.len());
    for (last, event) in [ORIGIN].iter().chain(events).zip(events) {
        let delay = u64::from(event.time_ms.wrapping_sub(last.time_ms)) << SHAPE_BITS;
        let steps = [event.x.wrapping_sub(last.x), event.y.wrapping_sub(last.y)];
        if event.action != Action::Motion {
            put_number(&mut out, delay | ACTION);
            out.push(code_of(event.action));
        } else if steps
            .iter()
            .all(|step| (-NUDGE_REACH..NUDGE_REACH).contains(step))
        {
            let [across, down] = steps.map(|step| (step + NUDGE_REACH) as u8);
            put_number(&mut out, delay | NUDGE);
            out.push(across << 4 | down);
            continue;
        } else {
            put_number(&mut out, delay | MOTION);
        }
        steps
            .into_iter()
            .for_each(|step| put_signed(&mut out, step.into()));
    }
    out
}

pub fn decode(mut reader: Reader, events: &mut Vec<Event>) -> Option<()> {
    let mut last = ORIGIN;
    while !reader.0.is_empty() {
        let head: u64 = reader.number()?;
        let (action, [across, down]) = match head % (1 << SHAPE_BITS) {
            NUDGE => {
                let both = i32::from(reader.byte()?);
                (
                    Action::Motion,
                    [both >> 4, both & 0xf].map(|step| step - NUDGE_REACH),
                )
            }
            MOTION => (Action::Motion, [reader.signed()?, reader.signed()?]),
            ACTION => (
                action_of(reader.byte()?)?,
                [reader.signed()?, reader.signed()?],
            ),
            _ => return None,
        };
        let time_ms = last
            .time_ms
            .wrapping_add((head >> SHAPE_BITS).try_into().ok()?);
        last = Event {
            time_ms,
            action,
            x: last.x.wrapping_add(across),
            y: last.y.wrapping_add(down),
        };
        events.push(last);
    }
    Some(())
}
