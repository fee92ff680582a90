//! A recipe as a short code, in Crockford's base 32.
//!
//! Its bytes are: the version, board and rules in one; for a custom board the width and height (2
//! each) and the mines (4); the first cell's id (2, or 4 for a custom board); the seed (8); and a
//! CRC-32 of all those, which catches every slip of one or two neighbouring characters.

use crate::model::{FirstClick, Level, Recipe, Rules, Spec};
use std::fmt;
use std::str::FromStr;

const VERSION: u8 = 1;
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BOARDS: [Option<Level>; 4] =
    [Some(Level::Beginner), Some(Level::Intermediate), Some(Level::Expert), None];
const RULES: [Rules; 4] = [
    Rules::plain(FirstClick::Safe),
    Rules::plain(FirstClick::Opening),
    Rules::plain(FirstClick::Any),
    Rules::NO_GUESS,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code has 24 or 40 letters and digits, and this has {0}")]
    Length(usize),
    #[error("{0:?} is not part of any code")]
    Character(char),
    #[error("the code is mistyped: check each character")]
    Mistyped,
    #[error("the code comes from a newer version of the game")]
    Newer,
}

fn number(digits: &[u8], bits: u32) -> u64 {
    digits.iter().fold(0, |number, &digit| number << bits | u64::from(digit))
}

fn digits(number: u64, count: u32, bits: u32) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| (number >> (place * bits) & ((1 << bits) - 1)) as u8)
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { spec, rules, seed, start } = *self;
        let board = BOARDS.iter().position(|&level| level == spec.level()).expect("every board is listed");
        let rules = RULES.iter().position(|&known| known == rules).expect("so are all rules");
        let start = spec.grid().id(start);
        let sizes = match spec.level() {
            Some(_) => vec![(start, 2)],
            None => vec![(spec.width(), 2), (spec.height(), 2), (spec.mines(), 4), (start, 4)],
        };
        let mut bytes = vec![VERSION << 4 | (board << 2 | rules) as u8];
        bytes.extend(
            sizes
                .into_iter()
                .flat_map(|(value, length)| digits(value as u64, length, 8))
                .chain(seed.to_be_bytes()),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let characters = bytes
            .chunks(5)
            .flat_map(|five| digits(number(five, 8), 8, 5))
            .map(|digit| char::from(ALPHABET[usize::from(digit)]));
        f.write_str(
            &characters.collect::<Vec<_>>().chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"),
        )
    }
}

impl FromStr for Recipe {
    type Err = CodeError;

    /// Takes either letter case, any dashes and spaces, and O, I and L for the digits that they resemble.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let digit = |typed: char| {
            let meant = match typed.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            ALPHABET
                .iter()
                .position(|&known| char::from(known) == meant)
                .map(|digit| digit as u8)
                .ok_or(CodeError::Character(typed))
        };
        let typed = text
            .chars()
            .filter(|character| !character.is_whitespace() && !matches!(character, '-' | '–' | '—'));
        let typed = typed.map(digit).collect::<Result<Vec<u8>, _>>()?;
        if ![24, 40].contains(&typed.len()) {
            return Err(CodeError::Length(typed.len()));
        }
        let bytes: Vec<u8> = typed.chunks(8).flat_map(|eight| digits(number(eight, 5), 5, 8)).collect();
        let (body, check) = bytes.split_at(bytes.len() - 4);
        match body[0] >> 4 {
            _ if crc32fast::hash(body).to_le_bytes() != check => Err(CodeError::Mistyped),
            VERSION => unpack(body).ok_or(CodeError::Mistyped),
            _ => Err(CodeError::Newer),
        }
    }
}

fn unpack(mut body: &[u8]) -> Option<Recipe> {
    let mut take = |length: usize| body.split_off(..length).map(|bytes| number(bytes, 8));
    let head = take(1)? as usize;
    let (spec, start) = match BOARDS[head >> 2 & 3] {
        Some(level) => (level.spec(), take(2)?),
        None => (Spec::new(take(2)? as usize, take(2)? as usize, take(4)? as usize).ok()?, take(4)?),
    };
    let recipe =
        Recipe { spec, rules: RULES[head & 3], seed: take(8)?, start: spec.grid().point(start as usize) };
    (body.is_empty() && spec.grid().contains(recipe.start) && recipe.lasts()).then_some(recipe)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Point;

    /// Each line is a code and what it must stand for, for ever.
    #[test]
    fn codes_of_the_first_version_keep_their_meaning() {
        let describe = |recipe: Recipe| {
            format!(
                "{recipe} {} {} seed {} at {}",
                recipe.spec,
                recipe.rules.name(),
                recipe.seed,
                recipe.start
            )
        };
        let days = Level::ALL.map(|level| Recipe::of_the_day(level, 20_812));
        let custom = Recipe {
            spec: Spec::new(16_384, 256, 4_000_000).unwrap(),
            rules: Rules::default(),
            seed: u64::MAX,
            start: Point::new(16_383, 255),
        };
        let lines: Vec<&str> = include_str!("../../tests/fixtures/codes-1.txt").lines().collect();
        assert_eq!(days.into_iter().chain([custom]).map(describe).collect::<Vec<_>>(), lines);
        for line in lines {
            let typed = line.split(' ').next().unwrap().to_lowercase().replace('-', " ").replace('0', "O");
            assert_eq!(describe(typed.parse().unwrap()), line);
        }
    }

    #[test]
    fn no_slip_of_a_character_is_dealt_as_another_board() {
        let code = Recipe::of_the_day(Level::Expert, 1).to_string().replace('-', "").into_bytes();
        for (at, &other) in (0..code.len()).flat_map(|at| ALPHABET.iter().map(move |other| (at, other))) {
            let (mut changed, mut swapped, mut dropped) = (code.clone(), code.clone(), code.clone());
            changed[at] = other;
            swapped.swap(at, at.saturating_sub(1));
            dropped.remove(at);
            for typed in [changed, swapped, dropped] {
                assert_eq!(str::from_utf8(&typed).unwrap().parse::<Recipe>().is_ok(), typed == code);
            }
        }
    }
}
