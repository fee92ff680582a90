//! Reads AVF, the replays of Minesweeper Arbiter and FreeSweeper.

use super::cursor::Cursor;
use super::mine_list::{self, Order};
use super::track;
use super::{ReadError, label};
use crate::model::{Action, CELL_PIXELS, Event, Level, Replay, Spec};

/// FreeSweeper writes this in place of Arbiter's version.
const FREESWEEPER: u8 = 0;
const MARKS_ON: u8 = 17;
const CHECKSUM_BYTES: usize = 17;
const RECORDS_TO_BE_SURE: usize = 16;

/// By their codes. A table is read several times as fast as a `match`.
const ACTIONS: [Option<Action>; 256] = {
    let mut actions = [None; 256];
    actions[1] = Some(Action::Motion);
    actions[3] = Some(Action::LeftDown);
    (actions[5], actions[21]) = (Some(Action::LeftUp), Some(Action::LeftUp));
    actions[9] = Some(Action::RightDown);
    actions[11] = Some(Action::ShiftLeftDown);
    (actions[17], actions[145]) = (Some(Action::RightUp), Some(Action::RightUp));
    actions[33] = Some(Action::MiddleDown);
    (actions[65], actions[193]) = (Some(Action::MiddleUp), Some(Action::MiddleUp));
    actions
};

/// One event, with the halves of each number apart.
#[derive(Clone, Copy)]
struct Record([u8; 8]);

impl Record {
    fn number(self, high: usize, low: usize) -> u16 {
        u16::from_be_bytes([self.0[high], self.0[low]])
    }

    /// Counted from 1. A record with 0 ends the list.
    fn second(self) -> u16 {
        self.number(6, 2)
    }

    fn action(self) -> Option<Action> {
        ACTIONS[usize::from(self.0[0])]
    }

    fn time_ms(self) -> u32 {
        u32::from(self.second().saturating_sub(1)) * 1000 + u32::from(self.0[4]) * 10
    }

    fn x(self) -> i32 {
        self.number(1, 3).into()
    }

    fn y(self) -> i32 {
        self.number(5, 7).into()
    }
}

/// Nothing gives the length of the filler before the events, so the first is known by its looks.
fn starts_events(bytes: &[u8], spec: Spec) -> bool {
    let records = bytes.as_chunks().0.iter().map(|&bytes| Record(bytes));
    let Some(first) = records.clone().next().filter(|first| first.second() == 1) else {
        return false;
    };
    // Filler can pass for a click far to the right, so more has to fit there.
    let is_far_click = || {
        let mut early = records
            .take(RECORDS_TO_BE_SURE)
            .take_while(|record| record.second() > 0);
        first.x() <= spec.width() as i32 * CELL_PIXELS
            && first.time_ms() == 0
            && early.all(|record| record.action().is_some())
    };
    first.x() < 512 || is_far_click()
}

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let [version, _, _, _, _, level] = cursor.array()?;
    let spec = spec(&mut cursor, level)?;
    let layout = mine_list::read(&mut cursor, spec, Order::RowColumnFrom1)?;

    let before = cursor
        .enter("time stamp")
        .seek(3, |start| matches!(start, [b'[', b'0'..=b'3', b'|']))?;
    let stamp = label::text(cursor.until(b']')?);
    let records = records(cursor.enter("events"), spec)?;

    cursor.enter("checksum").seek(3, |word| word == b"cs=")?;
    cursor.skip(3)?;
    let extra_ms = cursor.take(if version == FREESWEEPER {
        records.len()
    } else {
        0
    })?;
    cursor.skip(CHECKSUM_BYTES)?;
    let (player, banner) = credits(cursor.rest()).ok_or(ReadError::Truncated("player's name"))?;

    let events = events(records, extra_ms)?;
    Ok(Replay {
        marks: matches!(before, [.., MARKS_ON, _]),
        player: label::text(player),
        date_ms: stamp.split('|').find_map(label::arbiter_date_ms),
        is_zoneless: true,
        stated_time_ms: events.last().map(|event| event.time_ms),
        format: if version == FREESWEEPER {
            "avf freesweeper".into()
        } else {
            format!("avf 0.{version}")
        },
        program: label::program(banner),
        ..Replay::new(layout, events)
    })
}

fn spec(cursor: &mut Cursor, level: u8) -> Result<Spec, ReadError> {
    match level {
        3 => Ok(Level::Beginner.spec()),
        4 => Ok(Level::Intermediate.spec()),
        5 => Ok(Level::Expert.spec()),
        6 => {
            let [width, height] = cursor.array()?.map(|last| usize::from(last) + 1);
            Ok(Spec::new(width, height, cursor.u16()?.into())?)
        }
        _ => Err(ReadError::unknown("level", level)),
    }
}

fn records<'a>(cursor: &mut Cursor<'a>, spec: Spec) -> Result<&'a [[u8; 8]], ReadError> {
    let rest = cursor.rest();
    let start = (0..rest.len()).find(|&at| starts_events(&rest[at..], spec));
    cursor.skip(start.ok_or(ReadError::Truncated("events"))?)?;
    let (records, _) = cursor.rest().as_chunks();
    let end = records
        .iter()
        .position(|&bytes| Record(bytes).second() == 0);
    let count = end.ok_or(ReadError::Truncated("events"))?;
    cursor.skip(8 * count)?;
    Ok(&records[..count])
}

fn events(records: &[[u8; 8]], extra_ms: &[u8]) -> Result<Vec<Event>, ReadError> {
    let records = records.iter().map(|&bytes| Record(bytes));
    if let Some(Record([code, ..])) = records.clone().find(|record| record.action().is_none()) {
        return Err(ReadError::unknown("event code", code));
    }
    track::collect(records.enumerate().map(|(index, record)| Event {
        time_ms: record.time_ms() + extra_ms.get(index).map_or(0, |byte| u32::from(byte & 0xF)),
        action: record.action().unwrap_or(Action::Motion),
        x: record.x(),
        y: record.y(),
    }))
}

/// The player and the program's banner, which are the last two lines of a whole file.
fn credits(tail: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut lines = tail.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let (banner, player) = (lines.next()?, lines.next()?);
    (!player.starts_with(b"RealTime: ") && !player.starts_with(b"Skin: "))
        .then_some((player, banner))
}
