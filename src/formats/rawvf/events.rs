//! Reads the events of a RAWVF file.
//!
//! The line `1.500 lr 3 1 (40 8)` says that after 1.5 seconds the left button was released, in column 3 and row 1, at
//! the pixel 40, 8. The column and the row may be absent, and more may follow the pixel. Lines of any other form
//! tell what the program showed, and are passed over, with two exceptions. A second `Board:`, or a line that starts
//! with `reset`, shows that the board changed during the game, and such a file is refused.

use super::head::is_board_heading;
use crate::formats::error::ReadError;
use crate::formats::event_list::EventList;
use crate::formats::reasons::{FileDamage, UnplayableRule};
use crate::model::{Action, Event};

const ACTION_NAMES: [(&str, Action); 9] = [
    ("mv", Action::Motion),
    ("lc", Action::LeftDown),
    ("lr", Action::LeftUp),
    ("rc", Action::RightDown),
    ("rr", Action::RightUp),
    ("mc", Action::MiddleDown),
    ("mr", Action::MiddleUp),
    ("sc", Action::ShiftLeftDown),
    ("mt", Action::ToggleMarks),
];

/// Returns RAWVF's name for an action, or `None` if it has none.
pub fn name_of(wanted: Action) -> Option<&'static str> {
    let (name, _) = ACTION_NAMES.iter().find(|(_, action)| *action == wanted)?;
    Some(name)
}

fn action_named(wanted: &str) -> Option<Action> {
    let (_, action) = ACTION_NAMES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(*action)
}

/// The events of a file.
///
/// In a file, whatever happens before the timer starts has a negative time. A replay has no negative times, so all
/// the events are moved later by the same amount: -0.05 and 1.40 become 0 ms and 1450 ms.
pub struct RawvfEvents {
    pub events: Vec<Event>,
    /// The time that the file's zero has become, which is 50 in that example.
    pub timer_start_ms: u32,
}

/// Reads the lines that follow the rows of the board.
pub fn read<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Result<RawvfEvents, ReadError> {
    let mut events = EventList::default();
    let mut is_first_event = true;
    let mut shift_ms = 0;
    for line in lines {
        if is_board_heading(line) {
            return Err(UnplayableRule::BoardChange.into());
        }
        if line.starts_with(b"reset ") {
            return Err(UnplayableRule::CellReset.into());
        }
        let Some(mouse) = MouseLine::parse(line) else {
            continue;
        };
        if is_first_event && mouse.time_ms < 0 {
            shift_ms = -mouse.time_ms;
        }
        is_first_event = false;
        events.push(Event {
            time_ms: checked_time(mouse.time_ms.saturating_add(shift_ms).max(0))?,
            action: mouse.action,
            x: mouse.x,
            y: mouse.y,
        })?;
    }
    Ok(RawvfEvents {
        events: events.into_events(),
        timer_start_ms: checked_time(shift_ms)?,
    })
}

fn checked_time(time_ms: i64) -> Result<u32, FileDamage> {
    u32::try_from(time_ms).map_err(|_| FileDamage::TimeOutOfRange)
}

/// An event as the file has it, with a time that may be negative.
struct MouseLine {
    time_ms: i64,
    action: Action,
    x: i32,
    y: i32,
}

impl MouseLine {
    /// Returns `None` if the line is no mouse event.
    fn parse(line: &[u8]) -> Option<Self> {
        let (before_bracket, after_bracket) = str::from_utf8(line).ok()?.split_once('(')?;
        let mut words = before_bracket.split_ascii_whitespace();
        let time_ms = parse_milliseconds(words.next()?)?;
        let action = action_named(words.next()?)?;

        let (pixel, _) = after_bracket.split_once(')')?;
        let mut coordinates = pixel.split_ascii_whitespace();
        let x = coordinates.next()?.parse().ok()?;
        let y = coordinates.next()?.parse().ok()?;
        Some(Self {
            time_ms,
            action,
            x,
            y,
        })
    }
}

/// Turns seconds such as `-0.05` or `1,5` into milliseconds. It goes digit by digit, as a float could come out a
/// millisecond short.
fn parse_milliseconds(seconds: &str) -> Option<i64> {
    let unsigned = seconds.strip_prefix('-').unwrap_or(seconds);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let three_decimals = fraction.chars().chain(std::iter::repeat('0')).take(3);
    let mut milliseconds: i64 = 0;
    for character in whole.chars().chain(three_decimals) {
        let digit = character.to_digit(10)?;
        milliseconds = milliseconds.saturating_mul(10).saturating_add(digit.into());
    }
    if seconds.starts_with('-') {
        Some(-milliseconds)
    } else {
        Some(milliseconds)
    }
}
