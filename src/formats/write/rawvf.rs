//! Writes RAWVF, revision 6.

use super::exact::Lines;
use super::header::{PROGRAM, field};
use super::mode::Mode;
use crate::formats::rawvf::KINDS;
use crate::model::{Action, CELL_PIXELS, Event, Figures, Guesses, Level, Outcome, Replay};
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// `events` are the game's, retold in RAWVF's vocabulary.
pub fn write(replay: &Replay, figures: &Figures, events: &[Event], exact: &Lines) -> String {
    let mut text = head(replay, figures);
    text.extend(exact.texts().map(|line| line + "\n"));
    text += "Board:\n";
    for row in replay.layout.mines().chunks(figures.spec.width()) {
        text.extend(
            row.iter()
                .map(|&mine| if mine { '*' } else { '0' })
                .chain(['\n']),
        );
    }
    text += "Events:\n";
    // A reader takes the game's time from the last event.
    let start_ms = events.last().map_or(0, |last| {
        i64::from(last.time_ms) - i64::from(figures.time_ms)
    });
    text.extend(
        events
            .iter()
            .map(|&event| line(event, start_ms, replay.cell_pixels)),
    );
    text
}

fn head(replay: &Replay, figures: &Figures) -> String {
    let status = match figures.outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "",
    };
    let level = match figures.spec.level() {
        Some(Level::Beginner) => "Beginner",
        Some(Level::Intermediate) => "Intermediate",
        Some(Level::Expert) => "Expert",
        None => "Custom",
    };
    let date = replay
        .date_ms
        .and_then(|ms| Timestamp::from_millisecond(ms).ok());
    let entries = [
        ("RawVF_Version", "Rev6".into()),
        (
            "Program",
            field(if replay.format.is_empty() {
                PROGRAM
            } else {
                &replay.program
            }),
        ),
        ("Player", field(&replay.player)),
        (
            "Timestamp",
            date.map_or(String::new(), |date| {
                if replay.is_zoneless {
                    TimeZone::UTC.to_datetime(date).to_string()
                } else {
                    date.to_string()
                }
            }),
        ),
        ("Level", level.into()),
        ("Width", figures.spec.width().to_string()),
        ("Height", figures.spec.height().to_string()),
        ("Mines", figures.spec.mines().to_string()),
        ("Marks", if replay.marks { "On" } else { "Off" }.into()),
        ("Mode", Mode::of(replay).rawvf_name().into()),
        (
            "Guesses",
            if replay.rules.guesses == Guesses::Luck {
                ""
            } else {
                replay.rules.guesses.name()
            }
            .into(),
        ),
        ("Time", seconds(figures.time_ms.into())),
        ("BBBV", figures.board.bbbv.to_string()),
        ("Status", status.into()),
    ];
    let known = entries.into_iter().filter(|(_, value)| !value.is_empty());
    known
        .map(|(key, value)| format!("{key}: {value}\n"))
        .collect()
}

fn line(
    Event {
        time_ms,
        action,
        x,
        y,
    }: Event,
    start_ms: i64,
    cell_pixels: i32,
) -> String {
    // Other readers take a cell to have 16 pixels, whatever the head says.
    let [x, y] = [x, y].map(|pixel| pixel.saturating_mul(CELL_PIXELS).div_euclid(cell_pixels));
    let [column, row] = [x, y].map(|pixel| pixel.div_euclid(CELL_PIXELS).saturating_add(1).max(0));
    format!(
        "{} {} {column} {row} ({x} {y})\n",
        seconds(i64::from(time_ms) - start_ms),
        kind(action)
    )
}

fn seconds(ms: i64) -> String {
    format!(
        "{}{}.{:03}",
        if ms < 0 { "-" } else { "" },
        ms.abs() / 1000,
        ms.abs() % 1000
    )
}

fn kind(action: Action) -> &'static str {
    KINDS
        .iter()
        .find(|&&(_, known)| known == action)
        .expect("it is in RAWVF's vocabulary")
        .0
}
