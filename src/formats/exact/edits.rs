//! Finds and applies the edits that turn the mouse events of a file into the events that the player made. The former
//! are called `written`, and the latter `played`.
//!
//! Each edit is a word. `=12` keeps the file's next 12 events, `-2` drops its next 2, and `1500,open,24,8`
//! adds an event, with its time, action and place. A game of plain clicks needs very few.
//!
//! The file's clock may start at another moment than the game's. `shift_ms` is what to add to a time in the file to
//! get the game's time. An added event has the game's time already.

use crate::formats::event_list::EventList;
use crate::model::{Action, Event};

/// Defines `name_of` and its inverse `action_of` from one list, so that an action without a name does not compile.
/// The names are stored in files, and so never change.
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

/// Moves an event of the file to the game's clock. Returns `None` if its time there would be out of range.
fn shifted(event: Event, shift_ms: i64) -> Option<Event> {
    let time_ms = shift_ms
        .checked_add(event.time_ms.into())?
        .try_into()
        .ok()?;
    Some(Event { time_ms, ..event })
}

/// Returns the edits that turn the events that were `written` into those that were `played`.
///
/// Both lists are in order of time, so one pass along them is enough. At each point it keeps the events that both
/// lists start with, or else drops the written ones that nobody played, or else adds the next played one.
pub fn between(mut written: &[Event], mut played: &[Event], shift_ms: i64) -> String {
    let mut edits = Vec::new();
    while let Some(next) = played.first() {
        let shared = count_shared(written, played, shift_ms);
        if shared > 0 {
            edits.push(format!("={shared}"));
            written = &written[shared..];
            played = &played[shared..];
            continue;
        }
        let unplayed = count_unplayed(written, next, shift_ms);
        if unplayed > 0 {
            edits.push(format!("-{unplayed}"));
            written = &written[unplayed..];
            continue;
        }
        let action = name_of(next.action);
        edits.push(format!("{},{action},{},{}", next.time_ms, next.x, next.y));
        played = &played[1..];
    }
    edits.join(" ")
}

/// Counts the events with which both lists start.
fn count_shared(written: &[Event], played: &[Event], shift_ms: i64) -> usize {
    written
        .iter()
        .zip(played)
        .take_while(|&(&written, &played)| shifted(written, shift_ms) == Some(played))
        .count()
}

/// Counts the events at the start of `written` that are no later than `next_played`, and yet are not that event.
fn count_unplayed(written: &[Event], next_played: &Event, shift_ms: i64) -> usize {
    let is_unplayed = |event: Event| match shifted(event, shift_ms) {
        Some(event) => event.time_ms <= next_played.time_ms && event != *next_played,
        None => true,
    };
    written
        .iter()
        .take_while(|&&event| is_unplayed(event))
        .count()
}

/// Returns the events that the player made, or `None` if an edit makes no sense. Any events of the file that are left
/// after the last edit are dropped.
pub fn apply(mut written: &[Event], edits: &str, shift_ms: i64) -> Option<Vec<Event>> {
    let mut played = EventList::default();
    for edit in edits.split_ascii_whitespace() {
        if let Some(count) = edit.strip_prefix('=') {
            let kept = written.split_off(..count.parse().ok()?)?;
            for &event in kept {
                played.push(shifted(event, shift_ms)?).ok()?;
            }
        } else if let Some(count) = edit.strip_prefix('-') {
            written = written.get(count.parse().ok()?..)?;
        } else {
            played.push(parse_added_event(edit)?).ok()?;
        }
    }
    Some(played.into_events())
}

fn parse_added_event(edit: &str) -> Option<Event> {
    let fields: Vec<&str> = edit.split(',').collect();
    let [time_ms, action, x, y] = fields[..] else {
        return None;
    };
    Some(Event {
        time_ms: time_ms.parse().ok()?,
        action: action_of(action)?,
        x: x.parse().ok()?,
        y: y.parse().ok()?,
    })
}
