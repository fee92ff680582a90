//! The `Exact_` lines, which keep all that EVF and RAWVF have no field for.
//!
//! The usual fields of a file tell the game as nearly as other programs can understand it. These lines
//! tell how the true game differs from that. They are `Key: value` lines in the head of a RAWVF file,
//! and names of custom measures in an EVF file. Other programs pass over both.
//!
//! The lines are a stored format, which docs/replay-files.md describes. No key or word ever changes
//! its meaning.

mod edits;
mod lines;
mod words;

pub use lines::Lines;

use crate::formats::ReadError;
use crate::model::Replay;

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

const CHANGED: ReadError = ReadError::Corrupt(
    "it was cut short or changed after it was exported. \
    A RAWVF file can be read as it stands once its Exact_ lines are deleted",
);
const UNKNOWN_WORD: ReadError = ReadError::Corrupt(
    "an Exact_ line cannot be understood. It may come from a newer version of the game",
);

/// The lines that turn `plain`, which is what a file's usual fields hold, back into `game`.
/// The file's clock is `shift_ms` behind the game's.
pub fn describe(game: &Replay, plain: &Replay, shift_ms: i64) -> Lines {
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
    let mut lines = Lines::default();
    lines.add(RULES, &words::of_rules(*rules));
    lines.add(TAGS, &words::of_tags(*tags));
    if let Some(recipe) = recipe {
        lines.add(DEAL, &words::of_recipe(*recipe));
    }
    if let Some(day) = dealt_on {
        lines.add(DAY, &day.to_string());
    }
    lines.add(REDRAWS, &words::of_numbers(redraws));
    // The usual fields rule wherever they can, so that a name or a date can be corrected by hand.
    if *player != plain.player {
        lines.add(NAME, &words::of_numbers(player.as_bytes()));
    }
    if (*date_ms, *is_zoneless) != (plain.date_ms, plain.is_zoneless) {
        lines.add(DATE, &words::of_date(*date_ms, *is_zoneless));
    }
    if let Some(time_ms) = stated_time_ms {
        lines.add(CLOCK, &time_ms.to_string());
    }
    lines.add(QUESTIONS, &marks.to_string());
    lines.add(PIXELS, &cell_pixels.to_string());
    lines.add(SHIFT, &shift_ms.to_string());
    lines.add(EDITS, &edits::between(&plain.events, events, shift_ms));
    let check = checksum(plain, &lines);
    lines.add(CHECK, &check);
    lines
}

/// The true game, from what a file's usual fields hold and its `Exact_` lines, if it has any.
pub fn restore(plain: Replay, lines: &Lines) -> Result<Replay, ReadError> {
    if lines.is_empty() {
        return Ok(plain);
    }
    if lines.value(CHECK) != Some(checksum(&plain, lines)) {
        return Err(CHANGED);
    }
    apply(plain, lines).ok_or(UNKNOWN_WORD)
}

fn apply(mut game: Replay, lines: &Lines) -> Option<Replay> {
    let value = |key| lines.value(key).unwrap_or_default();
    game.rules = words::rules(&value(RULES))?;
    game.tags = words::tags(&value(TAGS))?;
    if let Some(deal) = lines.value(DEAL) {
        game.recipe = Some(words::recipe(&deal, game.layout.spec(), game.rules)?);
    }
    game.dealt_on = lines.value(DAY).map(|day| day.parse()).transpose().ok()?;
    game.redraws = words::numbers(&value(REDRAWS))?;
    if let Some(name) = lines.value(NAME) {
        game.player = String::from_utf8(words::numbers(&name)?).ok()?;
    }
    if let Some(date) = lines.value(DATE) {
        (game.date_ms, game.is_zoneless) = words::date(&date)?;
    }
    game.stated_time_ms = lines
        .value(CLOCK)
        .map(|time_ms| time_ms.parse())
        .transpose()
        .ok()?;
    game.marks = value(QUESTIONS).parse().ok()?;
    game.cell_pixels = value(PIXELS).parse().ok().filter(|&pixels| pixels > 0)?;
    game.events = edits::apply(&game.events, &value(EDITS), value(SHIFT).parse().ok()?)?;
    Some(game)
}

/// Ties the lines to the board, time and events that they were written for. With any others they would
/// give a game that nobody played. It finds accidents, and is no proof of an honest game.
fn checksum(plain: &Replay, lines: &Lines) -> String {
    let mut crc = crc32fast::Hasher::new();
    let mines: Vec<u8> = plain
        .layout
        .mines()
        .iter()
        .map(|&mine| u8::from(mine))
        .collect();
    crc.update(&mines);
    crc.update(&plain.stated_time_ms.unwrap_or(0).to_be_bytes());
    for event in &plain.events {
        crc.update(&event.time_ms.to_be_bytes());
        crc.update(edits::name_of(event.action).as_bytes());
        crc.update(&event.x.to_be_bytes());
        crc.update(&event.y.to_be_bytes());
    }
    for (key, value) in lines.entries() {
        if key != CHECK {
            crc.update(key.as_bytes());
            crc.update(value.as_bytes());
        }
    }
    format!("{:08x}", crc.finalize())
}
