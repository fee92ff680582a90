//! Limits on a board's 3BV, which is the fewest left clicks that clear it.

use crate::catalogue::message;
use std::fmt;
use std::str::FromStr;

/// The 3BV from `least` to `most`, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BbbvRange {
    pub least: u32,
    pub most: u32,
}

/// Why a text is no range of 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BbbvRangeError {
    #[error("{}", message!("model-bbbv-not-numbers"))]
    NotNumbers,
    #[error("{}", message!("model-bbbv-reversed"))]
    Reversed,
}

impl BbbvRange {
    pub const ANY: Self = Self {
        least: 0,
        most: u32::MAX,
    };

    /// Reads the two ends as the player typed them. An end that is empty sets no limit.
    pub fn between(least: &str, most: &str) -> Result<Self, BbbvRangeError> {
        let least = parse_end(least, Self::ANY.least)?;
        let most = parse_end(most, Self::ANY.most)?;
        if least > most {
            return Err(BbbvRangeError::Reversed);
        }
        Ok(Self { least, most })
    }

    /// The least and the most, as the texts that [`Self::between`] takes.
    pub fn ends(self) -> [String; 2] {
        [
            format_end(self.least, Self::ANY.least),
            format_end(self.most, Self::ANY.most),
        ]
    }

    pub fn contains(self, bbbv: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&bbbv)
    }
}

fn parse_end(text: &str, no_limit: u32) -> Result<u32, BbbvRangeError> {
    match text.trim() {
        "" => Ok(no_limit),
        digits => digits.parse().map_err(|_| BbbvRangeError::NotNumbers),
    }
}

fn format_end(value: u32, no_limit: u32) -> String {
    if value == no_limit {
        String::new()
    } else {
        value.to_string()
    }
}

impl Default for BbbvRange {
    fn default() -> Self {
        Self::ANY
    }
}

impl FromStr for BbbvRange {
    type Err = BbbvRangeError;

    /// Reads `100-140`, `100-`, `-140`, or one exact value. The hyphen may be any dash.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once(['-', '–', '—']).unwrap_or((text, text));
        Self::between(least, most)
    }
}

/// Writes the form that `from_str` reads. A range with no limits is the empty text.
impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ANY {
            Ok(())
        } else {
            f.write_str(&self.ends().join("-"))
        }
    }
}
