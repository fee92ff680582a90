//! Reads the head of a RAWVF file: the `Key: value` lines above the board. Keys may be in either letter case, but for
//! those of the `Exact_` lines, which `exact` reads.

use crate::formats::error::ReadError;
use crate::formats::mode::is_our_name;
use crate::formats::reasons::UnplayableRule;
use crate::formats::{dates, names};
use crate::model::{FirstClick, Guesses, Replay, Rules};
use std::num::NonZeroU8;
use std::str::FromStr;

const BOARD_HEADING: &str = "Board:";
/// Most heads have some twenty lines. This leaves room for the `Exact_` lines of the largest file.
const MAX_LINES: usize = 100_000;

/// The keys that switch on a rule that cannot be played here. Older files have the short names.
const UNPLAYABLE_SWITCHES: [(&str, UnplayableRule); 7] = [
    ("SuperFlag", UnplayableRule::SuperFlag),
    ("NonoMouse", UnplayableRule::NonoMouse),
    ("Nono", UnplayableRule::NonoMouse),
    ("ElmarTechnique", UnplayableRule::ElmarTechnique),
    ("Elmar", UnplayableRule::ElmarTechnique),
    ("Autoflag", UnplayableRule::Autoflag),
    ("Lawnmower", UnplayableRule::Lawnmower),
];

pub fn is_board_heading(line: &[u8]) -> bool {
    line.eq_ignore_ascii_case(BOARD_HEADING.as_bytes())
}

pub struct RawvfHead<'a> {
    pub lines: Vec<&'a [u8]>,
}

impl<'a> RawvfHead<'a> {
    /// Takes the lines of the head, and the line `Board:` that ends it.
    pub fn read(file_lines: &mut impl Iterator<Item = &'a [u8]>) -> Result<Self, ReadError> {
        let mut lines = Vec::new();
        for line in file_lines.take(MAX_LINES) {
            if is_board_heading(line) {
                return Ok(Self { lines });
            }
            lines.push(line);
        }
        Err(ReadError::Key(BOARD_HEADING))
    }

    /// Returns the value of the first line with this key, or `None` if there is no such line.
    pub fn value(&self, key: &str) -> Option<String> {
        let value = self
            .lines
            .iter()
            .find_map(|line| value_in_line(line, key))?;
        Some(names::decode(value))
    }

    /// Returns the value in lower case, or an empty text if the key is absent.
    pub fn lowercase_value(&self, key: &str) -> String {
        self.value(key).unwrap_or_default().to_ascii_lowercase()
    }

    pub fn is_on(&self, key: &str) -> bool {
        matches!(
            self.lowercase_value(key).as_str(),
            "on" | "true" | "yes" | "1"
        )
    }

    /// Returns the number of a key that must be there.
    pub fn number<T: FromStr>(&self, key: &'static str) -> Result<T, ReadError> {
        self.optional_number(key)?.ok_or(ReadError::Key(key))
    }

    /// Returns `None` if the key is absent, and an error if its value is no number.
    pub fn optional_number<T: FromStr>(&self, key: &'static str) -> Result<Option<T>, ReadError> {
        let Some(value) = self.value(key) else {
            return Ok(None);
        };
        let number = value.parse().map_err(|_| ReadError::Key(key))?;
        Ok(Some(number))
    }

    /// Returns a rule that the game was played under and that cannot be played here, if there is one.
    pub fn unplayable_rule(&self) -> Option<UnplayableRule> {
        for (key, rule) in UNPLAYABLE_SWITCHES {
            if self.is_on(key) {
                return Some(rule);
            }
        }
        if self.number::<u64>("Lives").is_ok_and(|lives| lives > 1) {
            return Some(UnplayableRule::Lives);
        }
        if self.lowercase_value("Level") == "marathon" {
            return Some(UnplayableRule::Marathon);
        }
        None
    }

    /// Sets the fields of `replay` that the head tells about.
    pub fn fill_in(&self, replay: &mut Replay) -> Result<(), ReadError> {
        if let Some(pixels) = self.optional_number::<NonZeroU8>("SquareSize")? {
            replay.cell_pixels = pixels.get().into();
        }
        replay.marks = self.is_on("Marks") || self.is_on("QuestionMarks");
        replay.player = self.value("Player").unwrap_or_default();
        if let Some(timestamp) = self.value("Timestamp") {
            replay.date_ms = dates::from_any_text(&timestamp);
            replay.is_zoneless = dates::is_zoneless(&timestamp);
        }
        replay.format = self.format_name();
        replay.program = self.program();
        self.fill_in_mode(replay);
        Ok(())
    }

    /// Sets the rules and the tags. The mode is free text, such as `Classic`, `No guess` or `Lucky NG`.
    fn fill_in_mode(&self, replay: &mut Replay) {
        let mode = self.lowercase_value("Mode");
        let joined_words = mode.replace([' ', '-', '_'], "");
        let is_no_guess = joined_words.contains("noguess")
            || mode.split([' ', '/', ',', '-']).any(|word| word == "ng");
        // In lucky mode, the program saves the player from guesses.
        let is_lucky = joined_words.contains("lucky");

        if joined_words == "win7" {
            replay.rules = Rules::plain(FirstClick::Opening);
        } else if is_no_guess {
            replay.rules = Rules::NO_GUESS;
        }
        replay.rules.guesses = match self.stated_guesses() {
            Some(guesses) => guesses,
            None if is_lucky => Guesses::Fair,
            None => Guesses::Luck,
        };

        // Other programs save the player from guesses that this one would not, and that counts as help.
        let is_saved_by_other_program = is_lucky && !is_our_name(&replay.program);
        replay.tags.helped = joined_words.contains("cheat") || is_saved_by_other_program;
        // UPK is "unfair prior knowledge": the player knew the board beforehand.
        replay.tags.known = joined_words.contains("upk");
    }

    /// Returns the rule that the key `Guesses` names. Only this game writes that key.
    fn stated_guesses(&self) -> Option<Guesses> {
        let name = self.lowercase_value("Guesses");
        Guesses::ALL
            .into_iter()
            .find(|guesses| guesses.name() == name)
    }

    /// Files give their version as `Rev6` or as `6`, and both become `rawvf 6`.
    fn format_name(&self) -> String {
        let version = self.lowercase_value("RawVF_Version");
        if version.is_empty() {
            "rawvf unversioned".into()
        } else {
            format!("rawvf {}", version.trim_start_matches("rev"))
        }
    }

    /// The name and the version of the program that recorded the game, as far as the head gives them.
    fn program(&self) -> String {
        let parts: Vec<String> = ["Program", "Version"]
            .iter()
            .filter_map(|key| self.value(key))
            .collect();
        parts.join(" ")
    }
}

/// Returns what follows the colon, or `None` if the line has another key.
fn value_in_line<'a>(line: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let (start, rest) = line.split_at_checked(key.len())?;
    if !start.eq_ignore_ascii_case(key.as_bytes()) {
        return None;
    }
    rest.trim_ascii_start().strip_prefix(b":")
}
