//! Writes EVF 4. Its reader, [`crate::formats::evf`], has the layout.
//!
//! The ranking sites read EVF with the library ms_toollib, which is stricter than the specification. So the events
//! written here are only plain mouse events and waits.

use super::error::WriteError;
use super::header::{ByteSize, PROGRAM, is_from_file, without_controls};
use super::mode::mode_of;
use crate::formats::evf::codes;
use crate::formats::exact::ExactLines;
use crate::formats::mouse_codes;
use crate::model::{Event, Figures, Outcome, Replay};

/// Question marks are written as off even if the player used them, and `mouse_events` translates the clicks to suit.
const NO_SETTINGS: u8 = 0;
const UNKNOWN_COUNTRY: &[u8] = b"XX";
const MIN_CELL_PIXELS: u8 = 5;
/// A field that starts with its `u16` length, when it is empty.
const EMPTY_FIELD: [u8; 2] = [0, 0];

/// `events` must be the game's `MouseEvents` for EVF.
pub fn write(
    replay: &Replay,
    figures: &Figures,
    events: &[Event],
    exact_lines: &ExactLines,
) -> Result<Vec<u8>, WriteError> {
    let size = ByteSize::of(replay.layout.spec(), "EVF")?;
    let pixels =
        PixelSize::of(&size, replay.cell_pixels).ok_or(WriteError::CellSize(replay.cell_pixels))?;

    let mut out = vec![codes::LATEST_VERSION, summary(replay, figures), NO_SETTINGS];
    out.extend([size.height, size.width]);
    out.extend(size.mines.to_be_bytes());
    out.push(pixels.cell);
    out.extend(mode_of(replay).number().to_be_bytes());
    out.extend((figures.board.bbbv as u16).to_be_bytes());
    out.extend(figures.time_ms.to_be_bytes());
    write_origin(&mut out, replay, figures.time_ms);
    out.extend(replay.layout.mines().chunks(8).map(mine_map_byte));
    write_measure_names(&mut out, exact_lines)?;
    write_events(&mut out, events, &pixels);
    // Only Metasweeper can make its checksum.
    out.extend(EMPTY_FIELD);
    Ok(out)
}

/// The sizes of a cell and of the board, in pixels.
struct PixelSize {
    cell: u8,
    width: i16,
    height: i16,
}

impl PixelSize {
    /// Returns `None` if EVF cannot hold cells of this size on this board.
    fn of(size: &ByteSize, cell_pixels: i32) -> Option<Self> {
        let cell = u8::try_from(cell_pixels).ok()?;
        if cell < MIN_CELL_PIXELS {
            return None;
        }
        Some(Self {
            cell,
            width: i16::from(size.width).checked_mul(cell.into())?,
            height: i16::from(size.height).checked_mul(cell.into())?,
        })
    }

    /// Returns the x and y to write for an event. In EVF, every place off the board is the pixel just past its bottom
    /// right corner.
    fn position_of(&self, event: &Event) -> (i16, i16) {
        let is_within_width = (0..self.width.into()).contains(&event.x);
        let is_within_height = (0..self.height.into()).contains(&event.y);
        if is_within_width && is_within_height {
            (event.x as i16, event.y as i16)
        } else {
            (self.width, self.height)
        }
    }
}

/// The summary also has bits for "official" and "fair". They stay clear, as nothing in the file could prove them.
fn summary(replay: &Replay, figures: &Figures) -> u8 {
    let mut bits = 0;
    if figures.outcome == Some(Outcome::Won) {
        bits |= codes::WON_BIT;
    }
    if figures.clicks.right_effective == 0 {
        bits |= codes::NO_FLAGS_BIT;
    }
    if is_from_file(replay) {
        bits |= codes::CONVERTED_BIT;
    }
    bits
}

/// Writes who played the game, when, and with what program.
fn write_origin(out: &mut Vec<u8>, replay: &Replay, time_ms: u32) {
    out.extend(UNKNOWN_COUNTRY);

    // The start and the end are in microseconds. Both are 0 if the date is unknown or before 1970.
    let start_ms = replay.date_ms.and_then(|date| u64::try_from(date).ok());
    let end_ms = start_ms.map(|start| start + u64::from(time_ms));
    for date_ms in [start_ms, end_ms] {
        out.extend(date_ms.unwrap_or(0).saturating_mul(1000).to_be_bytes());
    }

    if is_from_file(replay) {
        // A converted file names the recording program, the converting one, and the encoding of the source.
        write_string(out, &replay.program);
        write_string(out, PROGRAM);
        write_string(out, "utf-8");
    } else {
        write_string(out, PROGRAM);
    }
    write_string(out, &replay.player);
    // There is no competition token, and no id of the player.
    write_string(out, "");
    write_string(out, "");
    // The device's id is left empty too, as it would tie the file to one computer.
    out.extend(EMPTY_FIELD);
}

fn write_string(out: &mut Vec<u8>, text: &str) {
    out.extend(without_controls(text).bytes());
    out.push(0);
}

/// Packs up to eight cells into a byte of the mine map.
fn mine_map_byte(cells: &[bool]) -> u8 {
    let mut byte = 0;
    for (index, &is_mine) in cells.iter().enumerate() {
        if is_mine {
            byte |= codes::FIRST_CELL_BIT >> index;
        }
    }
    byte
}

/// The list of custom measures is EVF's place for what only one program understands, so the `Exact_` lines go there.
fn write_measure_names(out: &mut Vec<u8>, exact_lines: &ExactLines) -> Result<(), WriteError> {
    let count = u16::try_from(exact_lines.texts().len()).map_err(|_| WriteError::FileTooLarge)?;
    out.extend(count.to_be_bytes());
    for line in exact_lines.texts() {
        write_string(out, &line);
    }
    Ok(())
}

/// Writes each event as its difference from the one before. The first event is at time 0.
fn write_events(out: &mut Vec<u8>, events: &[Event], pixels: &PixelSize) {
    let mut previous_ms = events.first().map_or(0, |first| first.time_ms);
    let mut previous_x = 0;
    let mut previous_y = 0;
    for event in events {
        let delay_ms = write_waits(out, event.time_ms.saturating_sub(previous_ms));
        let (x, y) = pixels.position_of(event);
        out.push(mouse_codes::code(event.action).expect("it is a plain mouse event"));
        out.push(delay_ms);
        out.extend((x - previous_x).to_be_bytes());
        out.extend((y - previous_y).to_be_bytes());
        previous_ms = previous_ms.max(event.time_ms);
        previous_x = x;
        previous_y = y;
    }
    out.push(codes::END_OF_EVENTS);
}

/// Writes waits until what is left of the delay fits an event's one byte, and returns what is left.
fn write_waits(out: &mut Vec<u8>, mut delay_ms: u32) -> u8 {
    while delay_ms > u8::MAX.into() {
        let wait_ms = u16::try_from(delay_ms).unwrap_or(u16::MAX);
        out.push(codes::WAIT);
        out.extend(wait_ms.to_be_bytes());
        delay_ms -= u32::from(wait_ms);
    }
    delay_ms as u8
}
