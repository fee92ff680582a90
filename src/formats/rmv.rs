//! Reads RMV 1 and 2, the replays of Vienna MineSweeper.

use super::cursor::Cursor;
use super::mine_list::{self, Order};
use super::track::{self, MOUSE_CODES, Track};
use super::{ReadError, label, mode};
use crate::model::{Action, CELL_PIXELS, Event, Grid, Point, Replay};

pub const SIGNATURE: &[u8] = b"*rmv";
/// Where the board lies in the window, whose coordinates version 1 records.
const BOARD_CORNER: (i32, i32) = (12, 56);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One = 1,
    Two = 2,
}

struct Sections<'a> {
    banner: Cursor<'a>,
    player: Cursor<'a>,
    board: Cursor<'a>,
    flags: Cursor<'a>,
    properties: Cursor<'a>,
    events: Cursor<'a>,
}

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let version = version(&mut cursor)?;
    let Sections {
        banner,
        mut player,
        mut board,
        flags,
        mut properties,
        events,
    } = sections(&mut cursor, version)?;
    let made_at = board.u32()?;
    let layout = mine_list::read_with_size(&mut board, Order::ColumnRowFrom0)?;

    let [marks, _no_flags, mode, _level] = properties.array()?;
    let (rules, tags) = mode::read(mode.into(), "")?;
    let (is_utf8, cell_pixels) = match version {
        Version::One => (properties.rest().first() == Some(&1), CELL_PIXELS),
        Version::Two => (true, track::cell_pixels(properties.array::<3>()?[2])?),
    };
    let name = if player.u16()? > 0 {
        player.short_string()?
    } else {
        &[]
    };

    let mut track = early_flags(flags, layout.grid(), cell_pixels)?;
    let time_ms = read_events(events, version, &mut track)?;
    Ok(Replay {
        cell_pixels,
        marks: marks != 0,
        rules,
        tags,
        player: if is_utf8 {
            label::text(name)
        } else {
            label::code_page_text(name)
        },
        date_ms: (made_at > 0).then(|| i64::from(made_at) * 1000),
        stated_time_ms: Some(time_ms),
        format: format!("rmv {}", version as u8),
        program: label::program(banner.rest()),
        ..Replay::new(layout, track.finish())
    })
}

fn version(cursor: &mut Cursor) -> Result<Version, ReadError> {
    if cursor.take(SIGNATURE.len())? != SIGNATURE {
        return Err(ReadError::Corrupt("it does not start with *rmv"));
    }
    match cursor.u16()? {
        1 => Ok(Version::One),
        2 => Ok(Version::Two),
        other => Err(ReadError::unknown("RMV version", other)),
    }
}

fn sections<'a>(cursor: &mut Cursor<'a>, version: Version) -> Result<Sections<'a>, ReadError> {
    // The program's id, and a file size that real files get wrong.
    cursor.skip(if version == Version::One { 4 } else { 6 })?;
    let mut length = |is_present: bool| {
        if is_present {
            cursor.u16().map(usize::from)
        } else {
            Ok(0)
        }
    };
    let result = length(version == Version::One)?;
    let (banner, player, board) = (length(true)?, length(true)?, length(true)?);
    let (flags, properties) = (length(true)?, length(true)?);
    let extensions = length(version == Version::Two)?;
    let (events, checksum) = (cursor.u32()? as usize, cursor.u16()?.into());

    cursor.enter("result").skip(result)?;
    let banner = cursor.section("banner", banner)?;
    let player = cursor.section("player's name", player)?;
    let board = cursor.section("board", board)?;
    let flags = cursor.section("list of flags", flags)?;
    let properties = cursor.section("properties", properties)?;
    cursor.enter("extensions").skip(extensions)?;
    let events = cursor.section("events", events)?;
    cursor.enter("checksum").skip(checksum)?;
    Ok(Sections {
        banner,
        player,
        board,
        flags,
        properties,
        events,
    })
}

/// A track that starts with the flags placed before the recording began.
fn early_flags(mut cursor: Cursor, grid: Grid, cell_pixels: i32) -> Result<Track, ReadError> {
    let mut track = Track::default();
    let count = if cursor.rest().is_empty() {
        0
    } else {
        cursor.u16()?
    };
    for &[column, row] in cursor.pairs(count.into())? {
        if !grid.contains(Point::new(column.into(), row.into())) {
            return Err(ReadError::Corrupt("a flag lies off the board"));
        }
        let [x, y] = [column, row].map(|index| i32::from(index) * cell_pixels + cell_pixels / 2);
        track.push(Event {
            time_ms: 0,
            action: Action::Mark,
            x,
            y,
        })?;
    }
    Ok(track)
}

/// Returns the game time, which ends the events.
fn read_events(mut cursor: Cursor, version: Version, track: &mut Track) -> Result<u32, ReadError> {
    let mut previous = None;
    loop {
        let event = match (cursor.u8()?, version) {
            (code @ 1..=7, _) => {
                mouse_event(&mut cursor, version, MOUSE_CODES[usize::from(code) - 1])?
            }
            (28, Version::Two) => short_motion(&mut cursor, previous)?,
            (15..=17, _) => return cursor.u24(),
            // A change of the clock, or of a cell's look.
            (code @ 0, Version::One) | (code @ (9..=14 | 18..=27), _) => {
                cursor.skip(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            (code, _) => return Err(ReadError::unknown("event code", code)),
        };
        // The recording begins with a release, so its press has to be supplied.
        if previous.replace(event).is_none() {
            track.push(Event {
                action: Action::LeftDown,
                ..event
            })?;
        }
        track.push(event)?;
    }
}

fn mouse_event(cursor: &mut Cursor, version: Version, action: Action) -> Result<Event, ReadError> {
    let (time_ms, _buttons) = (cursor.u24()?, cursor.u8()?);
    let (left, top) = if version == Version::One {
        BOARD_CORNER
    } else {
        (0, 0)
    };
    Ok(Event {
        time_ms,
        action,
        x: i32::from(cursor.i16()?) - left,
        y: i32::from(cursor.i16()?) - top,
    })
}

fn short_motion(cursor: &mut Cursor, previous: Option<Event>) -> Result<Event, ReadError> {
    let from = previous.ok_or(ReadError::Corrupt(
        "the pointer moves before it has a position",
    ))?;
    let [added_ms, step] = cursor.array()?;
    let signed_top_half = |byte: u8| i32::from(byte.cast_signed() >> 4);
    Ok(Event {
        time_ms: from.time_ms.saturating_add(added_ms.into()),
        action: Action::Motion,
        x: from.x + signed_top_half(step),
        y: from.y + signed_top_half(step << 4),
    })
}
