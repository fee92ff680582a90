//! The error for a file or a text that cannot be read. A code for a recipe has an error of its own.

use super::reasons::{
    FileDamage, FileField, FilePart, LinkProblem, NO_SECTION, OtherContents, UnplayableRule,
};
use super::sheet::TextError;
use crate::catalogue::message;
use crate::model::SpecError;

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file is missing, unreadable or too large.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A board or a position is mistyped.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The board is past the limits.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// The file ends in the part that is named.
    #[error("{}", truncated_message(.0))]
    Truncated(&'static str),
    /// The file holds something that its format rules out.
    #[error("{}", corrupt_message(.0))]
    Corrupt(&'static str),
    /// A field has a value that its format does not define.
    #[error("{}", unknown_value_message(.field, *.value))]
    #[non_exhaustive]
    Unknown {
        /// The name of the field.
        field: &'static str,
        /// What the file has there.
        value: u16,
    },
    /// A text lacks the key or the section of this name, or the key's value cannot be read.
    #[error("{}", missing_key_message(.0))]
    Key(&'static str),
    /// The game was played under other rules, which are named.
    #[error("{}", rules_message(.0))]
    Rules(&'static str),
    /// The replay has more events than the limit, which is given.
    #[error("{}", too_many_events_message(*.0))]
    TooManyEvents(usize),
    /// One replay was wanted, but the file holds a board, a position, a picture or a set of several games.
    #[error("{}", no_replay_message(.0))]
    NoReplay(&'static str),
    /// A link or a line of text holds no board, for the reason that is given.
    #[error("{}", link_message(.0))]
    Shared(&'static str),
    /// The content is binary, and nothing says which format it is meant to have.
    #[error("{}", message!("read-unrecognised"))]
    Unrecognised,
    /// The file is a picture in the format that is named, which cannot be read.
    #[error("{}", picture_format_message(.0))]
    PictureFormat(&'static str),
}

impl ReadError {
    pub(super) fn truncated(part: FilePart) -> Self {
        Self::Truncated(part.into())
    }

    pub(super) fn unknown(field: FileField, value: impl Into<u16>) -> Self {
        Self::Unknown {
            field: field.into(),
            value: value.into(),
        }
    }
}

impl From<FileDamage> for ReadError {
    fn from(damage: FileDamage) -> Self {
        Self::Corrupt(damage.into())
    }
}

impl From<UnplayableRule> for ReadError {
    fn from(rule: UnplayableRule) -> Self {
        Self::Rules(rule.into())
    }
}

impl From<OtherContents> for ReadError {
    fn from(contents: OtherContents) -> Self {
        Self::NoReplay(contents.into())
    }
}

impl From<LinkProblem> for ReadError {
    fn from(problem: LinkProblem) -> Self {
        Self::Shared(problem.into())
    }
}

// Most functions below find the reason that a variant names, and give that reason's message. Our readers name only
// known reasons. Another program may build a variant with any text, which is then shown as it is.

fn truncated_message(name: &str) -> String {
    match name.parse::<FilePart>() {
        Ok(part) => part.truncated_message(),
        Err(_) => format!("the file is truncated or corrupt: it ends in the {name}"),
    }
}

fn corrupt_message(name: &str) -> String {
    match name.parse::<FileDamage>() {
        Ok(damage) => damage.message(),
        Err(_) => format!("the file is corrupt: {name}"),
    }
}

fn unknown_value_message(name: &str, value: u16) -> String {
    match name.parse::<FileField>() {
        Ok(field) => field.unknown_value_message(value),
        Err(_) => format!("the file is corrupt or too new: {value} is not a known {name}"),
    }
}

fn rules_message(name: &str) -> String {
    match name.parse::<UnplayableRule>() {
        Ok(rule) => rule.message(),
        Err(_) => message!("read-rule-by-name", rule = name),
    }
}

fn no_replay_message(name: &str) -> String {
    match name.parse::<OtherContents>() {
        Ok(contents) => contents.message(),
        Err(_) => format!("the file holds a {name}, not a replay"),
    }
}

fn link_message(name: &str) -> String {
    match name.parse::<LinkProblem>() {
        Ok(problem) => problem.message(),
        Err(_) => name.to_owned(),
    }
}

/// The key is shown as the file must spell it, so it is the same in every language.
fn missing_key_message(key: &str) -> String {
    if key == NO_SECTION {
        message!("read-missing-section")
    } else {
        message!("read-missing-key", key = key)
    }
}

fn picture_format_message(format: &str) -> String {
    message!("read-picture-format", format = format)
}

fn too_many_events_message(limit: usize) -> String {
    message!("read-too-many-events", limit = limit)
}
