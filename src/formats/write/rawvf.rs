//! Writes RAWVF, revision 6. Its reader, [`crate::formats::rawvf`], has an example.

use super::header::{PROGRAM, is_from_file, without_controls};
use super::mode::mode_of;
use crate::formats::exact::ExactLines;
use crate::formats::mode::Mode;
use crate::formats::rawvf::name_of;
use crate::model::{CELL_PIXELS, Event, Figures, Guesses, Level, Outcome, Replay};
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// `events` must be the game's `MouseEvents` for RAWVF.
pub fn write(
    replay: &Replay,
    figures: &Figures,
    events: &[Event],
    exact_lines: &ExactLines,
) -> String {
    let mut text = head(replay, figures);
    for line in exact_lines.texts() {
        text += &line;
        text.push('\n');
    }

    text += "Board:\n";
    for row in replay.layout.mines().chunks(figures.spec.width()) {
        text.extend(row.iter().map(|&is_mine| if is_mine { '*' } else { '0' }));
        text.push('\n');
    }

    text += "Events:\n";
    // A reader takes the game's time from the last event, so time 0 is counted back from there.
    let zero_ms = events.last().map_or(0, |last| {
        i64::from(last.time_ms) - i64::from(figures.time_ms)
    });
    for event in events {
        text += &event_line(event, zero_ms, replay.cell_pixels);
    }
    text
}

fn head(replay: &Replay, figures: &Figures) -> String {
    let spec = figures.spec;
    let program = if is_from_file(replay) {
        &replay.program
    } else {
        PROGRAM
    };
    let mut text = String::new();
    add_key(&mut text, "RawVF_Version", "Rev6");
    add_key(&mut text, "Program", &without_controls(program));
    add_key(&mut text, "Player", &without_controls(&replay.player));
    if let Some(date) = date_text(replay) {
        add_key(&mut text, "Timestamp", &date);
    }
    add_key(&mut text, "Level", level_name(spec.level()));
    add_key(&mut text, "Width", &spec.width().to_string());
    add_key(&mut text, "Height", &spec.height().to_string());
    add_key(&mut text, "Mines", &spec.mines().to_string());
    add_key(&mut text, "Marks", if replay.marks { "On" } else { "Off" });
    add_key(&mut text, "Mode", mode_name(mode_of(replay)));
    // The mode cannot tell fair guesses from strict ones, so this game has a key of its own for that.
    if replay.rules.guesses != Guesses::Luck {
        add_key(&mut text, "Guesses", replay.rules.guesses.name());
    }
    add_key(&mut text, "Time", &seconds_text(figures.time_ms.into()));
    add_key(&mut text, "BBBV", &figures.board.bbbv.to_string());
    match figures.outcome {
        Some(Outcome::Won) => add_key(&mut text, "Status", "won"),
        Some(Outcome::Lost) => add_key(&mut text, "Status", "lost"),
        None => {}
    }
    text
}

/// Adds a line to the head, unless the value is empty.
fn add_key(text: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        *text += &format!("{key}: {value}\n");
    }
}

/// Returns the date in the form of ISO 8601, with a time zone only if that is known.
fn date_text(replay: &Replay) -> Option<String> {
    let date = Timestamp::from_millisecond(replay.date_ms?).ok()?;
    if replay.is_zoneless {
        Some(TimeZone::UTC.to_datetime(date).to_string())
    } else {
        Some(date.to_string())
    }
}

fn level_name(level: Option<Level>) -> &'static str {
    match level {
        Some(Level::Beginner) => "Beginner",
        Some(Level::Intermediate) => "Intermediate",
        Some(Level::Expert) => "Expert",
        None => "Custom",
    }
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Standard | Mode::Unspecified => "Classic",
        Mode::Known => "UPK",
        Mode::Assisted => "Cheat",
        Mode::Density => "Density",
        Mode::Opening => "Win7",
        Mode::NoGuess | Mode::StrictNoGuess => "NoGuess",
        Mode::Strict | Mode::Fair | Mode::MovingMines => "Lucky",
        Mode::FairNoGuess => "NoGuess Lucky",
    }
}

/// Returns a line such as `1.500 lr 3 1 (40 8)`. `zero_ms` is the time of the game that the file calls 0.
fn event_line(event: &Event, zero_ms: i64, cell_pixels: i32) -> String {
    // Other readers take a cell to have 16 pixels, whatever the head says.
    let rescale = |pixel: i32| pixel.saturating_mul(CELL_PIXELS).div_euclid(cell_pixels);
    let x = rescale(event.x);
    let y = rescale(event.y);
    // Columns and rows count from 1, and 0 is anywhere before the first.
    let cell_number = |pixel: i32| pixel.div_euclid(CELL_PIXELS).saturating_add(1).max(0);
    let column = cell_number(x);
    let row = cell_number(y);
    let seconds = seconds_text(i64::from(event.time_ms) - zero_ms);
    let action = name_of(event.action).expect("RAWVF has a name for it");
    format!("{seconds} {action} {column} {row} ({x} {y})\n")
}

fn seconds_text(milliseconds: i64) -> String {
    let sign = if milliseconds < 0 { "-" } else { "" };
    let whole = milliseconds.abs() / 1000;
    let thousandths = milliseconds.abs() % 1000;
    format!("{sign}{whole}.{thousandths:03}")
}
