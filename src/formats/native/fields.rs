//! Encodes the body of a frame, which is a list of fields.
//!
//! A field is a key byte, the length of its value as an unsigned varint, and the value. A key that is not known is
//! skipped, so a new optional field needs no new version. Numbers in the values are signed varints, but the rules,
//! the marks and the tags are one byte each. `packing` and `events` describe the layout and the events, and `wire`
//! the varints.

use super::events;
use super::packing::{decode_layout, decode_tags, encode_layout, encode_tags};
use super::wire::{WireDecoder, put_signed, put_unsigned};
use crate::model::{BbbvRange, Event, Layout, Recipe, Replay, Rules, Tags};
use strum::FromRepr;

/// Each key stands for the field of [`Replay`] with the like name. The numbers are stored, so none is ever
/// changed or reused.
#[derive(Clone, Copy, PartialEq, FromRepr)]
#[repr(u8)]
enum FieldKey {
    /// This is the first field of the first frame. It comes again in a later frame if the mines have moved.
    Layout = 1,
    Events = 2,
    Tags = 3,
    Rules = 4,
    /// The value says whether question marks were on at the start.
    Marks = 5,
    CellPixels = 6,
    Player = 7,
    Date = 8,
    StatedTime = 9,
    Format = 10,
    Program = 11,
    /// The value is the seed, the id of the starting cell, and then the least and most 3BV if there are limits.
    Recipe = 12,
    /// The value is empty. The field is there only if the date has no time zone.
    Zoneless = 13,
    /// The value lists the indices of the events before which the mines were moved.
    Redraws = 14,
    /// The value is the player's date when a board of the day was dealt, in days from 1970-01-01. It need not be the
    /// board's own day.
    DealtOn = 15,
}

/// The dates in these formats never have a time zone. Replays that were stored before there was a field to say
/// so are known by their format.
const ZONELESS_FORMATS: [&str; 2] = ["avf", "mvf"];

/// Encodes a whole replay, for the first frame. An optional field that the replay lacks is left out.
pub fn encode_all(replay: &Replay) -> Vec<u8> {
    // The struct is taken apart in full so that a new field does not compile until it is stored.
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
    put_field(&mut out, FieldKey::Layout, &encode_layout(layout));
    put_field(&mut out, FieldKey::Rules, &[rules.to_byte()]);
    put_field(&mut out, FieldKey::Marks, &[u8::from(*marks)]);
    put_number(&mut out, FieldKey::CellPixels, *cell_pixels);
    put_field(&mut out, FieldKey::Player, player.as_bytes());
    put_field(&mut out, FieldKey::Format, format.as_bytes());
    put_field(&mut out, FieldKey::Program, program.as_bytes());
    if let Some(date_ms) = *date_ms {
        put_number(&mut out, FieldKey::Date, date_ms);
    }
    if let Some(time_ms) = *stated_time_ms {
        put_number(&mut out, FieldKey::StatedTime, time_ms);
    }
    if *is_zoneless {
        put_field(&mut out, FieldKey::Zoneless, &[]);
    }
    if let Some(day) = *dealt_on {
        put_number(&mut out, FieldKey::DealtOn, day);
    }
    if !redraws.is_empty() {
        put_field(&mut out, FieldKey::Redraws, &encode_redraws(redraws));
    }
    if let Some(recipe) = recipe {
        put_field(&mut out, FieldKey::Recipe, &encode_recipe(recipe, layout));
    }
    put_tags_and_events(&mut out, *tags, events);
    out
}

/// Encodes the fields that can have changed since the game had `saved_events` events.
pub fn encode_changes(replay: &Replay, saved_events: usize) -> Vec<u8> {
    let mut out = Vec::new();
    // Under the rules for fair and strict guesses, a click can move the mines. That is called a redraw.
    let have_mines_moved = replay
        .redraws
        .last()
        .is_some_and(|&event| event >= saved_events);
    if have_mines_moved {
        put_field(&mut out, FieldKey::Layout, &encode_layout(&replay.layout));
        put_field(
            &mut out,
            FieldKey::Redraws,
            &encode_redraws(&replay.redraws),
        );
    }
    let new_events = replay.events.get(saved_events..).unwrap_or_default();
    put_tags_and_events(&mut out, replay.tags, new_events);
    out
}

fn put_field(out: &mut Vec<u8>, key: FieldKey, value: &[u8]) {
    out.push(key as u8);
    put_unsigned(out, value.len() as u64);
    out.extend(value);
}

fn put_number(out: &mut Vec<u8>, key: FieldKey, number: impl Into<i64>) {
    let mut value = Vec::new();
    put_signed(&mut value, number.into());
    put_field(out, key, &value);
}

fn put_tags_and_events(out: &mut Vec<u8>, tags: Tags, events: &[Event]) {
    put_field(out, FieldKey::Tags, &[encode_tags(tags)]);
    put_field(out, FieldKey::Events, &events::encode(events));
}

fn encode_redraws(redraws: &[usize]) -> Vec<u8> {
    let mut value = Vec::new();
    for &event in redraws {
        put_signed(&mut value, event as i64);
    }
    value
}

/// The recipe's size and rules are left out, as they are the replay's own.
fn encode_recipe(recipe: &Recipe, layout: &Layout) -> Vec<u8> {
    let mut value = Vec::new();
    put_signed(&mut value, recipe.seed.cast_signed());
    put_signed(&mut value, layout.grid().id(recipe.start) as i64);
    if recipe.bbbv != BbbvRange::ANY {
        put_signed(&mut value, recipe.bbbv.least.into());
        put_signed(&mut value, recipe.bbbv.most.into());
    }
    value
}

/// Applies the fields of one frame to the replay so far, which is `None` before the first frame.
///
/// This function and those below it return `None` if the bytes are damaged.
pub fn decode_into(replay: &mut Option<Replay>, body: &[u8]) -> Option<()> {
    let mut decoder = WireDecoder::new(body);
    while let Some(key_byte) = decoder.byte() {
        let length = decoder.unsigned()?;
        let value = decoder.bytes(length)?;
        match (replay.as_mut(), FieldKey::from_repr(key_byte)) {
            (None, Some(FieldKey::Layout)) => {
                *replay = Some(Replay::new(decode_layout(value)?, Vec::new()));
            }
            (None, _) => return None,
            (Some(replay), Some(key)) => apply_field(replay, key, value)?,
            // This is an optional field that a later release has added.
            (Some(_), None) => {}
        }
    }
    Some(())
}

fn apply_field(replay: &mut Replay, key: FieldKey, value: &[u8]) -> Option<()> {
    let mut decoder = WireDecoder::new(value);
    match key {
        FieldKey::Layout => {
            let layout = decode_layout(value)?;
            // The mines may move during a game, but their number cannot change, nor can the board's size or tiling.
            if layout.spec() != replay.layout.spec() {
                return None;
            }
            replay.layout = layout;
        }
        FieldKey::Events => events::decode_into(&mut replay.events, value)?,
        FieldKey::Tags => replay.tags = decode_tags(decoder.byte()?),
        FieldKey::Rules => replay.rules = Rules::from_byte(decoder.byte()?)?,
        FieldKey::Marks => replay.marks = decoder.byte()? != 0,
        FieldKey::CellPixels => {
            replay.cell_pixels = decoder.signed().filter(|&pixels| pixels > 0)?;
        }
        FieldKey::Player => replay.player = decode_text(value)?,
        FieldKey::Date => replay.date_ms = Some(decoder.signed()?),
        FieldKey::StatedTime => replay.stated_time_ms = Some(decoder.signed()?),
        FieldKey::Format => {
            replay.format = decode_text(value)?;
            if ZONELESS_FORMATS
                .iter()
                .any(|name| replay.format.starts_with(name))
            {
                replay.is_zoneless = true;
            }
        }
        FieldKey::Program => replay.program = decode_text(value)?,
        FieldKey::Recipe => replay.recipe = Some(decode_recipe(value, replay)?),
        FieldKey::Zoneless => replay.is_zoneless = true,
        FieldKey::Redraws => replay.redraws = decode_redraws(value)?,
        FieldKey::DealtOn => replay.dealt_on = Some(decoder.signed()?),
    }
    Some(())
}

fn decode_text(value: &[u8]) -> Option<String> {
    String::from_utf8(value.to_vec()).ok()
}

fn decode_redraws(value: &[u8]) -> Option<Vec<usize>> {
    let mut decoder = WireDecoder::new(value);
    let mut redraws = Vec::new();
    while !decoder.is_at_end() {
        redraws.push(decoder.signed()?);
    }
    Some(redraws)
}

/// The size and the rules are taken from `replay`, whose fields for them come earlier.
fn decode_recipe(value: &[u8], replay: &Replay) -> Option<Recipe> {
    let spec = replay.layout.spec();
    let mut decoder = WireDecoder::new(value);
    let seed = decoder.signed::<i64>()?.cast_unsigned();
    let start_id: usize = decoder.signed()?;
    if start_id >= spec.grid().cells() {
        return None;
    }
    let bbbv = if decoder.is_at_end() {
        BbbvRange::ANY
    } else {
        BbbvRange {
            least: decoder.signed()?,
            most: decoder.signed()?,
        }
    };
    Some(Recipe {
        spec,
        rules: replay.rules,
        bbbv,
        seed,
        start: spec.grid().point(start_id),
    })
}
