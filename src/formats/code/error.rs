//! The error for a text that is no valid code.

use crate::catalogue::message;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text has this many letters and digits, which no code has.
    Length(usize),
    /// The text has a character that no code has.
    Character(char),
    /// The CRC is wrong, or it is right but the fields give no recipe that can be shared.
    Mistyped,
    /// The code is sound, but its version or its shape is unknown.
    Newer,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Length(length) => message!("code-wrong-length", length = length),
            Self::Character(character) => {
                let quoted = format!("{character:?}");
                message!("code-wrong-character", character = quoted)
            }
            Self::Mistyped => message!("code-mistyped"),
            Self::Newer => message!("code-from-newer-version"),
        })
    }
}

impl std::error::Error for CodeError {}
