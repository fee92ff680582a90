//! Limits on a board's 3BV.

use std::fmt;
use std::str::FromStr;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BbbvRange {
    pub least: u32,
    pub most: u32,
}

impl BbbvRange {
    pub const ANY: Self = Self {
        least: 0,
        most: u32::MAX,
    };

    /// An end that is empty sets no limit.
    pub fn between(least: &str, most: &str) -> Result<Self, &'static str> {
        let end = |text: &str, open| match text.trim() {
            "" => Ok(open),
            text => text
                .parse()
                .map_err(|_| "a range of 3BV is two whole numbers, such as 100-140"),
        };
        let (least, most) = (end(least, 0)?, end(most, u32::MAX)?);
        if least <= most {
            Ok(Self { least, most })
        } else {
            Err("the least 3BV is above the most")
        }
    }

    /// As [`Self::between`] takes them.
    pub fn ends(self) -> [String; 2] {
        let end = |value: u32, open| {
            if value == open {
                String::new()
            } else {
                value.to_string()
            }
        };
        [end(self.least, 0), end(self.most, u32::MAX)]
    }

    pub fn contains(self, bbbv: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&bbbv)
    }
}

impl Default for BbbvRange {
    fn default() -> Self {
        Self::ANY
    }
}

impl FromStr for BbbvRange {
    type Err = &'static str;

    /// `MIN-MAX` with either end left out, or one exact value.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once(['-', '–', '—']).unwrap_or((text, text));
        Self::between(least, most)
    }
}

impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ANY {
            Ok(())
        } else {
            f.write_str(&self.ends().join("-"))
        }
    }
}
