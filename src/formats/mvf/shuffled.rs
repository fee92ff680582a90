//! Reads the body of an MVF file from 0.97 on, in which a key shuffles the bits of each sample.
//!
//! | Field | Type |
//! | --- | --- |
//! | month, day, year | `u8`, `u8`, `u16` |
//! | hour, minute, second | `u8`, `u8`, `u8` |
//! | level, mode | `u8`, `u8` |
//! | the game's time | in 0.97 `u16` seconds and `u8` hundredths, and later `u24` ms |
//! | only in 0.97: the 3BV and the clicks | 10 bytes |
//! | whether question marks are on | `u8` |
//! | the board | as in MBF, but columns and rows count from 1 |
//! | the player's name | a `u8` length, and the text |
//! | key | `u16` |
//! | number of samples | `u24` |
//! | samples | 5 bytes each in 0.97, and later 6 |
//! | checksum | bytes |
//!
//! A *sample* is the state of the mouse at one time. The *releases* are the versions after 0.97, which is the *beta*.

use super::sample::{self, ButtonsDown, MouseSample};
use crate::formats::cursor::Cursor;
use crate::formats::dates::ClockTime;
use crate::formats::error::ReadError;
use crate::formats::mine_list::{self, Coordinates};
use crate::formats::names;
use crate::formats::reasons::FilePart;
use crate::model::{Event, Replay, Tags};
use std::ops::Range;

/// The mode in which the player knew the board beforehand.
const UPK_MODE: u8 = 3;
const CHEAT_MODE: u8 = 4;
const BETA_FIGURES_BYTES: usize = 10;

// Where the fields of a sample are, once its bits are back in order. Bit 0 is the least significant.
const RIGHT_BUTTON: Range<u32> = 0..1;
const MIDDLE_BUTTON: Range<u32> = 1..2;
const LEFT_BUTTON: Range<u32> = 2..3;
const BETA_Y: Range<u32> = 3..12;
const BETA_X: Range<u32> = 12..21;
const BETA_HUNDREDTHS: Range<u32> = 21..28;
const BETA_SECONDS: Range<u32> = 28..38;
const RELEASE_Y: Range<u32> = 3..14;
const RELEASE_X: Range<u32> = 14..25;
const RELEASE_MILLISECONDS: Range<u32> = 25..47;
/// The releases add this to x and y, so that they can store a position above the board or to its left.
const RELEASE_MARGIN: i32 = 32;

#[derive(Clone, Copy)]
pub enum Edition {
    /// Version 0.97.
    Beta,
    /// The releases of 2006 and 2007.
    Release,
}

pub fn read(mut cursor: Cursor, edition: Edition) -> Result<Replay, ReadError> {
    let clock = read_clock(&mut cursor)?;
    let [_level, mode] = cursor.array()?;
    let time_ms = match edition {
        Edition::Beta => {
            let seconds = cursor.u16()?;
            let hundredths = cursor.u8()?;
            cursor.skip(BETA_FIGURES_BYTES)?;
            sample::to_milliseconds(seconds.into(), hundredths.into())
        }
        Edition::Release => cursor.u24()?,
    };
    let has_question_marks = cursor.u8()? != 0;
    let layout = mine_list::read_with_size(&mut cursor, Coordinates::ColumnRowFrom1)?;
    cursor.enter(FilePart::PlayerName);
    let player = names::decode(cursor.short_string()?);
    let events = read_events(&mut cursor, edition)?;
    Ok(Replay {
        marks: has_question_marks,
        tags: Tags {
            known: mode == UPK_MODE,
            helped: mode == CHEAT_MODE,
            ..Tags::default()
        },
        player,
        date_ms: clock.to_unix_ms(),
        is_zoneless: true,
        stated_time_ms: Some(time_ms),
        ..Replay::new(layout, events)
    })
}

fn read_clock(cursor: &mut Cursor) -> Result<ClockTime, ReadError> {
    let month = cursor.u8()?;
    // The release of 2007 sometimes writes day 0.
    let day = cursor.u8()?.max(1);
    let year = cursor.u16()?;
    let [hour, minute, second] = cursor.array()?;
    Ok(ClockTime {
        year,
        month,
        day,
        hour,
        minute,
        second,
    })
}

fn read_events(cursor: &mut Cursor, edition: Edition) -> Result<Vec<Event>, ReadError> {
    let sample_bytes = match edition {
        Edition::Beta => 5,
        Edition::Release => 6,
    };
    cursor.enter(FilePart::Events);
    let key = cursor.u16()?;
    let count = cursor.u24()? as usize;
    let places = bit_places(key, sample_bytes);
    let samples = cursor
        .take(count * sample_bytes)?
        .chunks(sample_bytes)
        .map(|bytes| parse_sample(unshuffle(bytes, &places), edition));
    sample::to_events(samples)
}

/// Returns where each bit of a sample is stored: bit `n` is at `places[n]`.
///
/// Clone's formula turns the key into a string of decimal digits, with one digit for each place. The places are then
/// sorted by their digits, and equal ones keep their order. If the digits were `3805`, the places would be 2, 0, 3, 1.
fn bit_places(key: u16, sample_bytes: usize) -> Vec<usize> {
    let first_root = f64::from(key).sqrt();
    let second_root = (f64::from(key) + 1000.0).sqrt();
    let third_root = (first_root + 1000.0).sqrt();
    let fourth_root = (second_root + 1000.0).sqrt();
    let fractions = [
        (third_root + 1000.0).cos(),
        second_root.sqrt().sin(),
        third_root.cos(),
        (first_root.sqrt() + 1000.0).sin(),
        fourth_root.cos(),
        fourth_root.sin(),
    ];
    let eight_decimals = |fraction: f64| format!("{:08}", (fraction.abs() * 1e8).round() as u32);
    let digits = fractions.map(eight_decimals).concat().into_bytes();
    let mut places: Vec<usize> = (0..8 * sample_bytes).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

/// Puts the bits of one sample back in order.
fn unshuffle(bytes: &[u8], places: &[usize]) -> u64 {
    let mut bits = 0;
    for place in places.iter().rev() {
        let bit = (bytes[place / 8] >> (place % 8)) & 1;
        bits = (bits << 1) | u64::from(bit);
    }
    bits
}

fn parse_sample(bits: u64, edition: Edition) -> MouseSample {
    let field = |range: Range<u32>| {
        let mask = (1 << (range.end - range.start)) - 1;
        ((bits >> range.start) & mask) as u32
    };
    let buttons = ButtonsDown {
        left: field(LEFT_BUTTON) == 1,
        right: field(RIGHT_BUTTON) == 1,
        middle: field(MIDDLE_BUTTON) == 1,
    };
    match edition {
        Edition::Beta => MouseSample {
            time_ms: sample::to_milliseconds(field(BETA_SECONDS), field(BETA_HUNDREDTHS)),
            x: field(BETA_X) as i32,
            y: field(BETA_Y) as i32,
            buttons,
        },
        Edition::Release => MouseSample {
            time_ms: field(RELEASE_MILLISECONDS),
            x: field(RELEASE_X) as i32 - RELEASE_MARGIN,
            y: field(RELEASE_Y) as i32 - RELEASE_MARGIN,
            buttons,
        },
    }
}
