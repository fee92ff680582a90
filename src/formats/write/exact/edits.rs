//! The edits that turn the mouse events of a file into the events that the player made.
//!
//! Each is a word. `=12` keeps the file's next 12 events, `-2` drops its next 2, and `1500,open,24,8`
//! adds an event, with its time, action and place. A game of plain clicks needs very few.

use crate::formats::track::Track;
use crate::model::{Action, Event};

/// Makes both directions from one list, so that an action without a name does not compile.
macro_rules! action_names {
    ($($name:literal = $action:ident,)*) => {
        pub fn name_of(action: Action) -> &'static str {
            match action { $(Action::$action => $name,)* }
        }

        fn action_of(name: &str) -> Option<Action> {
            match name { $($name => Some(Action::$action),)* _ => None }
        }
    };
}

action_names! {
    "mv" = Motion,
    "lc" = LeftDown,
    "sc" = ShiftLeftDown,
    "super" = ChordingLeftDown,
    "lr" = LeftUp,
    "rc" = RightDown,
    "rr" = RightUp,
    "mc" = MiddleDown,
    "mr" = MiddleUp,
    "open" = Open,
    "mark" = Mark,
    "chord" = Chord,
    "cancel" = Cancel,
    "mt" = ToggleMarks,
}

/// A file's event on the game's clock, unless it falls outside that.
fn shifted(event: Event, shift_ms: i64) -> Option<Event> {
    let time_ms = shift_ms
        .checked_add(event.time_ms.into())?
        .try_into()
        .ok()?;
    Some(Event { time_ms, ..event })
}

/// Both lists are in order of time, so one pass along them finds what they share.
pub fn between(mut written: &[Event], mut played: &[Event], shift_ms: i64) -> String {
    let mut edits = Vec::new();
    while let Some(next) = played.first() {
        let is_same =
            |&(&ours, &theirs): &(&Event, &Event)| shifted(theirs, shift_ms) == Some(ours);
        let shared = played.iter().zip(written).take_while(is_same).count();
        let is_stand_in = |&&event: &&Event| {
            shifted(event, shift_ms)
                .is_none_or(|event| event.time_ms <= next.time_ms && event != *next)
        };
        let stand_ins = written.iter().take_while(is_stand_in).count();
        if shared > 0 {
            edits.push(format!("={shared}"));
            written = &written[shared..];
            played = &played[shared..];
        } else if stand_ins > 0 {
            edits.push(format!("-{stand_ins}"));
            written = &written[stand_ins..];
        } else {
            edits.push(format!(
                "{},{},{},{}",
                next.time_ms,
                name_of(next.action),
                next.x,
                next.y
            ));
            played = &played[1..];
        }
    }
    edits.join(" ")
}

/// The events that the player made. Those of the file that no edit reaches are dropped.
pub fn apply(mut written: &[Event], edits: &str, shift_ms: i64) -> Option<Vec<Event>> {
    let mut played = Track::default();
    for edit in edits.split_ascii_whitespace() {
        if let Some(count) = edit.strip_prefix('=') {
            for &event in written.split_off(..count.parse().ok()?)? {
                played.push(shifted(event, shift_ms)?).ok()?;
            }
        } else if let Some(count) = edit.strip_prefix('-') {
            written = written.get(count.parse().ok()?..)?;
        } else {
            played.push(added_event(edit)?).ok()?;
        }
    }
    Some(played.finish())
}

fn added_event(edit: &str) -> Option<Event> {
    let [time_ms, action, x, y] = edit.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Event {
        time_ms: time_ms.parse().ok()?,
        action: action_of(action)?,
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    })
}
