//! Writes EVF 4, keeping to the part of it that ms_toollib reads.

use super::error::WriteError;
use super::exact::Lines;
use super::header::{PROGRAM, byte_sides, field};
use super::mode::Mode;
use crate::formats::track::MOUSE_CODES;
use crate::model::{Action, Event, Figures, Outcome, Replay};

const VERSION: u8 = 4;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const NO_SETTINGS: u8 = 0;
const UNKNOWN_COUNTRY: &[u8] = b"XX";
const WAIT: u8 = 255;
const END_OF_EVENTS: u8 = 0;
const EMPTY_LIST: [u8; 2] = [0, 0];

/// `events` are the game's, retold in EVF's vocabulary.
pub fn write(
    replay: &Replay,
    figures: &Figures,
    events: &[Event],
    exact: &Lines,
) -> Result<Vec<u8>, WriteError> {
    let [width, height] = byte_sides(replay.layout.spec(), "EVF")?;
    let fits = |&pixels: &u8| {
        pixels >= 5
            && i16::from(pixels)
                .checked_mul(width.max(height).into())
                .is_some()
    };
    let cell_pixels = u8::try_from(replay.cell_pixels).ok().filter(fits);
    let cell_pixels = cell_pixels.ok_or(WriteError::CellSize(replay.cell_pixels))?;

    let mut out = vec![
        VERSION,
        summary(replay, figures),
        NO_SETTINGS,
        height,
        width,
    ];
    out.extend((figures.spec.mines() as u16).to_be_bytes());
    out.push(cell_pixels);
    out.extend((Mode::of(replay) as u16).to_be_bytes());
    out.extend((figures.board.bbbv as u16).to_be_bytes());
    out.extend(figures.time_ms.to_be_bytes());
    write_origin(&mut out, replay, figures.time_ms);
    out.extend(replay.layout.mines().chunks(8).map(pack_bits));
    write_measure_names(&mut out, exact)?;
    let corner = [width, height].map(|side| i16::from(side) * i16::from(cell_pixels));
    write_events(&mut out, events, corner);
    out.extend(EMPTY_LIST); // The checksum.
    Ok(out)
}

/// The bits for "official" and "fair" stay clear: nothing in the file could prove them.
fn summary(replay: &Replay, figures: &Figures) -> u8 {
    let bit = |set: bool, bit: u8| if set { bit } else { 0 };
    bit(figures.outcome == Some(Outcome::Won), WON)
        | bit(figures.clicks.right_effective == 0, NO_FLAGS)
        | bit(!replay.format.is_empty(), CONVERTED)
}

/// Who played, when, and with what.
fn write_origin(out: &mut Vec<u8>, replay: &Replay, time_ms: u32) {
    out.extend(UNKNOWN_COUNTRY);
    let start_ms = replay.date_ms.and_then(|date| u64::try_from(date).ok());
    for after_ms in [0, u64::from(time_ms)] {
        out.extend(
            start_ms
                .map_or(0, |start| (start + after_ms).saturating_mul(1000))
                .to_be_bytes(),
        );
    }
    let programs: &[&str] = if replay.format.is_empty() {
        &[PROGRAM]
    } else {
        &[&replay.program, PROGRAM, "utf-8"]
    };
    let (token, distinguishing_id) = ("", "");
    for text in programs
        .iter()
        .chain(&[&replay.player, token, distinguishing_id])
    {
        out.extend(field(text).bytes().chain([0]));
    }
    out.extend(EMPTY_LIST); // A device id would tie the file to one computer.
}

/// The list of custom measures is EVF's place for what one program alone understands.
fn write_measure_names(out: &mut Vec<u8>, exact: &Lines) -> Result<(), WriteError> {
    let count = u16::try_from(exact.texts().len()).or(Err(WriteError::FileTooLarge))?;
    out.extend(count.to_be_bytes());
    for name in exact.texts() {
        out.extend(name.bytes().chain([0]));
    }
    Ok(())
}

fn pack_bits(mines: &[bool]) -> u8 {
    mines
        .iter()
        .enumerate()
        .map(|(place, &mine)| u8::from(mine) << (7 - place))
        .sum()
}

/// `corner` is the pixel past the board's last, which stands for every place off the board.
fn write_events(out: &mut Vec<u8>, events: &[Event], corner: [i16; 2]) {
    let on_board = |pixel: i32, end: i16| {
        i16::try_from(pixel)
            .ok()
            .filter(|pixel| (0..end).contains(pixel))
    };
    let (mut time_ms, mut x, mut y) = (events.first().map_or(0, |first| first.time_ms), 0, 0);
    for event in events {
        let mut delay_ms = event.time_ms.saturating_sub(time_ms);
        while delay_ms > u8::MAX.into() {
            let wait_ms = u16::try_from(delay_ms).unwrap_or(u16::MAX);
            out.push(WAIT);
            out.extend(wait_ms.to_be_bytes());
            delay_ms -= u32::from(wait_ms);
        }
        let place = on_board(event.x, corner[0]).zip(on_board(event.y, corner[1]));
        let (to_x, to_y) = place.unwrap_or(corner.into());
        out.extend([code(event.action), delay_ms as u8]);
        out.extend([to_x - x, to_y - y].into_iter().flat_map(i16::to_be_bytes));
        (time_ms, x, y) = (time_ms.max(event.time_ms), to_x, to_y);
    }
    out.push(END_OF_EVENTS);
}

fn code(action: Action) -> u8 {
    1 + MOUSE_CODES
        .iter()
        .position(|&known| known == action)
        .expect("it is in EVF's vocabulary") as u8
}
