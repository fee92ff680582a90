//! Reads EVF 0 to 4, the replays of Metasweeper. A *string* below is text that ends in a zero byte.
//!
//! | Field | Type |
//! | --- | --- |
//! | version | `u8` |
//! | summary of the game | 8 bits |
//! | from version 3: settings | 8 bits |
//! | height, width, mines | `u8`, `u8`, `u16` |
//! | side of a cell in pixels | `u8` |
//! | mode | `u16` |
//! | 3BV | `u16` |
//! | the game's time in ms | `u24`, and in version 4 `u32` |
//! | origin: who played, when, and with what program | see [`GameOrigin`] |
//! | mine map | a bit for each cell in reading order, from the top bit of the first byte |
//! | in version 4: the names of custom measures | a `u16` count of strings |
//! | events and checksum | as `events` describes them |

pub mod codes;
mod events;

use super::cursor::Cursor;
use super::error::ReadError;
use super::exact::{self, ExactLines};
use super::mode::Mode;
use super::reasons::{FileField, FilePart};
use super::{dates, mine_list, names};
use crate::model::{Layout, Replay, Spec};
use codes::{CONVERTED_BIT, FIRST_CELL_BIT, LATEST_VERSION, QUESTION_MARKS_BIT};

const FIRST_VERSION_WITH_DEVICE: u8 = 2;
const FIRST_VERSION_WITH_SETTINGS: u8 = 3;

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let cursor = &mut Cursor::new(bytes);
    let head = EvfHead::read(cursor)?;
    let origin = if head.version == LATEST_VERSION {
        GameOrigin::read(cursor, head.is_converted)?
    } else {
        GameOrigin::read_old(cursor, head.version)?
    };
    let mode = Mode::from_number(head.mode_number)?;
    let layout = read_mine_map(cursor, head.spec)?;

    cursor.enter(FilePart::Events);
    let mut exact_lines = ExactLines::default();
    let events = if head.version == LATEST_VERSION {
        exact_lines = ExactLines::among(read_measure_names(cursor)?);
        events::read(cursor)?
    } else {
        events::read_old(cursor, head.version)?
    };

    let replay = Replay {
        cell_pixels: head.cell_pixels,
        marks: head.has_question_marks,
        rules: mode.rules(),
        tags: mode.tags(&origin.program),
        player: origin.player,
        date_ms: origin.date_ms,
        stated_time_ms: Some(head.time_ms),
        format: format!("evf {}", head.version),
        program: origin.program,
        ..Replay::new(layout, events)
    };
    exact::restore(replay, &exact_lines)
}

/// The fields before the origin.
struct EvfHead {
    version: u8,
    is_converted: bool,
    has_question_marks: bool,
    spec: Spec,
    cell_pixels: i32,
    mode_number: u16,
    time_ms: u32,
}

impl EvfHead {
    fn read(cursor: &mut Cursor) -> Result<Self, ReadError> {
        let [version, summary] = cursor.array()?;
        if version > LATEST_VERSION {
            return Err(ReadError::unknown(FileField::EvfVersion, version));
        }
        let settings = if version >= FIRST_VERSION_WITH_SETTINGS {
            cursor.u8()?
        } else {
            0
        };
        let height = cursor.u8()?;
        let width = cursor.u8()?;
        let mines = cursor.u16()?;
        let spec = Spec::new(width.into(), height.into(), mines.into())?;
        let cell_pixels = cursor.cell_pixels()?;
        let mode_number = cursor.u16()?;
        let _bbbv = cursor.u16()?;
        let time_ms = if version == LATEST_VERSION {
            cursor.u32()?
        } else {
            cursor.u24()?
        };
        Ok(Self {
            version,
            is_converted: summary & CONVERTED_BIT != 0,
            has_question_marks: settings & QUESTION_MARKS_BIT != 0,
            spec,
            cell_pixels,
            mode_number,
            time_ms,
        })
    }
}

/// Who played the game, when, and with what program. The two functions below read its fields in the file's order.
struct GameOrigin {
    program: String,
    player: String,
    date_ms: Option<i64>,
}

impl GameOrigin {
    /// Reads the origin of version 4.
    fn read(cursor: &mut Cursor, is_converted: bool) -> Result<Self, ReadError> {
        let _country = cursor.u16()?;
        let start_microseconds = cursor.u64()?;
        let _end_microseconds = cursor.u64()?;
        let program = cursor.c_string()?;
        if is_converted {
            let _converting_program = cursor.c_string()?;
            let _source_encoding = cursor.c_string()?;
        }
        let player = cursor.c_string()?;
        let _competition_token = cursor.c_string()?;
        let _player_id = cursor.c_string()?;
        let _device_id = cursor.long_string()?;
        Ok(Self {
            program: names::decode(program),
            player: names::decode(player),
            date_ms: dates::from_microseconds(start_microseconds),
        })
    }

    /// Reads the origin of versions 0 to 3, in which every field is a string.
    fn read_old(cursor: &mut Cursor, version: u8) -> Result<Self, ReadError> {
        let program = cursor.c_string()?;
        let player = cursor.c_string()?;
        let _competition_token = cursor.c_string()?;
        let _player_id = cursor.c_string()?;
        let start = cursor.c_string()?;
        let _end = cursor.c_string()?;
        let _country = cursor.c_string()?;
        if version >= FIRST_VERSION_WITH_DEVICE {
            let _device_id = cursor.c_string()?;
        }
        Ok(Self {
            program: names::decode(program),
            player: names::decode(player),
            // A converted file may have the date in the form that its source had.
            date_ms: dates::from_any_text(&names::decode(start)),
        })
    }
}

fn read_mine_map(cursor: &mut Cursor, spec: Spec) -> Result<Layout, ReadError> {
    let cells = spec.grid().cells();
    cursor.enter(FilePart::MineMap);
    let map = cursor.take(cells.div_ceil(8))?;
    let is_mine = |id: usize| map[id / 8] & (FIRST_CELL_BIT >> (id % 8)) != 0;
    mine_list::from_map(spec, (0..cells).map(is_mine).collect())
}

/// A custom measure is a figure that one program records for itself. This game keeps its `Exact_` lines in their
/// names, as [`exact`] describes.
fn read_measure_names<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<&'a [u8]>, ReadError> {
    let count = cursor.u16()?;
    let mut names = Vec::new();
    for _ in 0..count {
        names.push(cursor.c_string()?);
    }
    Ok(names)
}
