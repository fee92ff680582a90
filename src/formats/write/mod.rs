//! Writes replays and boards for other programs.
//!
//! A replay is written in two layers. The format's own fields tell the game as nearly as other programs can understand
//! it, which `mouse_events` and `mode` see to. The lines of [`exact`] then say how the true game differs, so that this
//! game reads back the same game.

mod error;
mod evf;
mod header;
mod mbf;
mod mode;
mod mouse_events;
mod rawvf;
#[cfg(test)]
mod tests;

pub use error::WriteError;
pub(super) use header::PROGRAM;

use super::exact::{self, ExactLines};
use super::format::Format;
use super::native;
use super::source::is_too_large;
use crate::model::{Event, Figures, Layout, Replay};
use mouse_events::{MouseEvents, ReplayFormat};

/// Returns the content of a file for the game, or for its board alone if the format holds only a board.
pub fn write_replay(replay: &Replay, format: Format) -> Result<Vec<u8>, WriteError> {
    if format == Format::Minegame {
        return native::write(replay);
    }
    match replay_format(format) {
        Some(format) => write_with_exact_lines(replay, format),
        None => write_board(&replay.layout, format),
    }
}

pub fn write_board(layout: &Layout, format: Format) -> Result<Vec<u8>, WriteError> {
    match format {
        Format::Mbf => mbf::write(layout),
        Format::Text => Ok(layout.to_string().into_bytes()),
        Format::Evf => refuse_board(layout, "EVF"),
        Format::Rawvf => refuse_board(layout, "RAWVF"),
        Format::Minegame => Err(WriteError::NoMoves("MINEGAME")),
        Format::Evfs | Format::Avf | Format::Rmv | Format::Mvf => Err(WriteError::Unwritable),
    }
}

/// Gives the error for a board in another program's format for games. Its tiling is the first reason, as it would rule
/// that format out for a game too.
fn refuse_board(layout: &Layout, format: &'static str) -> Result<Vec<u8>, WriteError> {
    header::require_classic(layout.spec(), format)?;
    Err(WriteError::NoMoves(format))
}

/// Whether `format` lacks some of the game's moves, so that other programs may count other clicks. It is false for a
/// format in which no game can be written.
pub fn clicks_may_differ(replay: &Replay, format: Format) -> bool {
    replay_format(format).is_some_and(|format| MouseEvents::of(replay, format).has_substitutes)
}

/// Returns `None` unless this is a format in which games are written for other programs.
fn replay_format(format: Format) -> Option<ReplayFormat> {
    match format {
        Format::Evf => Some(ReplayFormat::Evf),
        Format::Rawvf => Some(ReplayFormat::Rawvf),
        Format::Avf
        | Format::Rmv
        | Format::Mvf
        | Format::Evfs
        | Format::Mbf
        | Format::Text
        | Format::Minegame => None,
    }
}

/// Writes the game without `Exact_` lines, and reads that back to see what was lost. Then writes it again, with the
/// lines that make up for the loss.
fn write_with_exact_lines(replay: &Replay, format: ReplayFormat) -> Result<Vec<u8>, WriteError> {
    let name = match format {
        ReplayFormat::Evf => "EVF",
        ReplayFormat::Rawvf => "RAWVF",
    };
    header::require_classic(replay.layout.spec(), name)?;
    let figures = Figures::of(replay);
    let events = MouseEvents::of(replay, format).events;
    let first_draft = write_file(replay, &figures, &events, &ExactLines::default(), format)?;
    let read_back = read_file(&first_draft, format)?;
    // Each format has its own idea of where time starts.
    let shift_ms = start_ms(&events) - start_ms(&read_back.events);
    let lines = exact::describe(replay, &read_back, shift_ms);
    write_file(replay, &figures, &events, &lines, format)
}

fn write_file(
    replay: &Replay,
    figures: &Figures,
    events: &[Event],
    lines: &ExactLines,
    format: ReplayFormat,
) -> Result<Vec<u8>, WriteError> {
    let bytes = match format {
        ReplayFormat::Evf => evf::write(replay, figures, events, lines)?,
        ReplayFormat::Rawvf => rawvf::write(replay, figures, events, lines).into_bytes(),
    };
    if is_too_large(&bytes) {
        return Err(WriteError::FileTooLarge);
    }
    Ok(bytes)
}

fn read_file(bytes: &[u8], format: ReplayFormat) -> Result<Replay, WriteError> {
    let result = match format {
        ReplayFormat::Evf => super::evf::read(bytes),
        ReplayFormat::Rawvf => super::rawvf::read(bytes),
    };
    result.map_err(|error| WriteError::Unreadable(error.to_string()))
}

fn start_ms(events: &[Event]) -> i64 {
    events.first().map_or(0, |first| first.time_ms.into())
}
