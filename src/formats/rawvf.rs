//! Reads RAWVF: a head of keys, a board, and a line for each event.

use super::mode::OUR_NAME;
use super::source::sniff_encoding;
use super::track::Track;
use super::write::exact::{self, Lines};
use super::{ReadError, label, mine_list};
use crate::model::{
    Action, CELL_PIXELS, Event, FirstClick, Guesses, Layout, Outcome, Replay, Rules, Spec, Tags,
    Transcript,
};
use std::borrow::Cow;
use std::num::NonZeroU8;
use std::str::FromStr;

pub const KINDS: [(&str, Action); 9] = [
    ("mv", Action::Motion),
    ("lc", Action::LeftDown),
    ("lr", Action::LeftUp),
    ("rc", Action::RightDown),
    ("rr", Action::RightUp),
    ("mc", Action::MiddleDown),
    ("mr", Action::MiddleUp),
    ("sc", Action::ShiftLeftDown),
    ("mt", Action::ToggleMarks),
];
/// The switches that mean other rules. Older files have the short names.
const OTHER_RULES: [(&str, &str); 7] = [
    ("SuperFlag", "SuperFlag"),
    ("NonoMouse", "NonoMouse"),
    ("Nono", "NonoMouse"),
    ("ElmarTechnique", "ElmarTechnique"),
    ("Elmar", "ElmarTechnique"),
    ("Autoflag", "Autoflag"),
    ("Lawnmower", "Lawnmower"),
];
/// Most heads have some twenty lines. This leaves room for the `Exact_` lines of the largest file.
const MAX_HEAD_LINES: usize = 100_000;
const TIME_OUT_OF_RANGE: ReadError = ReadError::Corrupt("a time is out of range");

/// A board as text may have the title `Board:`, but has no `Width:` above it.
pub fn is_rawvf(bytes: &[u8]) -> bool {
    Head::read(&mut lines(&narrow(bytes))).is_ok_and(|head| head.value("Width").is_some())
}

pub fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let text = narrow(bytes);
    let mut lines = lines(&text);
    let head = Head::read(&mut lines)?;
    if let Some(rules) = head.other_rules() {
        return Err(ReadError::Rules(rules));
    }
    let stated_mines = head
        .value("Mines")
        .map(|_| head.number("Mines"))
        .transpose()?;
    let spec = Spec::new(
        head.number("Width")?,
        head.number("Height")?,
        stated_mines.unwrap_or(0),
    )?;
    let mines = board(&mut lines, spec)?;
    let layout = if stated_mines.is_some() {
        mine_list::from_map(spec, mines)?
    } else {
        Layout::new(spec.grid(), mines)?
    };
    let (mut events, zero_ms) = events(lines)?;
    if head.is_on("SuperClick") {
        events
            .iter_mut()
            .filter(|event| event.action == Action::LeftDown)
            .for_each(|event| event.action = Action::ChordingLeftDown);
    }
    let mut replay = head.describe(Replay::new(layout, events))?;

    let (end_ms, outcome) = ending(&replay);
    let ends_in_win = || {
        self::lines(&text)
            .last()
            .is_some_and(|line| line.to_ascii_lowercase().ends_with(b"won"))
    };
    match (head.word("Status") == "won", outcome) {
        (true, None) if !ends_in_win() => {
            return Err(ReadError::Truncated(
                "events, before the win that its head states",
            ));
        }
        (true, Some(Outcome::Lost)) => {
            return Err(ReadError::Rules("a way of surviving a mine, such as Lives"));
        }
        _ => {}
    }
    replay.stated_time_ms = Some(end_ms.saturating_sub(zero_ms));
    exact::restore(replay, &Lines::among(head.0))
}

/// The text with one byte for each ASCII character. Names stay undecoded, as each needs its own guess.
fn narrow(bytes: &[u8]) -> Cow<'_, [u8]> {
    match sniff_encoding(bytes) {
        Some(encoding) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| matches!(byte, b'\n' | b'\r'))
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
}

fn starts_board(line: &[u8]) -> bool {
    line.eq_ignore_ascii_case(b"Board:")
}

struct Head<'a>(Vec<&'a [u8]>);

impl<'a> Head<'a> {
    fn read(lines: &mut impl Iterator<Item = &'a [u8]>) -> Result<Self, ReadError> {
        let mut head = Vec::new();
        for line in lines.take(MAX_HEAD_LINES) {
            if starts_board(line) {
                return Ok(Self(head));
            }
            head.push(line);
        }
        Err(ReadError::Key("Board:"))
    }

    fn value(&self, key: &str) -> Option<String> {
        self.0.iter().find_map(|line| {
            let (start, rest) = line.split_at_checked(key.len())?;
            let value = rest.trim_ascii_start().strip_prefix(b":")?;
            start
                .eq_ignore_ascii_case(key.as_bytes())
                .then(|| label::text(value))
        })
    }

    /// A value in lower case, empty if it is absent.
    fn word(&self, key: &str) -> String {
        self.value(key).unwrap_or_default().to_ascii_lowercase()
    }

    fn is_on(&self, key: &str) -> bool {
        ["on", "true", "yes", "1"].contains(&self.word(key).as_str())
    }

    /// The name of a rule in force that cannot be played here.
    fn other_rules(&self) -> Option<&'static str> {
        let switched = OTHER_RULES
            .into_iter()
            .find(|(key, _)| self.is_on(key))
            .map(|(_, name)| name);
        let lives = self
            .number::<u64>("Lives")
            .is_ok_and(|lives| lives > 1)
            .then_some("Lives");
        switched
            .or(lives)
            .or((self.word("Level") == "marathon").then_some("the Marathon level"))
    }

    fn number<T: FromStr>(&self, key: &'static str) -> Result<T, ReadError> {
        self.word(key).parse().map_err(|_| ReadError::Key(key))
    }

    /// Adds all that the head tells about a game.
    fn describe(&self, replay: Replay) -> Result<Replay, ReadError> {
        let cell_pixels = match self.value("SquareSize") {
            Some(_) => self.number::<NonZeroU8>("SquareSize")?.get().into(),
            None => CELL_PIXELS,
        };
        let mode = self.word("Mode").replace([' ', '-', '_'], "");
        let rules = match mode.as_str() {
            "win7" => Rules::plain(FirstClick::Opening),
            _ if mode.contains("noguess")
                || self
                    .word("Mode")
                    .split([' ', '/', ',', '-'])
                    .any(|word| word == "ng") =>
            {
                Rules::NO_GUESS
            }
            _ => Rules::default(),
        };
        let version = self.word("RawVF_Version");
        let version = if version.is_empty() {
            "unversioned"
        } else {
            version.trim_start_matches("rev")
        };
        let program: Vec<String> = ["Program", "Version"]
            .iter()
            .filter_map(|key| self.value(key))
            .collect();
        // Only this game writes that key.
        let own = Guesses::ALL
            .into_iter()
            .find(|guesses| guesses.name() == self.word("Guesses"));
        let guesses = own.unwrap_or(if mode.contains("lucky") {
            Guesses::Fair
        } else {
            Guesses::Luck
        });
        Ok(Replay {
            cell_pixels,
            marks: self.is_on("Marks") || self.is_on("QuestionMarks"),
            rules: Rules { guesses, ..rules },
            tags: Tags {
                known: mode.contains("upk"),
                helped: mode.contains("cheat")
                    || (mode.contains("lucky") && !program.join(" ").starts_with(OUR_NAME)),
                ..Tags::default()
            },
            player: self.value("Player").unwrap_or_default(),
            date_ms: self
                .value("Timestamp")
                .and_then(|text| label::any_date_ms(&text)),
            is_zoneless: self
                .value("Timestamp")
                .is_some_and(|text| label::is_zoneless(&text)),
            format: format!("rawvf {version}"),
            program: program.join(" "),
            ..replay
        })
    }
}

fn board<'a>(
    lines: &mut impl Iterator<Item = &'a [u8]>,
    spec: Spec,
) -> Result<Vec<bool>, ReadError> {
    let mut mines = Vec::new();
    for _ in 0..spec.height() {
        let row = lines.next().ok_or(ReadError::Truncated("board"))?;
        let row = String::from_utf8_lossy(&row[..row.len().min(4 * (spec.width() + 1))]);
        if row.chars().count() != spec.width() {
            return Err(ReadError::Corrupt(
                "a row of the board is not as wide as the head says",
            ));
        }
        mines.extend(row.chars().map(|cell| cell == '*'));
    }
    Ok(mines)
}

/// The events, moved so that none has a negative time, and where that puts the file's time zero.
fn events<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Result<(Vec<Event>, u32), ReadError> {
    let mut track = Track::default();
    let mut zero_ms = None;
    for line in lines {
        if starts_board(line) {
            return Err(ReadError::Rules("a change of board in mid-game"));
        }
        if line.starts_with(b"reset ") {
            return Err(ReadError::Rules("a reset of cells in mid-game"));
        }
        if let Some((stamp_ms, action, [x, y])) = str::from_utf8(line).ok().and_then(mouse_line) {
            let shifted_ms = stamp_ms
                .saturating_add(*zero_ms.get_or_insert(-stamp_ms.min(0)))
                .max(0);
            track.push(Event {
                time_ms: shifted_ms.try_into().or(Err(TIME_OUT_OF_RANGE))?,
                action,
                x,
                y,
            })?;
        }
    }
    Ok((
        track.finish(),
        zero_ms.unwrap_or(0).try_into().or(Err(TIME_OUT_OF_RANGE))?,
    ))
}

/// `<seconds> <kind> [<column> <row>] (<x> <y>)`, and perhaps more that does not matter.
fn mouse_line(line: &str) -> Option<(i64, Action, [i32; 2])> {
    let (before, after) = line.split_once('(')?;
    let mut words = before.split_ascii_whitespace();
    let stamp_ms = milliseconds(words.next()?)?;
    let kind = words.next()?;
    let &(_, action) = KINDS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(kind))?;
    let mut pixels = after
        .split_once(')')?
        .0
        .split_ascii_whitespace()
        .map(|number| number.parse().ok());
    Some((stamp_ms, action, [pixels.next()??, pixels.next()??]))
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds
        .strip_prefix('-')
        .map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let thousandths = fraction.chars().chain(std::iter::repeat('0')).take(3);
    let add_digit = |ms: i64, digit: char| {
        Some(
            ms.saturating_mul(10)
                .saturating_add(digit.to_digit(10)?.into()),
        )
    };
    Some(sign * whole.chars().chain(thousandths).try_fold(0, add_digit)?)
}

/// The time of the event that ends the game, or of the last one, and how the game ended.
fn ending(replay: &Replay) -> (u32, Option<Outcome>) {
    let game = Transcript::of(replay);
    let ending = game.ending().map(|turn| &replay.events[turn.event]);
    (
        ending
            .or(replay.events.last())
            .map_or(0, |event| event.time_ms),
        game.outcome,
    )
}
