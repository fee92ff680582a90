//! MVF up to 0.96, which has no signature and no count of its samples.

use super::sample::{self, Sample};
use crate::formats::cursor::Cursor;
use crate::formats::mine_list::{self, Order};
use crate::formats::{ReadError, label};
use crate::model::Replay;

const NAME_BYTES: usize = 100;
/// A sample's clock has one byte for the seconds.
const LATEST_SAMPLE_MS: u32 = 256_000;
/// How far the last sample may be from the game time in a whole file.
const SLACK_MS: u32 = 5000;
const NO_ENDING: ReadError = ReadError::Truncated("events");

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let layout = mine_list::read_with_size(&mut cursor, Order::ColumnRowFrom0)?;
    let [marks, _] = cursor.array()?;

    let (ending_bytes, name_bytes) = ending_size(bytes);
    let records = cursor.take(
        cursor
            .rest()
            .len()
            .checked_sub(ending_bytes)
            .ok_or(NO_ENDING)?,
    )?;
    let (seconds, hundredths, name) = (cursor.u16()?, cursor.u8()?, cursor.take(name_bytes)?);
    let time_ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;

    let mut latest_ms = 0;
    let all = records.as_chunks().0.iter().map(sample);
    let in_order =
        all.take_while(move |next| std::mem::replace(&mut latest_ms, next.time_ms) <= next.time_ms);
    let samples = in_order
        .clone()
        .take_while(|sample| sample.time_ms <= time_ms);
    let last = samples.clone().last().ok_or(NO_ENDING)?;

    // In a file that was cut short, other bytes stand where the time and the name should be.
    let ends_early = last.time_ms + SLACK_MS < time_ms.min(LATEST_SAMPLE_MS);
    let runs_on = in_order
        .filter(|sample| sample.time_ms > time_ms + SLACK_MS)
        .nth(2)
        .is_some();
    if hundredths > 99 || ends_early || runs_on || name.contains(&0) {
        return Err(NO_ENDING);
    }
    let events = sample::events(samples.chain([Sample {
        held: [false; 3],
        ..last
    }]))?;
    Ok(Replay {
        marks: marks != 0,
        player: label::text(name),
        stated_time_ms: Some(time_ms),
        ..Replay::new(layout, events)
    })
}

/// How many bytes at the end of the file hold the time, name and checksum, and how many are the name.
fn ending_size(bytes: &[u8]) -> (usize, usize) {
    let from_end = |distance: usize| bytes.len().checked_sub(distance).map(|at| bytes[at]);
    if ![1, 22]
        .into_iter()
        .filter_map(from_end)
        .any(|byte| byte.is_ascii_digit())
    {
        (125, NAME_BYTES)
    } else if (11..=13).all(|distance| from_end(distance) == Some(b' ')) {
        (113, NAME_BYTES)
    } else {
        (13, 0)
    }
}

fn sample(
    &[
        seconds,
        hundredths,
        buttons,
        x_high,
        x_low,
        y_high,
        y_low,
        _,
    ]: &[u8; 8],
) -> Sample {
    Sample {
        time_ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
        x: i16::from_be_bytes([x_high, x_low]).into(),
        y: i16::from_be_bytes([y_high, y_low]).into(),
        held: [1, 4, 2].map(|bit| buttons & bit != 0),
    }
}
