//! The mistakes that a line of the settings file can have, and the sentences that report them.

use crate::catalogue::message;
use crate::keys::KeyClash;
use crate::model::{Spec, SpecError};
use crate::store::settings::MAX_NAME;
use std::fmt;

/// A mistake, and the line that has it.
pub struct Complaint {
    /// Lines are counted from 1.
    pub line: usize,
    pub key: String,
    pub problem: LineProblem,
}

pub enum LineProblem {
    /// No value can be made out in the line.
    NoValue,
    UnknownSetting,
    AlreadySet {
        first_line: usize,
    },
    WrongValue(Expected),
    /// The custom board's three numbers do not go together, or its size cannot wrap.
    ImpossibleBoard(SpecError),
    KeyClash(KeyClash),
}

/// What a setting wanted in place of the value that it was given.
pub enum Expected {
    TrueOrFalse,
    WholeNumber,
    OneOf(Vec<&'static str>),
    /// A limit on 3BV, such as `100-140`.
    Range,
    NumberOrAuto {
        least: i32,
        most: i32,
    },
    ShorterName,
    /// Where the window opens.
    Position,
    Keys,
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        let key = self.key.as_str();
        let sentence = match &self.problem {
            LineProblem::NoValue => message!("settings-file-no-value", line = line, key = key),
            LineProblem::UnknownSetting => {
                message!("settings-file-unknown", line = line, key = key)
            }
            LineProblem::AlreadySet { first_line } => {
                message!(
                    "settings-file-already-set",
                    line = line,
                    key = key,
                    first_line = *first_line
                )
            }
            LineProblem::WrongValue(expected) => wrong_value(line, key, expected),
            LineProblem::ImpossibleBoard(error) => impossible_board(line, key, error),
            LineProblem::KeyClash(clash) => message!(
                "settings-file-key-clash",
                line = line,
                key = key,
                keystroke = clash.stroke.to_string(),
                winner = clash.winner.setting(),
                loser = clash.loser.setting(),
            ),
        };
        f.write_str(&sentence)
    }
}

fn wrong_value(line: usize, key: &str, expected: &Expected) -> String {
    match expected {
        Expected::TrueOrFalse => message!("settings-file-expected-bool", line = line, key = key),
        Expected::WholeNumber => message!("settings-file-expected-number", line = line, key = key),
        Expected::OneOf(names) => {
            message!(
                "settings-file-expected-choice",
                line = line,
                key = key,
                choices = names.join(", ")
            )
        }
        Expected::Range => message!("settings-file-expected-range", line = line, key = key),
        Expected::NumberOrAuto { least, most } => message!(
            "settings-file-expected-number-or-auto",
            line = line,
            key = key,
            least = *least,
            most = *most
        ),
        Expected::ShorterName => message!(
            "settings-file-expected-name",
            line = line,
            key = key,
            most = MAX_NAME
        ),
        Expected::Position => message!("settings-file-expected-position", line = line, key = key),
        Expected::Keys => message!("settings-file-expected-keys", line = line, key = key),
    }
}

fn impossible_board(line: usize, key: &str, error: &SpecError) -> String {
    match *error {
        SpecError::Wrap(_) => message!(
            "settings-file-board-wrap",
            line = line,
            key = key,
            reason = error.to_string()
        ),
        SpecError::Side => message!(
            "settings-file-board-side",
            line = line,
            key = key,
            most = Spec::MAX_SIDE
        ),
        SpecError::Cells => message!(
            "settings-file-board-cells",
            line = line,
            key = key,
            most = Spec::MAX_CELLS
        ),
        SpecError::Mines { width, height } => message!(
            "settings-file-board-mines",
            line = line,
            key = key,
            width = width,
            height = height,
            most = width * height - 1,
        ),
    }
}
