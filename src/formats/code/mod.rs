//! Turns a recipe into a short code that players can share, and back. A *recipe* is all that is needed to deal a
//! board again.
//!
//! A code is the bytes that `fields` describes and then their CRC-32, spelt as `base32` describes. The CRC catches
//! every mistake in one character or in two neighbouring ones, and nearly every other, so a mistyped code is very
//! unlikely to deal another board.
//!
//! Any recipe can be printed as a code, but the code is read back only if the recipe [lasts](Recipe::lasts). So ask
//! that before showing one to a player.

mod base32;
mod error;
mod fields;
#[cfg(test)]
mod tests;

use crate::model::Recipe;
use error::CodeError;
use std::fmt;
use std::str::FromStr;

/// How many digits a code has, without its dashes: in version 1 and in later ones for a standard board, and then the
/// same for a custom one.
const LENGTHS: [usize; 4] = [24, 32, 40, 56];
const CRC_BYTES: usize = 4;

fn crc(bytes: &[u8]) -> [u8; CRC_BYTES] {
    crc32fast::hash(bytes).to_le_bytes()
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = fields::pack(self);
        bytes.extend(crc(&bytes));
        f.write_str(&base32::encode(&bytes))
    }
}

impl FromStr for Recipe {
    type Err = CodeError;

    /// Takes either letter case, any dashes and spaces, and O, I and L for the digits that they resemble.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let digits = base32::parse_digits(text)?;
        if !LENGTHS.contains(&digits.len()) {
            return Err(CodeError::Length(digits.len()));
        }
        let bytes = base32::digits_to_bytes(&digits);
        let (body, stated_crc) = bytes.split_at(bytes.len() - CRC_BYTES);
        if crc(body) != stated_crc {
            return Err(CodeError::Mistyped);
        }
        fields::unpack(body)
    }
}
