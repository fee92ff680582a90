//! Spells bytes in Crockford's base 32, whose alphabet leaves out the letters that are easily mistaken.
//!
//! Each digit holds five bits, so five bytes make eight digits. The bytes of every code are a multiple of five.

use super::error::CodeError;

pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_DIGIT: u32 = 5;
/// A dash follows this many digits, to make a code easier to read out.
const DIGITS_PER_GROUP: usize = 4;

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for (index, digit) in regroup_bits(bytes, u8::BITS, BITS_PER_DIGIT)
        .into_iter()
        .enumerate()
    {
        if index > 0 && index % DIGITS_PER_GROUP == 0 {
            text.push('-');
        }
        text.push(char::from(ALPHABET[usize::from(digit)]));
    }
    text
}

/// Returns the value of each digit that was typed. Spaces and dashes are passed over.
pub fn parse_digits(text: &str) -> Result<Vec<u8>, CodeError> {
    text.chars()
        .filter(|character| !character.is_whitespace() && !matches!(character, '-' | '–' | '—'))
        .map(parse_digit)
        .collect()
}

fn parse_digit(typed: char) -> Result<u8, CodeError> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    match ALPHABET
        .iter()
        .position(|&known| char::from(known) == meant)
    {
        Some(value) => Ok(value as u8),
        None => Err(CodeError::Character(typed)),
    }
}

pub fn digits_to_bytes(digits: &[u8]) -> Vec<u8> {
    regroup_bits(digits, BITS_PER_DIGIT, u8::BITS)
}

/// Lays values of `from_bits` bits end to end, and cuts them into values of `to_bits` bits. Any bits left over are
/// dropped.
fn regroup_bits(values: &[u8], from_bits: u32, to_bits: u32) -> Vec<u8> {
    let mut regrouped = Vec::new();
    // These are the bits that have been taken in and not yet given out.
    let mut waiting: u32 = 0;
    let mut waiting_count = 0;
    for &value in values {
        waiting = (waiting << from_bits) | u32::from(value);
        waiting_count += from_bits;
        while waiting_count >= to_bits {
            waiting_count -= to_bits;
            regrouped.push((waiting >> waiting_count) as u8);
            waiting &= (1 << waiting_count) - 1;
        }
    }
    regrouped
}
