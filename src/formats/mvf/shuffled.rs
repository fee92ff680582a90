//! MVF from 0.97 on, where a key shuffles the bits of each sample.

use super::sample::{self, Sample};
use crate::formats::cursor::Cursor;
use crate::formats::mine_list::{self, Order};
use crate::formats::{ReadError, label};
use crate::model::{Replay, Tags};
use std::ops::RangeInclusive;

const UPK_MODE: u8 = 3;
const CHEAT_MODE: u8 = 4;

#[derive(Clone, Copy)]
pub enum Edition {
    /// 0.97.
    Beta,
    /// 2006 and 2007.
    Release,
}

impl Edition {
    fn sample_bytes(self) -> usize {
        match self {
            Self::Beta => 5,
            Self::Release => 6,
        }
    }

    fn sample(self, plain: u64) -> Sample {
        let field =
            |bits: RangeInclusive<u32>| ((plain & ((2 << bits.end()) - 1)) >> bits.start()) as u32;
        let (time_ms, x, y, margin) = match self {
            Self::Beta => (
                field(28..=37) * 1000 + field(21..=27) * 10,
                field(12..=20),
                field(3..=11),
                0,
            ),
            Self::Release => (field(25..=46), field(14..=24), field(3..=13), 32),
        };
        let held = [2, 0, 1].map(|bit| field(bit..=bit) == 1);
        Sample {
            time_ms,
            x: x as i32 - margin,
            y: y as i32 - margin,
            held,
        }
    }
}

pub fn read(mut cursor: Cursor, edition: Edition) -> Result<Replay, ReadError> {
    let ([month, day], year, [hour, minute, second]) =
        (cursor.array()?, cursor.u16()?, cursor.array()?);
    let [_level, mode] = cursor.array()?;
    let time_ms = match edition {
        Edition::Beta => {
            let (seconds, hundredths, _figures) = (cursor.u16()?, cursor.u8()?, cursor.take(10)?);
            u32::from(seconds) * 1000 + u32::from(hundredths) * 10
        }
        Edition::Release => cursor.u24()?,
    };
    let marks = cursor.u8()? != 0;
    let layout = mine_list::read_with_size(&mut cursor, Order::ColumnRowFrom1)?;
    let player = label::text(cursor.enter("player's name").short_string()?);

    let size = edition.sample_bytes();
    let (key, count) = (cursor.enter("events").u16()?, cursor.u24()?);
    let places = bit_places(key, size);
    let samples = cursor.take(count as usize * size)?.chunks(size);
    let events = sample::events(samples.map(|bytes| edition.sample(unshuffle(bytes, &places))))?;
    Ok(Replay {
        marks,
        tags: Tags {
            known: mode == UPK_MODE,
            helped: mode == CHEAT_MODE,
            ..Tags::default()
        },
        player,
        // The 2007 release sometimes writes day 0.
        date_ms: label::date_ms(year, [month, day.max(1), hour, minute, second]),
        is_zoneless: true,
        stated_time_ms: Some(time_ms),
        ..Replay::new(layout, events)
    })
}

/// Where each plain bit of a sample is stored.
fn bit_places(key: u16, sample_bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        d.cos(),
        d.sin(),
    ];
    let digits = waves
        .map(|wave| format!("{:08}", (wave.abs() * 1e8).round() as u32))
        .concat();
    let mut places: Vec<usize> = (0..8 * sample_bytes).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}

fn unshuffle(bytes: &[u8], places: &[usize]) -> u64 {
    places.iter().rev().fold(0, |plain, place| {
        plain << 1 | u64::from(bytes[place / 8] >> (place % 8) & 1)
    })
}
