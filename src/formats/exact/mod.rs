//! Writes and reads the `Exact_` lines, which keep the parts of a replay that EVF and RAWVF have no field for. They do
//! not keep its `format` or its `program`.
//!
//! The usual fields of a file tell the game as nearly as other programs can understand it. These lines
//! tell how the true game differs from that. They are `Key: value` lines in the head of a RAWVF file,
//! and names of custom measures in an EVF file. Other programs pass over both. For example:
//!
//! ```text
//! Exact_Tags: hint paused
//! Exact_Edits: =12 -2 1500,open,24,8
//! ```
//!
//! The lines are a stored format, which docs/programmers/replay-formats.md describes. No key or word ever
//! changes its meaning.

mod edits;
mod lines;
mod values;

pub use lines::ExactLines;

use super::error::ReadError;
use super::reasons::FileDamage;
use crate::model::Replay;
use values::ReplayDate;

const RULES: &str = "Rules";
const TAGS: &str = "Tags";
const DEAL: &str = "Deal";
const DAY: &str = "Day";
const REDRAWS: &str = "Redraws";
const NAME: &str = "Name";
const DATE: &str = "Date";
const CLOCK: &str = "Clock";
const QUESTIONS: &str = "Questions";
const PIXELS: &str = "Pixels";
const SHIFT: &str = "Shift";
const EDITS: &str = "Edits";
const CHECK: &str = "Check";

/// Returns the lines that turn `from_fields`, which is what a file's usual fields hold, back into `game`.
/// The file's clock is `shift_ms` behind the game's.
pub fn describe(game: &Replay, from_fields: &Replay, shift_ms: i64) -> ExactLines {
    // Every field is named, so that a new one does not compile until it is kept too.
    let Replay {
        layout: _,
        format: _,
        program: _,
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
    } = game;
    let mut lines = ExactLines::default();
    lines.add(RULES, &values::format_rules(*rules));
    lines.add(TAGS, &values::format_tags(*tags));
    if let Some(recipe) = recipe {
        lines.add(DEAL, &values::format_recipe(*recipe));
    }
    if let Some(day) = dealt_on {
        lines.add(DAY, &day.to_string());
    }
    lines.add(REDRAWS, &values::format_numbers(redraws));
    // A name or a date gets a line only if its usual field cannot hold it, so that it can be corrected by hand.
    if *player != from_fields.player {
        lines.add(NAME, &values::format_numbers(player.as_bytes()));
    }
    let date = ReplayDate {
        date_ms: *date_ms,
        is_zoneless: *is_zoneless,
    };
    let date_in_fields = ReplayDate {
        date_ms: from_fields.date_ms,
        is_zoneless: from_fields.is_zoneless,
    };
    if date != date_in_fields {
        lines.add(DATE, &values::format_date(&date));
    }
    if let Some(time_ms) = stated_time_ms {
        lines.add(CLOCK, &time_ms.to_string());
    }
    lines.add(QUESTIONS, &marks.to_string());
    lines.add(PIXELS, &cell_pixels.to_string());
    lines.add(SHIFT, &shift_ms.to_string());
    lines.add(
        EDITS,
        &edits::between(&from_fields.events, events, shift_ms),
    );
    let check = checksum(from_fields, &lines);
    lines.add(CHECK, &check);
    lines
}

/// Returns the true game, from what a file's usual fields hold and its `Exact_` lines, if it has any.
pub fn restore(from_fields: Replay, lines: &ExactLines) -> Result<Replay, ReadError> {
    if lines.is_empty() {
        return Ok(from_fields);
    }
    if lines.value(CHECK) != Some(checksum(&from_fields, lines)) {
        return Err(FileDamage::ChangedSinceExport.into());
    }
    Ok(apply(from_fields, lines).ok_or(FileDamage::UnknownExactLine)?)
}

/// Changes the game as the lines say. Returns `None` if one of them cannot be understood.
fn apply(mut game: Replay, lines: &ExactLines) -> Option<Replay> {
    let value = |key| lines.value(key).unwrap_or_default();
    game.rules = values::parse_rules(&value(RULES))?;
    game.tags = values::parse_tags(&value(TAGS))?;
    if let Some(deal) = lines.value(DEAL) {
        game.recipe = Some(values::parse_recipe(&deal, game.layout.spec(), game.rules)?);
    }
    if let Some(day) = lines.value(DAY) {
        game.dealt_on = Some(day.parse().ok()?);
    }
    game.redraws = values::parse_numbers(&value(REDRAWS))?;
    if let Some(name) = lines.value(NAME) {
        game.player = String::from_utf8(values::parse_numbers(&name)?).ok()?;
    }
    if let Some(date) = lines.value(DATE) {
        let date = values::parse_date(&date)?;
        game.date_ms = date.date_ms;
        game.is_zoneless = date.is_zoneless;
    }
    // Every file states a time. Without a `Clock` line, the true game stated none, and takes its time from its events.
    game.stated_time_ms = match lines.value(CLOCK) {
        Some(time_ms) => Some(time_ms.parse().ok()?),
        None => None,
    };
    game.marks = value(QUESTIONS).parse().ok()?;
    game.cell_pixels = value(PIXELS).parse().ok()?;
    if game.cell_pixels <= 0 {
        return None;
    }
    let shift_ms = value(SHIFT).parse().ok()?;
    game.events = edits::apply(&game.events, &value(EDITS), shift_ms)?;
    Some(game)
}

/// The checksum ties the lines to the board, time and events that they were written for. With any others they would
/// give a game that nobody played. It finds accidents, and is no proof of an honest game.
fn checksum(from_fields: &Replay, lines: &ExactLines) -> String {
    let mut crc = crc32fast::Hasher::new();
    let mines: Vec<u8> = from_fields
        .layout
        .mines()
        .iter()
        .map(|&mine| u8::from(mine))
        .collect();
    crc.update(&mines);
    crc.update(&from_fields.stated_time_ms.unwrap_or(0).to_be_bytes());
    for event in &from_fields.events {
        crc.update(&event.time_ms.to_be_bytes());
        crc.update(edits::name_of(event.action).as_bytes());
        crc.update(&event.x.to_be_bytes());
        crc.update(&event.y.to_be_bytes());
    }
    for line in lines.iter() {
        if line.key != CHECK {
            crc.update(line.key.as_bytes());
            crc.update(line.value.as_bytes());
        }
    }
    format!("{:08x}", crc.finalize())
}
