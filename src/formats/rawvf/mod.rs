//! Reads RAWVF, a replay as text. It has a head of keys and values, a board, and a line for each event:
//!
//! ```text
//! RawVF_Version: Rev6
//! Width: 3
//! Height: 2
//! Mines: 1
//! Board:
//! 00*
//! 000
//! Events:
//! 0.000 lc 1 1 (5 7)
//! 0.000 lr 1 1 (5 7)
//! ```
//!
//! A file does not say what encoding its names have, and two names in one file may differ in that. So the text is
//! handled as bytes, and each value is decoded by itself.

mod events;
mod head;

pub use events::name_of;

use super::encoding::encoding_from_start;
use super::error::ReadError;
use super::exact::{self, ExactLines};
use super::mine_list;
use super::reasons::{FileDamage, FilePart, UnplayableRule};
use crate::model::{Action, Event, Layout, Outcome, Replay, Spec, Transcript};
use head::RawvfHead;
use std::borrow::Cow;

const MINE: char = '*';

/// Whether the text starts with the head of a RAWVF file. A board as text may have the title `Board:` too, but it has
/// no `Width:` above that.
pub fn is_rawvf(bytes: &[u8]) -> bool {
    let text = without_utf16(bytes);
    RawvfHead::read(&mut filled_lines(&text)).is_ok_and(|head| head.value("Width").is_some())
}

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let text = without_utf16(bytes);
    let mut lines = filled_lines(&text);
    let head = RawvfHead::read(&mut lines)?;
    if let Some(rule) = head.unplayable_rule() {
        return Err(rule.into());
    }
    let layout = read_board(&mut lines, &head)?;
    let mut recording = events::read(lines)?;
    if head.is_on("SuperClick") {
        let_left_clicks_chord(&mut recording.events);
    }
    let mut replay = Replay::new(layout, recording.events);
    head.fill_in(&mut replay)?;

    let game = Transcript::of(&replay);
    if head.lowercase_value("Status") == "won" {
        check_stated_win(game.outcome, &text)?;
    }
    // The time in the head may be rounded or absent, so the time comes from the events.
    let last_event = match game.ending() {
        Some(turn) => Some(&replay.events[turn.event]),
        None => replay.events.last(),
    };
    let end_ms = last_event.map_or(0, |event| event.time_ms);
    replay.stated_time_ms = Some(end_ms.saturating_sub(recording.timer_start_ms));
    exact::restore(replay, &ExactLines::among(head.lines))
}

/// Turns UTF-16 into UTF-8 and drops any byte-order mark, so that each ASCII character is one byte.
fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Some(encoding) = encoding_from_start(bytes) else {
        return Cow::Borrowed(bytes);
    };
    let (text, _, _) = encoding.decode(bytes);
    Cow::Owned(text.into_owned().into_bytes())
}

/// The lines that are not empty, without the spaces round them.
fn filled_lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|byte| matches!(byte, b'\n' | b'\r'))
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
}

fn read_board<'a>(
    lines: &mut impl Iterator<Item = &'a [u8]>,
    head: &RawvfHead,
) -> Result<Layout, ReadError> {
    // LlamaSweeper does not state the number of mines.
    let stated_mines = head.optional_number("Mines")?;
    let width = head.number("Width")?;
    let height = head.number("Height")?;
    let spec = Spec::new(width, height, stated_mines.unwrap_or(0))?;

    // This many bytes are enough to show that a row is too wide, so a huge line is never decoded whole.
    let max_row_bytes = (width + 1) * char::MAX.len_utf8();
    let mut is_mine = Vec::new();
    for _ in 0..height {
        let Some(line) = lines.next() else {
            return Err(ReadError::truncated(FilePart::Board));
        };
        let row = String::from_utf8_lossy(&line[..line.len().min(max_row_bytes)]);
        if row.chars().count() != width {
            return Err(FileDamage::WrongRowWidth.into());
        }
        is_mine.extend(row.chars().map(|cell| cell == MINE));
    }
    if stated_mines.is_some() {
        mine_list::from_map(spec, is_mine)
    } else {
        Ok(Layout::new(spec.grid(), is_mine)?)
    }
}

/// With the option SuperClick, a left click on a number chords.
fn let_left_clicks_chord(events: &mut [Event]) {
    for event in events {
        if event.action == Action::LeftDown {
            event.action = Action::ChordingLeftDown;
        }
    }
}

/// Checks a file whose head says that the game was won. `outcome` is what playing its events gives.
fn check_stated_win(outcome: Option<Outcome>, text: &[u8]) -> Result<(), ReadError> {
    match outcome {
        Some(Outcome::Won) => Ok(()),
        // The player opened a mine and still won, so the program must have let the game go on.
        Some(Outcome::Lost) => Err(UnplayableRule::SurvivingMine.into()),
        // Some programs end the file with a line that says `won`. Such a file is whole, whatever its events give here.
        None if ends_in_won(text) => Ok(()),
        None => Err(ReadError::truncated(FilePart::EventsBeforeWin)),
    }
}

fn ends_in_won(text: &[u8]) -> bool {
    let last_line = filled_lines(text).next_back().unwrap_or_default();
    last_line.to_ascii_lowercase().ends_with(b"won")
}
