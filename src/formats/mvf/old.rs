//! Reads MVF up to 0.96, which has no signature.
//!
//! | Field | Type |
//! | --- | --- |
//! | the board | as in MBF |
//! | whether question marks are on, and an unused byte | `u8`, `u8` |
//! | samples | 8 bytes each: see [`parse_sample`] |
//! | the game's time: seconds, hundredths | `u16`, `u8` |
//! | from 0.76: the player's name, padded with spaces | 100 bytes |
//! | checksum | 10 digits, or 22 bytes from 0.8 on |
//!
//! Nothing says how many samples there are. So the last three fields, the *ending*, are found from the end of the file.

use super::sample::{self, ButtonsDown, MouseSample};
use crate::formats::cursor::Cursor;
use crate::formats::error::ReadError;
use crate::formats::mine_list::{self, Coordinates};
use crate::formats::names;
use crate::formats::reasons::FilePart;
use crate::model::Replay;

const SAMPLE_BYTES: usize = 8;
const TIME_BYTES: usize = 3;
const NAME_BYTES: usize = 100;
const SHORT_CHECKSUM_BYTES: usize = 10;
const LONG_CHECKSUM_BYTES: usize = 22;

const LEFT_BIT: u8 = 1;
const MIDDLE_BIT: u8 = 2;
const RIGHT_BIT: u8 = 4;

/// A sample has one byte for its seconds, so none is later than this.
const LATEST_SAMPLE_MS: u32 = 256_000;
/// In a whole file, the samples end no further than this from the game's time.
const TOLERANCE_MS: u32 = 5000;
/// A whole file may have stray bytes after its samples, and this many may pass for later samples by chance.
const MAX_STRAY_SAMPLES: usize = 2;

type SampleBytes = [u8; SAMPLE_BYTES];

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let layout = mine_list::read_with_size(&mut cursor, Coordinates::ColumnRowFrom0)?;
    let [question_marks, _unused] = cursor.array()?;

    cursor.enter(FilePart::Events);
    let ending = EndingSize::of(bytes);
    let Some(samples_length) = cursor.rest().len().checked_sub(ending.total()) else {
        return Err(cut_short());
    };
    let (samples, _) = cursor.take(samples_length)?.as_chunks();
    let seconds = cursor.u16()?;
    let hundredths = cursor.u8()?;
    let name = cursor.take(ending.name)?;

    // In a file that was cut short, samples stand where the time and the name should be.
    if hundredths > 99 || name.contains(&0) {
        return Err(cut_short());
    }
    let time_ms = sample::to_milliseconds(seconds.into(), hundredths.into());
    let samples = samples_of_game(samples, time_ms).ok_or_else(cut_short)?;

    // The file lacks the release of the button that ends the game.
    let last_release = samples.last().map(|last| MouseSample {
        buttons: ButtonsDown::default(),
        ..parse_sample(last)
    });
    let events = sample::to_events(samples.iter().map(parse_sample).chain(last_release))?;
    Ok(Replay {
        marks: question_marks != 0,
        player: names::decode(name),
        stated_time_ms: Some(time_ms),
        ..Replay::new(layout, events)
    })
}

fn cut_short() -> ReadError {
    ReadError::truncated(FilePart::Events)
}

/// Returns the samples up to the game's time. Returns `None` if they do not end near that time, which shows that
/// it is not the true one.
fn samples_of_game(samples: &[SampleBytes], game_ms: u32) -> Option<&[SampleBytes]> {
    let time_of = |bytes: &SampleBytes| parse_sample(bytes).time_ms;
    // The samples end where their time first goes back.
    let in_order = samples
        .chunk_by(|earlier, later| time_of(earlier) <= time_of(later))
        .next()?;
    let count_up_to = |limit_ms: u32| in_order.partition_point(|bytes| time_of(bytes) <= limit_ms);

    let of_game = &in_order[..count_up_to(game_ms)];
    let ends_early = time_of(of_game.last()?) + TOLERANCE_MS < game_ms.min(LATEST_SAMPLE_MS);
    let far_later = in_order.len() - count_up_to(game_ms + TOLERANCE_MS);
    if ends_early || far_later > MAX_STRAY_SAMPLES {
        return None;
    }
    Some(of_game)
}

/// How many bytes the name and the checksum take at the end of a file.
struct EndingSize {
    name: usize,
    checksum: usize,
}

impl EndingSize {
    fn of(file: &[u8]) -> Self {
        // The last byte of the file is at distance 1.
        let byte_from_end = |distance: usize| file.iter().nth_back(distance - 1);
        let is_digit = |distance| byte_from_end(distance).is_some_and(u8::is_ascii_digit);
        // The long checksum has no digit at either end.
        if !is_digit(1) && !is_digit(LONG_CHECKSUM_BYTES) {
            return Self {
                name: NAME_BYTES,
                checksum: LONG_CHECKSUM_BYTES,
            };
        }
        // The short one follows either the time, or the spaces that pad a name.
        let has_name = (1..=TIME_BYTES)
            .all(|before| byte_from_end(SHORT_CHECKSUM_BYTES + before) == Some(&b' '));
        Self {
            name: if has_name { NAME_BYTES } else { 0 },
            checksum: SHORT_CHECKSUM_BYTES,
        }
    }

    fn total(&self) -> usize {
        TIME_BYTES + self.name + self.checksum
    }
}

fn parse_sample(bytes: &SampleBytes) -> MouseSample {
    let [
        seconds,
        hundredths,
        buttons,
        x_high,
        x_low,
        y_high,
        y_low,
        _unused,
    ] = *bytes;
    MouseSample {
        time_ms: sample::to_milliseconds(seconds.into(), hundredths.into()),
        x: i16::from_be_bytes([x_high, x_low]).into(),
        y: i16::from_be_bytes([y_high, y_low]).into(),
        buttons: ButtonsDown {
            left: buttons & LEFT_BIT != 0,
            right: buttons & RIGHT_BIT != 0,
            middle: buttons & MIDDLE_BIT != 0,
        },
    }
}
