//! Reads EVF 0 to 4.

use super::cursor::Cursor;
use super::track::{self, MOUSE_CODES, Track};
use super::write::exact::{self, Lines};
use super::{ReadError, label, mine_list, mode};
use crate::model::{Action, Event, Layout, Replay, Spec};

const CONVERTED: u8 = 0x08;
/// The specification has this bit mean "off", but the programs that use it mean "on".
const MARKS_ON: u8 = 0x80;

struct Credits<'a> {
    program: &'a [u8],
    player: &'a [u8],
    date_ms: Option<i64>,
}

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let cursor = &mut Cursor::new(bytes);
    let [version, summary] = cursor.array()?;
    if version > 4 {
        return Err(ReadError::unknown("EVF version", version));
    }
    let settings = if version >= 3 { cursor.u8()? } else { 0 };
    let [height, width] = cursor.array()?;
    let spec = Spec::new(width.into(), height.into(), cursor.u16()?.into())?;
    let cell_pixels = track::cell_pixels(cursor.u8()?)?;
    let mode = cursor.u16()?;
    let _bbbv = cursor.u16()?;
    let time_ms = if version == 4 {
        cursor.u32()?
    } else {
        cursor.u24()?
    };

    let credits = if version == 4 {
        credits(cursor, summary)?
    } else {
        old_credits(cursor, version)?
    };
    let (rules, tags) = mode::read(mode, &label::text(credits.program))?;
    let layout = mine_map(cursor, spec)?;
    let exact_lines = if version == 4 {
        measure_names(cursor)?
    } else {
        Lines::default()
    };
    let events = if version == 4 {
        events(cursor)?
    } else {
        old_events(cursor, version)?
    };
    let plain = Replay {
        cell_pixels,
        marks: settings & MARKS_ON != 0,
        rules,
        tags,
        player: label::text(credits.player),
        date_ms: credits.date_ms,
        stated_time_ms: Some(time_ms),
        format: format!("evf {version}"),
        program: label::text(credits.program),
        ..Replay::new(layout, events)
    };
    exact::restore(plain, &exact_lines)
}

fn skip_strings(cursor: &mut Cursor, count: u16) -> Result<(), ReadError> {
    (0..count).try_for_each(|_| cursor.until(0).map(drop))
}

fn credits<'a>(cursor: &mut Cursor<'a>, summary: u8) -> Result<Credits<'a>, ReadError> {
    let (_country, start, _end) = (cursor.u16()?, cursor.u64()?, cursor.u64()?);
    let program = cursor.until(0)?;
    skip_strings(cursor, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = cursor.until(0)?;
    let (_token, _id, _device) = (cursor.until(0)?, cursor.until(0)?, cursor.long_string()?);
    Ok(Credits {
        program,
        player,
        date_ms: label::microseconds_date_ms(start),
    })
}

fn old_credits<'a>(cursor: &mut Cursor<'a>, version: u8) -> Result<Credits<'a>, ReadError> {
    let (program, player) = (cursor.until(0)?, cursor.until(0)?);
    let (_token, _id, start) = (cursor.until(0)?, cursor.until(0)?, cursor.until(0)?);
    // The end, the country and, from version 2, the device.
    skip_strings(cursor, if version < 2 { 2 } else { 3 })?;
    Ok(Credits {
        program,
        player,
        date_ms: label::any_date_ms(&label::text(start)),
    })
}

fn mine_map(cursor: &mut Cursor, spec: Spec) -> Result<Layout, ReadError> {
    let cells = spec.grid().cells();
    let map = cursor.enter("mine map").take(cells.div_ceil(8))?;
    mine_list::from_map(
        spec,
        (0..cells)
            .map(|id| map[id / 8] & (0x80 >> (id % 8)) != 0)
            .collect(),
    )
}

/// Of the names of custom measures, only this game's own lines matter.
fn measure_names(cursor: &mut Cursor) -> Result<Lines, ReadError> {
    let count = cursor.enter("events").u16()?;
    let names: Vec<&[u8]> = (0..count)
        .map(|_| cursor.until(0))
        .collect::<Result<_, _>>()?;
    Ok(Lines::among(names))
}

fn events(cursor: &mut Cursor) -> Result<Vec<Event>, ReadError> {
    let mut mouse = Mouse::default();
    let (mut time_ms, mut x, mut y) = (0_u32, 0_i32, 0_i32);
    while let code @ 1.. = cursor.u8()? {
        let added_ms = if code == 255 {
            cursor.u16()?
        } else {
            cursor.u8()?.into()
        };
        time_ms = time_ms
            .checked_add(added_ms.into())
            .ok_or(ReadError::Corrupt("a time is out of range"))?;
        match code {
            1..=12 => {
                x = x.saturating_add(cursor.i16()?.into());
                y = y.saturating_add(cursor.i16()?.into());
                mouse.feed(code, time_ms, x, y)?;
            }
            // Changes of the game's state and of a cell's look, waits and measures.
            81..=83 | 99 | 255 => {}
            100..=121 => cursor.skip(2)?,
            200 => cursor.skip(10)?,
            201 => cursor.skip(2).and_then(|()| skip_strings(cursor, 1))?,
            _ => return Err(ReadError::unknown("event code", code)),
        }
    }
    cursor.enter("checksum").long_string()?;
    Ok(mouse.track.finish())
}

fn old_events(cursor: &mut Cursor, version: u8) -> Result<Vec<Event>, ReadError> {
    let last_code = if version < 3 { 9 } else { 12 };
    let mut mouse = Mouse::default();
    loop {
        match cursor.enter("events").u8()? {
            0 => break cursor.enter("checksum").skip(32)?,
            255 => break,
            code if code > last_code => return Err(ReadError::unknown("event code", code)),
            code => mouse.feed(
                code,
                cursor.u24()?,
                cursor.u16()?.into(),
                cursor.u16()?.into(),
            )?,
        }
    }
    Ok(mouse.track.finish())
}

/// Follows the buttons, to turn the codes that depend on what is held into plain presses and releases.
#[derive(Default)]
struct Mouse {
    track: Track,
    left: bool,
    right: bool,
    middle: bool,
}

impl Mouse {
    /// `code` is from 1 to 12.
    fn feed(&mut self, code: u8, time_ms: u32, x: i32, y: i32) -> Result<(), ReadError> {
        use Action::*;
        let actions: &[Action] = match code {
            8 => &[Mark],
            // Both are down now. Left goes first, since right alone would place a flag.
            9 => match (self.left, self.right) {
                (false, false) => &[LeftDown, RightDown],
                (false, true) => &[LeftDown],
                (true, false) => &[RightDown],
                (true, true) => &[Motion],
            },
            10 => &[if self.left { LeftUp } else { LeftDown }],
            11 => &[if self.right { RightUp } else { RightDown }],
            12 => &[if self.middle { MiddleUp } else { MiddleDown }],
            _ => &[MOUSE_CODES[usize::from(code) - 1]],
        };
        for &action in actions {
            match action {
                LeftDown | LeftUp => self.left = action == LeftDown,
                RightDown | RightUp => self.right = action == RightDown,
                MiddleDown | MiddleUp => self.middle = action == MiddleDown,
                _ => {}
            }
            self.track.push(Event {
                time_ms,
                action,
                x,
                y,
            })?;
        }
        Ok(())
    }
}
