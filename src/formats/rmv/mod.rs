//! Reads RMV 1 and 2, the replays of Vienna MineSweeper.
//!
//! A file has a head, which gives the length of each section, and then these sections:
//!
//! | Section | Content |
//! | --- | --- |
//! | result, only in version 1 | a summary as text |
//! | banner | the program's name and version |
//! | player | a `u16` count of strings, each after its `u8` length. The first is the name |
//! | board | a `u32` Unix time in seconds, and then a board as in MBF |
//! | flags | those placed before the recording began: a `u16` count, then a `u8` column and row for each |
//! | properties | a `u8` each: question marks, no flags, mode, level, and more that depend on the version |
//! | extensions, only in version 2 | other programs' own data |
//! | events | as `events` describes them |
//! | checksum | bytes |

mod events;
mod sections;

use super::cursor::Cursor;
use super::error::ReadError;
use super::event_list::EventList;
use super::mine_list::{self, Coordinates};
use super::mode::Mode;
use super::names;
use super::reasons::FileDamage;
use crate::model::{Action, CELL_PIXELS, Event, Grid, Point, Replay};
use sections::{Sections, Version};

pub use sections::SIGNATURE;

/// Version 1 has this as its fifth property if its text is in UTF-8.
const TEXT_IS_UTF8: u8 = 1;

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut sections = Sections::split(bytes)?;
    let version = sections.version;
    let unix_seconds = sections.board.u32()?;
    let layout = mine_list::read_with_size(&mut sections.board, Coordinates::ColumnRowFrom0)?;
    let properties = Properties::read(sections.properties, version)?;
    let player = read_player(sections.player, properties.is_utf8)?;

    let mut events = EventList::default();
    read_flags(
        sections.flags,
        layout.grid(),
        properties.cell_pixels,
        &mut events,
    )?;
    let time_ms = events::read(sections.events, version, &mut events)?;

    let program = names::program_in_banner(sections.banner.rest());
    Ok(Replay {
        cell_pixels: properties.cell_pixels,
        marks: properties.has_question_marks,
        rules: properties.mode.rules(),
        // `tags` takes a program's name only to see whether it is ours. We write no RMV, so it never is.
        tags: properties.mode.tags(""),
        player,
        date_ms: match unix_seconds {
            0 => None,
            seconds => Some(i64::from(seconds) * 1000),
        },
        stated_time_ms: Some(time_ms),
        format: format!("rmv {}", version as u16),
        program,
        ..Replay::new(layout, events.into_events())
    })
}

struct Properties {
    has_question_marks: bool,
    mode: Mode,
    is_utf8: bool,
    cell_pixels: i32,
}

impl Properties {
    fn read(mut cursor: Cursor, version: Version) -> Result<Self, ReadError> {
        let [question_marks, _no_flags, mode, _level] = cursor.array()?;
        let has_question_marks = question_marks != 0;
        let mode = Mode::from_number(mode.into())?;
        match version {
            Version::One => Ok(Self {
                has_question_marks,
                mode,
                is_utf8: cursor.rest().first() == Some(&TEXT_IS_UTF8),
                cell_pixels: CELL_PIXELS,
            }),
            Version::Two => {
                let [_bbbv_low, _bbbv_high] = cursor.array()?;
                Ok(Self {
                    has_question_marks,
                    mode,
                    is_utf8: true,
                    cell_pixels: cursor.cell_pixels()?,
                })
            }
        }
    }
}

fn read_player(mut cursor: Cursor, is_utf8: bool) -> Result<String, ReadError> {
    let string_count = cursor.u16()?;
    if string_count == 0 {
        return Ok(String::new());
    }
    let name = cursor.short_string()?;
    if is_utf8 {
        Ok(names::decode(name))
    } else {
        Ok(names::decode_code_page(name))
    }
}

/// Adds an event at time 0 for each flag that was placed before the recording began. The section may be empty.
fn read_flags(
    mut cursor: Cursor,
    grid: Grid,
    cell_pixels: i32,
    events: &mut EventList,
) -> Result<(), ReadError> {
    if cursor.is_at_end() {
        return Ok(());
    }
    let middle_of = |index: u8| i32::from(index) * cell_pixels + cell_pixels / 2;
    let count = cursor.u16()?;
    for &[column, row] in cursor.pairs(count.into())? {
        if !grid.contains(Point::new(column.into(), row.into())) {
            return Err(FileDamage::FlagOffBoard.into());
        }
        events.push(Event {
            time_ms: 0,
            action: Action::Mark,
            x: middle_of(column),
            y: middle_of(row),
        })?;
    }
    Ok(())
}
