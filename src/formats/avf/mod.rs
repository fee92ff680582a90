//! Reads AVF, the replays of Minesweeper Arbiter and FreeSweeper.
//!
//! | Field | Type |
//! | --- | --- |
//! | version: 52 is Arbiter 0.52, and 0 is FreeSweeper | `u8` |
//! | unused | 4 bytes |
//! | level | `u8` |
//! | only for a custom level: width − 1, height − 1, mines | `u8`, `u8`, `u16` |
//! | for each mine: row and column, from 1 | `u8`, `u8` |
//! | Arbiter's own data | any number of bytes |
//! | whether question marks are on | `u8` |
//! | length of the stamp | `u8` |
//! | the stamp, which has the date | text in square brackets |
//! | filler | any number of bytes |
//! | events, as `events` describes them | 8 bytes each |
//! | `cs=` | text |
//! | only from FreeSweeper: the milliseconds to add to each event's hundredths | a `u8` each |
//! | checksum, and a carriage return | 17 bytes |
//! | `RealTime: `, `Skin: `, the player and the program's banner | lines, with carriage returns between |
//!
//! Nothing gives the length of Arbiter's data or of the filler, so the part that follows each is found by its looks.
//! A stamp looks like `[2|18.10.2022.20:15:35:6606|18.20:16:24:8868|B127T50.25]`.

mod events;

use super::cursor::Cursor;
use super::error::ReadError;
use super::mine_list::{self, Coordinates};
use super::reasons::{FileField, FilePart};
use super::{dates, names};
use crate::model::{Level, Replay, Spec};

const FREESWEEPER_VERSION: u8 = 0;
const UNUSED_BYTES: usize = 4;

const BEGINNER: u8 = 3;
const INTERMEDIATE: u8 = 4;
const EXPERT: u8 = 5;
const CUSTOM: u8 = 6;

const QUESTION_MARKS_ON: u8 = 17;
const CHECKSUM_LABEL: &[u8] = b"cs=";
const CHECKSUM_BYTES: usize = 17;

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let version = cursor.u8()?;
    cursor.skip(UNUSED_BYTES)?;
    let spec = read_spec(&mut cursor)?;
    let layout = mine_list::read(&mut cursor, spec, Coordinates::RowColumnFrom1)?;

    cursor.enter(FilePart::TimeStamp);
    let before_stamp = skip_to_stamp(&mut cursor)?;
    let has_question_marks = matches!(before_stamp, [.., QUESTION_MARKS_ON, _stamp_length]);
    let stamp = names::decode(cursor.string_ending_in(b']')?);

    let records = events::take_records(&mut cursor, spec)?;

    cursor.enter(FilePart::Checksum);
    cursor.take_until(CHECKSUM_LABEL.len(), |word| word == CHECKSUM_LABEL)?;
    cursor.skip(CHECKSUM_LABEL.len())?;
    let extra_milliseconds = if version == FREESWEEPER_VERSION {
        cursor.take(records.len())?
    } else {
        &[]
    };
    cursor.skip(CHECKSUM_BYTES)?;
    let Some(last_lines) = LastLines::of(cursor.rest()) else {
        return Err(ReadError::truncated(FilePart::PlayerName));
    };

    let events = events::from_records(records, extra_milliseconds)?;
    Ok(Replay {
        marks: has_question_marks,
        player: names::decode(last_lines.player),
        date_ms: stamp.split('|').find_map(dates::from_arbiter_text),
        is_zoneless: true,
        // The stamp has the game's time too, but it can be wrong.
        stated_time_ms: events.last().map(|event| event.time_ms),
        format: format_name(version),
        program: names::program_in_banner(last_lines.banner),
        ..Replay::new(layout, events)
    })
}

fn read_spec(cursor: &mut Cursor) -> Result<Spec, ReadError> {
    match cursor.u8()? {
        BEGINNER => Ok(Level::Beginner.spec()),
        INTERMEDIATE => Ok(Level::Intermediate.spec()),
        EXPERT => Ok(Level::Expert.spec()),
        CUSTOM => {
            let width = usize::from(cursor.u8()?) + 1;
            let height = usize::from(cursor.u8()?) + 1;
            let mines = usize::from(cursor.u16()?);
            Ok(Spec::new(width, height, mines)?)
        }
        other => Err(ReadError::unknown(FileField::Level, other)),
    }
}

/// Moves to the stamp, and returns the bytes before it. Those may have a `[` by chance, so the level's digit and the
/// bar after it must be there too. That digit counts from 0 for Beginner, unlike the level's byte.
fn skip_to_stamp<'a>(cursor: &mut Cursor<'a>) -> Result<&'a [u8], ReadError> {
    cursor.take_until(3, |start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

fn format_name(version: u8) -> String {
    if version == FREESWEEPER_VERSION {
        "avf freesweeper".into()
    } else {
        format!("avf 0.{version}")
    }
}

/// The last two lines of a whole file.
struct LastLines<'a> {
    player: &'a [u8],
    banner: &'a [u8],
}

impl<'a> LastLines<'a> {
    /// Returns `None` if the file was cut short, so that it ends with earlier lines.
    fn of(text: &'a [u8]) -> Option<Self> {
        let mut lines_from_end = text.trim_ascii_end().rsplit(|&byte| byte == b'\r');
        let banner = lines_from_end.next()?;
        let player = lines_from_end.next()?;
        if player.starts_with(b"RealTime: ") || player.starts_with(b"Skin: ") {
            return None;
        }
        Some(Self { player, banner })
    }
}
