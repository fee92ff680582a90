//! Reads the events of an EVF file, and skips the checksum after them without checking it. Each event starts with a
//! `u8` code.
//!
//! Up to version 3, every event is a mouse event, and has a `u24` time in ms, a `u16` x and a `u16` y.
//!
//! In version 4, each event gives only what to add to the time and the position so far:
//!
//! | Event | What follows its code |
//! | --- | --- |
//! | a mouse event | `u8` ms, `i16` x, `i16` y |
//! | a wait | `u16` ms |
//! | the game's state changed | `u8` ms |
//! | a cell changed its look | `u8` ms, `u8` row, `u8` column |
//! | a custom measure | `u8` ms, `u16` index, and a float of 8 bytes or a string |

use super::codes;
use crate::formats::cursor::Cursor;
use crate::formats::error::ReadError;
use crate::formats::event_list::EventList;
use crate::formats::mouse_codes;
use crate::formats::reasons::{FileDamage, FileField, FilePart};
use crate::model::{Action, Event};

const FIRST_VERSION_WITH_BUTTON_CHANGES: u8 = 3;
const OLD_CHECKSUM_BYTES: usize = 32;

/// Reads the events of version 4.
pub fn read(cursor: &mut Cursor) -> Result<Vec<Event>, ReadError> {
    let mut mouse = EvfMouse::default();
    loop {
        let code = cursor.u8()?;
        let added_ms = match code {
            codes::END_OF_EVENTS => break,
            codes::WAIT => cursor.u16()?,
            _ => cursor.u8()?.into(),
        };
        mouse.time_ms = mouse
            .time_ms
            .checked_add(added_ms.into())
            .ok_or(FileDamage::TimeOutOfRange)?;
        if (mouse_codes::FIRST..=codes::MIDDLE_CHANGED).contains(&code) {
            mouse.x = mouse.x.saturating_add(cursor.i16()?.into());
            mouse.y = mouse.y.saturating_add(cursor.i16()?.into());
            mouse.add_events_for(code)?;
        } else {
            skip_other_event(cursor, code)?;
        }
    }
    cursor.enter(FilePart::Checksum);
    let _checksum = cursor.long_string()?;
    Ok(mouse.events.into_events())
}

/// Skips the rest of an event that is not the mouse's. The game can be played back without these.
fn skip_other_event(cursor: &mut Cursor, code: u8) -> Result<(), ReadError> {
    match code {
        codes::WAIT
        | codes::GAME_RESTARTED
        | codes::GAME_WON
        | codes::GAME_LOST
        | codes::GAME_ERROR => {}
        codes::FIRST_CELL_LOOK..=codes::LAST_CELL_LOOK => {
            let [_row, _column] = cursor.array()?;
        }
        codes::NUMBER_MEASURE => {
            let _index = cursor.u16()?;
            cursor.skip(size_of::<f64>())?;
        }
        codes::TEXT_MEASURE => {
            let _index = cursor.u16()?;
            let _text = cursor.c_string()?;
        }
        _ => return Err(ReadError::unknown(FileField::EventCode, code)),
    }
    Ok(())
}

/// Reads the events of versions 0 to 3.
pub fn read_old(cursor: &mut Cursor, version: u8) -> Result<Vec<Event>, ReadError> {
    let last_mouse_code = if version >= FIRST_VERSION_WITH_BUTTON_CHANGES {
        codes::MIDDLE_CHANGED
    } else {
        codes::BOTH_DOWN
    };
    let mut mouse = EvfMouse::default();
    loop {
        match cursor.u8()? {
            codes::END_OF_EVENTS => {
                cursor.enter(FilePart::Checksum);
                cursor.skip(OLD_CHECKSUM_BYTES)?;
                break;
            }
            codes::END_WITHOUT_CHECKSUM => break,
            code if code <= last_mouse_code => {
                mouse.time_ms = cursor.u24()?;
                mouse.x = cursor.u16()?.into();
                mouse.y = cursor.u16()?.into();
                mouse.add_events_for(code)?;
            }
            code => return Err(ReadError::unknown(FileField::EventCode, code)),
        }
    }
    Ok(mouse.events.into_events())
}

/// Follows the mouse through a file. Some codes depend on which buttons are held, and it turns those into plain
/// presses and releases.
#[derive(Default)]
struct EvfMouse {
    events: EventList,
    time_ms: u32,
    x: i32,
    y: i32,
    is_left_down: bool,
    is_right_down: bool,
    is_middle_down: bool,
}

impl EvfMouse {
    /// Adds what a mouse code stands for, at the present time and position.
    fn add_events_for(&mut self, code: u8) -> Result<(), ReadError> {
        let action = match code {
            codes::EARLY_FLAG => Action::Mark,
            codes::BOTH_DOWN => return self.press_left_and_right(),
            codes::LEFT_CHANGED if self.is_left_down => Action::LeftUp,
            codes::LEFT_CHANGED => Action::LeftDown,
            codes::RIGHT_CHANGED if self.is_right_down => Action::RightUp,
            codes::RIGHT_CHANGED => Action::RightDown,
            codes::MIDDLE_CHANGED if self.is_middle_down => Action::MiddleUp,
            codes::MIDDLE_CHANGED => Action::MiddleDown,
            _ => mouse_codes::action(code),
        };
        self.add(action)
    }

    fn press_left_and_right(&mut self) -> Result<(), ReadError> {
        if self.is_left_down && self.is_right_down {
            return self.add(Action::Motion);
        }
        // Left goes first, since right alone would place a flag.
        if !self.is_left_down {
            self.add(Action::LeftDown)?;
        }
        if !self.is_right_down {
            self.add(Action::RightDown)?;
        }
        Ok(())
    }

    fn add(&mut self, action: Action) -> Result<(), ReadError> {
        match action {
            Action::LeftDown => self.is_left_down = true,
            Action::LeftUp => self.is_left_down = false,
            Action::RightDown => self.is_right_down = true,
            Action::RightUp => self.is_right_down = false,
            Action::MiddleDown => self.is_middle_down = true,
            Action::MiddleUp => self.is_middle_down = false,
            Action::Motion
            | Action::Mark
            | Action::ShiftLeftDown
            | Action::ChordingLeftDown
            | Action::Open
            | Action::Chord
            | Action::Cancel
            | Action::ToggleMarks => {}
        }
        self.events.push(Event {
            time_ms: self.time_ms,
            action,
            x: self.x,
            y: self.y,
        })
    }
}
