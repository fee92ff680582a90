//! The body of a frame: fields, each a key, a length and a value.

use super::events;
use super::wire::{Reader, put_number, put_signed};
use crate::model::{BbbvRange, Event, Layout, Recipe, Replay, Rules, Spec, Tags};

const LAYOUT: u8 = 1;
const EVENTS: u8 = 2;
const TAGS: u8 = 3;
const RULES: u8 = 4;
const MARKS: u8 = 5;
const CELL_PIXELS: u8 = 6;
const PLAYER: u8 = 7;
const DATE: u8 = 8;
const STATED_TIME: u8 = 9;
const FORMAT: u8 = 10;
const PROGRAM: u8 = 11;
/// The seed, the first cell's id, and then any limits on 3BV.
const RECIPE: u8 = 12;
const ZONELESS: u8 = 13;
const REDRAWS: u8 = 14;
const DEALT_ON: u8 = 15;

fn put(out: &mut Vec<u8>, key: u8, value: &[u8]) {
    out.push(key);
    put_number(out, value.len() as u64);
    out.extend(value);
}

fn signed(number: impl Into<i64>) -> Vec<u8> {
    let mut out = Vec::new();
    put_signed(&mut out, number.into());
    out
}

fn pack(bits: &[bool]) -> u8 {
    bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit))
}

fn unpack(byte: u8) -> [bool; 8] {
    std::array::from_fn(|bit| byte >> bit & 1 == 1)
}

pub fn encode_tags(tags: Tags) -> u8 {
    let Tags {
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
    } = tags;
    pack(&[hint, odds, watch, helped, known, paused, resumed])
}

pub fn decode_tags(byte: u8) -> Tags {
    let [hint, odds, watch, helped, known, paused, resumed, _] = unpack(byte);
    Tags {
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
    }
}

pub fn encode_layout(layout: &Layout) -> Vec<u8> {
    let mut out = Vec::new();
    put_number(&mut out, layout.spec().width() as u64);
    put_number(&mut out, layout.spec().height() as u64);
    out.extend(layout.mines().chunks(8).map(pack));
    out
}

fn decode_layout(mut value: Reader) -> Option<Layout> {
    let grid = Spec::new(value.number()?, value.number()?, 0).ok()?.grid();
    let bits = value.bytes(grid.cells().div_ceil(8))?;
    Layout::new(
        grid,
        bits.iter()
            .flat_map(|&byte| unpack(byte))
            .take(grid.cells())
            .collect(),
    )
    .ok()
}

/// The fields that change during a game.
pub fn progress(tags: Tags, new_events: &[Event]) -> Vec<u8> {
    let mut out = Vec::new();
    put(&mut out, TAGS, &[encode_tags(tags)]);
    put(&mut out, EVENTS, &events::encode(new_events));
    out
}

/// The fields that change when the mines move.
pub fn moved_mines(replay: &Replay) -> Vec<u8> {
    let mut out = Vec::new();
    put(&mut out, LAYOUT, &encode_layout(&replay.layout));
    put_redraws(&mut out, &replay.redraws);
    out
}

fn put_redraws(out: &mut Vec<u8>, redraws: &[usize]) {
    put(
        out,
        REDRAWS,
        &redraws
            .iter()
            .flat_map(|&event| signed(event as i64))
            .collect::<Vec<_>>(),
    );
}

/// Every field, the layout first.
pub fn all(replay: &Replay) -> Vec<u8> {
    let Replay {
        layout,
        redraws,
        events,
        cell_pixels,
        marks,
        rules,
        tags,
        recipe,
        player,
        date_ms,
        is_zoneless,
        dealt_on,
        stated_time_ms,
        format,
        program,
    } = replay;
    let mut out = Vec::new();
    put(&mut out, LAYOUT, &encode_layout(layout));
    put(&mut out, RULES, &[rules.to_byte()]);
    put(&mut out, MARKS, &[u8::from(*marks)]);
    put(&mut out, CELL_PIXELS, &signed(*cell_pixels));
    for (key, text) in [(PLAYER, player), (FORMAT, format), (PROGRAM, program)] {
        put(&mut out, key, text.as_bytes());
    }
    for (key, time) in [
        (DATE, *date_ms),
        (STATED_TIME, stated_time_ms.map(i64::from)),
    ] {
        if let Some(time) = time {
            put(&mut out, key, &signed(time));
        }
    }
    if *is_zoneless {
        put(&mut out, ZONELESS, &[]);
    }
    if let Some(day) = *dealt_on {
        put(&mut out, DEALT_ON, &signed(day));
    }
    if !redraws.is_empty() {
        put_redraws(&mut out, redraws);
    }
    if let Some(Recipe {
        seed, start, bbbv, ..
    }) = *recipe
    {
        let limits = if bbbv == BbbvRange::ANY {
            Vec::new()
        } else {
            [bbbv.least, bbbv.most].map(signed).concat()
        };
        put(
            &mut out,
            RECIPE,
            &[
                signed(seed as i64),
                signed(layout.grid().id(start) as i64),
                limits,
            ]
            .concat(),
        );
    }
    out.extend(progress(*tags, events));
    out
}

/// Adds a frame's fields to the replay so far, which the layout begins. `None` is damage.
pub fn read(mut body: Reader, replay: &mut Option<Replay>) -> Option<()> {
    while let Some(key) = body.byte() {
        let length = body.number()?;
        let value = Reader(body.bytes(length)?);
        match replay {
            Some(replay) => set(replay, key, value)?,
            None if key == LAYOUT => *replay = Some(Replay::new(decode_layout(value)?, Vec::new())),
            None => return None,
        }
    }
    Some(())
}

fn set(replay: &mut Replay, key: u8, mut value: Reader) -> Option<()> {
    let text = str::from_utf8;
    match key {
        LAYOUT => {
            replay.layout =
                decode_layout(value).filter(|layout| layout.spec() == replay.layout.spec())?
        }
        REDRAWS => {
            replay.redraws = std::iter::from_fn(|| (!value.0.is_empty()).then(|| value.signed()))
                .collect::<Option<_>>()?
        }
        EVENTS => events::decode(value, &mut replay.events)?,
        TAGS => replay.tags = decode_tags(value.byte()?),
        RULES => replay.rules = Rules::from_byte(value.byte()?)?,
        MARKS => replay.marks = value.byte()? != 0,
        CELL_PIXELS => replay.cell_pixels = value.signed().filter(|&pixels| pixels > 0)?,
        PLAYER => replay.player = text(value.0).ok()?.into(),
        DATE => replay.date_ms = Some(value.signed()?),
        STATED_TIME => replay.stated_time_ms = Some(value.signed()?),
        DEALT_ON => replay.dealt_on = Some(value.signed()?),
        ZONELESS => replay.is_zoneless = true,
        FORMAT => {
            replay.format = text(value.0).ok()?.into();
            // These never have a zone, also where they were stored without saying so.
            replay.is_zoneless |= ["avf", "mvf"]
                .iter()
                .any(|name| replay.format.starts_with(name));
        }
        PROGRAM => replay.program = text(value.0).ok()?.into(),
        RECIPE => {
            let (spec, seed) = (replay.layout.spec(), value.signed::<i64>()? as u64);
            let start = value.signed().filter(|&id| id < spec.grid().cells())?;
            let bbbv = if value.0.is_empty() {
                BbbvRange::ANY
            } else {
                BbbvRange {
                    least: value.signed()?,
                    most: value.signed()?,
                }
            };
            replay.recipe = Some(Recipe {
                spec,
                rules: replay.rules,
                bbbv,
                seed,
                start: spec.grid().point(start),
            });
        }
        // An optional field from a later release.
        _ => {}
    }
    Some(())
}
