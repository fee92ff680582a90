//! Reads the events of an AVF file. Each is a record of 8 bytes, in which the halves of each number lie apart:
//!
//! | Byte | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
//! | --- | --- | --- | --- | --- | --- | --- | --- | --- |
//! | | code | x high | second low | x low | hundredths | y high | second high | y low |
//!
//! The seconds count from 1. A record whose second is 0 ends the list.

use crate::formats::cursor::Cursor;
use crate::formats::error::ReadError;
use crate::formats::event_list;
use crate::formats::reasons::{FileField, FilePart};
use crate::model::{Action, CELL_PIXELS, Event, Spec};

const RECORD_BYTES: usize = 8;
/// FreeSweeper keeps an event's milliseconds in the low four bits of its extra byte.
const MILLISECONDS_MASK: u8 = 0x0F;
/// The filler before the events never looks like a first record whose x is less than this.
const SURE_X_LIMIT: i32 = 512;
/// How many records must be valid before a first record further to the right is believed.
const RECORDS_TO_BE_SURE: usize = 16;

/// The action of each code. Each button has two codes for its release, which are read alike.
///
/// Looking a code up here is several times as fast as a `match`.
const ACTIONS: [Option<Action>; 256] = {
    let mut actions = [None; 256];
    actions[1] = Some(Action::Motion);
    actions[3] = Some(Action::LeftDown);
    actions[5] = Some(Action::LeftUp);
    actions[9] = Some(Action::RightDown);
    actions[11] = Some(Action::ShiftLeftDown);
    actions[17] = Some(Action::RightUp);
    actions[21] = Some(Action::LeftUp);
    actions[33] = Some(Action::MiddleDown);
    actions[65] = Some(Action::MiddleUp);
    actions[145] = Some(Action::RightUp);
    actions[193] = Some(Action::MiddleUp);
    actions
};

type RecordBytes = [u8; RECORD_BYTES];

/// The fields of one record.
struct EventRecord {
    code: u8,
    second: u16,
    hundredths: u8,
    x: i32,
    y: i32,
}

impl EventRecord {
    fn new(bytes: &RecordBytes) -> Self {
        let [
            code,
            x_high,
            second_low,
            x_low,
            hundredths,
            y_high,
            second_high,
            y_low,
        ] = *bytes;
        Self {
            code,
            second: u16::from_be_bytes([second_high, second_low]),
            hundredths,
            x: u16::from_be_bytes([x_high, x_low]).into(),
            y: u16::from_be_bytes([y_high, y_low]).into(),
        }
    }

    fn ends_list(&self) -> bool {
        self.second == 0
    }

    /// Returns `None` if the code is unknown.
    fn action(&self) -> Option<Action> {
        ACTIONS[usize::from(self.code)]
    }

    fn time_ms(&self) -> u32 {
        u32::from(self.second.saturating_sub(1)) * 1000 + u32::from(self.hundredths) * 10
    }
}

/// Skips the filler, which is the bytes between the stamp and the events. Then takes the records before the one that
/// ends the list.
pub fn take_records<'a>(
    cursor: &mut Cursor<'a>,
    spec: Spec,
) -> Result<&'a [RecordBytes], ReadError> {
    cursor.enter(FilePart::Events);
    let rest = cursor.rest();
    let Some(filler) = (0..rest.len()).find(|&start| starts_with_events(&rest[start..], spec))
    else {
        return Err(ReadError::truncated(FilePart::Events));
    };
    cursor.skip(filler)?;

    let (records, _) = cursor.rest().as_chunks();
    let Some(count) = records
        .iter()
        .position(|bytes| EventRecord::new(bytes).ends_list())
    else {
        return Err(ReadError::truncated(FilePart::Events));
    };
    cursor.skip(count * RECORD_BYTES)?;
    Ok(&records[..count])
}

/// Whether the bytes start with what looks like the first event, which is always in the first second.
fn starts_with_events(bytes: &[u8], spec: Spec) -> bool {
    let (records, _) = bytes.as_chunks();
    let Some(first) = records.first().map(EventRecord::new) else {
        return false;
    };
    if first.second != 1 {
        return false;
    }
    if first.x < SURE_X_LIMIT {
        return true;
    }
    // This is either filler or a first click on a very wide board, so more has to fit.
    let board_width = spec.width() as i32 * CELL_PIXELS;
    if first.x > board_width || first.time_ms() != 0 {
        return false;
    }
    records
        .iter()
        .take(RECORDS_TO_BE_SURE)
        .map(EventRecord::new)
        .take_while(|record| !record.ends_list())
        .all(|record| record.action().is_some())
}

/// `extra_milliseconds` has a byte for each record in a file from FreeSweeper, and is empty in any other.
pub fn from_records(
    records: &[RecordBytes],
    extra_milliseconds: &[u8],
) -> Result<Vec<Event>, ReadError> {
    // The codes are checked first, as the loop that builds the events is much faster if it cannot fail.
    for record in records.iter().map(EventRecord::new) {
        if record.action().is_none() {
            return Err(ReadError::unknown(FileField::EventCode, record.code));
        }
    }
    let events = records.iter().enumerate().map(|(index, bytes)| {
        let record = EventRecord::new(bytes);
        let extra_ms = extra_milliseconds
            .get(index)
            .map_or(0, |byte| byte & MILLISECONDS_MASK);
        Event {
            time_ms: record.time_ms() + u32::from(extra_ms),
            action: record.action().unwrap_or(Action::Motion),
            x: record.x,
            y: record.y,
        }
    });
    event_list::collect(events)
}
