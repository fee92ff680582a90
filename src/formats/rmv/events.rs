//! Reads the events of an RMV file. Each starts with a `u8` code, which says what follows.
//!
//! | Code | Meaning | What follows |
//! | --- | --- | --- |
//! | 0, only in version 1 | the clock was changed | `u32` |
//! | 1 to 7 | a mouse event | `u24` time in ms, `u8` held buttons, `i16` x, `i16` y |
//! | 9 to 14, 18 to 27 | a cell changed its look | `u8` column, `u8` row |
//! | 15 to 17 | the game ended | `u24` time of the game in ms |
//! | 28, only in version 2 | a short motion | `u8` ms since the last mouse event, `u8` step |

use super::sections::Version;
use crate::formats::cursor::Cursor;
use crate::formats::error::ReadError;
use crate::formats::event_list::EventList;
use crate::formats::mouse_codes;
use crate::formats::reasons::{FileDamage, FileField};
use crate::model::{Action, Event};

const CLOCK_CHANGED: u8 = 0;
const CELL_PRESSED: u8 = 9;
const CELL_EXPLODED: u8 = 14;
const GAME_LOST: u8 = 15;
const GAME_WON: u8 = 16;
const GAME_ENDED_OTHERWISE: u8 = 17;
const CELL_SHOWS_ZERO: u8 = 18;
const CELL_SHOWS_MINE: u8 = 27;
const SHORT_MOTION: u8 = 28;

/// Version 1 counts pixels from the top left corner of Vienna MineSweeper's window. The board starts this far to the
/// right of that corner.
const BOARD_LEFT: i32 = 12;
/// The board starts this far below the corner of the window.
const BOARD_TOP: i32 = 56;

/// Adds the mouse events to `events`, and returns the game's time in milliseconds.
pub fn read(
    mut cursor: Cursor,
    version: Version,
    events: &mut EventList,
) -> Result<u32, ReadError> {
    let mut previous = None;
    loop {
        let code = cursor.u8()?;
        let event = match code {
            mouse_codes::FIRST..=mouse_codes::LAST => {
                read_mouse_event(&mut cursor, version, mouse_codes::action(code))?
            }
            SHORT_MOTION if version == Version::Two => read_short_motion(&mut cursor, previous)?,
            GAME_LOST | GAME_WON | GAME_ENDED_OTHERWISE => return cursor.u24(),
            CLOCK_CHANGED if version == Version::One => {
                let _new_time = cursor.u32()?;
                continue;
            }
            CELL_PRESSED..=CELL_EXPLODED | CELL_SHOWS_ZERO..=CELL_SHOWS_MINE => {
                let [_column, _row] = cursor.array()?;
                continue;
            }
            _ => return Err(ReadError::unknown(FileField::EventCode, code)),
        };
        // The recording begins with the release that opens the first cell, so the press before it has to be added.
        if previous.is_none() {
            events.push(Event {
                action: Action::LeftDown,
                ..event
            })?;
        }
        events.push(event)?;
        previous = Some(event);
    }
}

fn read_mouse_event(
    cursor: &mut Cursor,
    version: Version,
    action: Action,
) -> Result<Event, ReadError> {
    let time_ms = cursor.u24()?;
    let _held_buttons = cursor.u8()?;
    let mut x = i32::from(cursor.i16()?);
    let mut y = i32::from(cursor.i16()?);
    if version == Version::One {
        x -= BOARD_LEFT;
        y -= BOARD_TOP;
    }
    Ok(Event {
        time_ms,
        action,
        x,
        y,
    })
}

/// The step has the change in x in its high four bits, and the change in y in its low four. Both are signed, so the
/// step `0xF1` is one pixel to the left and one down.
fn read_short_motion(cursor: &mut Cursor, previous: Option<Event>) -> Result<Event, ReadError> {
    let previous = previous.ok_or(FileDamage::MotionWithoutPosition)?;
    let added_ms = cursor.u8()?;
    let step = cursor.u8()?.cast_signed();
    // Shifting a signed number to the right keeps its sign.
    let added_x = step >> 4;
    let added_y = (step << 4) >> 4;
    Ok(Event {
        time_ms: previous.time_ms.saturating_add(added_ms.into()),
        action: Action::Motion,
        x: previous.x + i32::from(added_x),
        y: previous.y + i32::from(added_y),
    })
}
