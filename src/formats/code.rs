//! A recipe as a short code, in Crockford's base 32.
//!
//! Its bytes are: the version, board and rules in one; for a custom board the width and height (2
//! each) and the mines (4); the first cell's id (2, or 4 for a custom board); the seed (8); and a
//! CRC-32 of all those, which catches every slip of one or two neighbouring characters.
//!
//! Version 2 serves only for what version 1 cannot hold. Before the CRC it has the rules in full (1, or 2
//! for a custom board), and the least and the most 3BV, each as long as the cell's id.

use crate::model::{BbbvRange, FirstClick, Level, Recipe, Rules, Spec};
use std::fmt;
use std::str::FromStr;

const VERSION: u8 = 2;
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BOARDS: [Option<Level>; 4] = [
    Some(Level::Beginner),
    Some(Level::Intermediate),
    Some(Level::Expert),
    None,
];
const RULES: [Rules; 4] = [
    Rules::plain(FirstClick::Safe),
    Rules::plain(FirstClick::Opening),
    Rules::plain(FirstClick::Any),
    Rules::NO_GUESS,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code has 24, 32, 40 or 56 letters and digits, and this has {0}")]
    Length(usize),
    #[error("{0:?} is not part of any code")]
    Character(char),
    #[error("the code is mistyped: check each character")]
    Mistyped,
    #[error("the code comes from a newer version of the game")]
    Newer,
}

fn number(digits: &[u8], bits: u32) -> u64 {
    digits
        .iter()
        .fold(0, |number, &digit| number << bits | u64::from(digit))
}

fn digits(number: u64, count: u32, bits: u32) -> impl Iterator<Item = u8> {
    (0..count)
        .rev()
        .map(move |place| (number >> (place * bits) & ((1 << bits) - 1)) as u8)
}

/// The value that stands for no limit, in a field of so many bytes.
fn open_end(bytes: u32) -> u64 {
    (1 << (8 * bytes)) - 1
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            spec,
            rules,
            bbbv,
            seed,
            start,
        } = *self;
        let board = BOARDS
            .iter()
            .position(|&level| level == spec.level())
            .expect("every board is listed");
        let short_rules = RULES
            .iter()
            .position(|&known| known == rules)
            .filter(|_| bbbv == BbbvRange::ANY);
        let (start, wide) = (
            spec.grid().id(start) as u64,
            if spec.level().is_some() { 2 } else { 4 },
        );
        let sizes = [
            (spec.width() as u64, 2),
            (spec.height() as u64, 2),
            (spec.mines() as u64, 4),
        ];
        let limit = |bbbv: u32| (u64::from(bbbv).min(open_end(wide)), wide);
        let fields = (sizes
            .into_iter()
            .filter(|_| spec.level().is_none())
            .chain([(start, wide), (seed, 8)]))
        .chain(
            [
                (rules.to_byte().into(), wide / 2),
                limit(bbbv.least),
                limit(bbbv.most),
            ]
            .into_iter()
            .filter(|_| short_rules.is_none()),
        );
        let mut bytes = vec![
            short_rules.map_or(VERSION << 4, |rules| 1 << 4 | rules as u8) | (board << 2) as u8,
        ];
        bytes.extend(fields.flat_map(|(value, length)| digits(value, length, 8)));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let characters = bytes
            .chunks(5)
            .flat_map(|five| digits(number(five, 8), 8, 5))
            .map(|digit| char::from(ALPHABET[usize::from(digit)]));
        f.write_str(
            &characters
                .collect::<Vec<_>>()
                .chunks(4)
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join("-"),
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
        let typed = text.chars().filter(|character| {
            !character.is_whitespace() && !matches!(character, '-' | '–' | '—')
        });
        let typed = typed.map(digit).collect::<Result<Vec<u8>, _>>()?;
        if ![24, 32, 40, 56].contains(&typed.len()) {
            return Err(CodeError::Length(typed.len()));
        }
        let bytes: Vec<u8> = typed
            .chunks(8)
            .flat_map(|eight| digits(number(eight, 5), 5, 8))
            .collect();
        let (body, check) = bytes.split_at(bytes.len() - 4);
        match body[0] >> 4 {
            _ if crc32fast::hash(body).to_le_bytes() != check => Err(CodeError::Mistyped),
            1..=VERSION => unpack(body).ok_or(CodeError::Mistyped),
            _ => Err(CodeError::Newer),
        }
    }
}

fn unpack(mut body: &[u8]) -> Option<Recipe> {
    let mut take = |length: usize| body.split_off(..length).map(|bytes| number(bytes, 8));
    let head = take(1)? as usize;
    let (spec, start) = match BOARDS[head >> 2 & 3] {
        Some(level) => (level.spec(), take(2)?),
        None => (
            Spec::new(take(2)? as usize, take(2)? as usize, take(4)? as usize).ok()?,
            take(4)?,
        ),
    };
    let (seed, wide) = (
        take(8)?,
        if BOARDS[head >> 2 & 3].is_some() {
            2
        } else {
            4
        },
    );
    let (rules, bbbv) = if head >> 4 == 1 {
        (RULES[head & 3], BbbvRange::ANY)
    } else {
        let rules = Rules::from_byte(take(wide as usize / 2)?.try_into().ok()?)?;
        let mut limit = || {
            take(wide as usize).map(|limit| {
                if limit == open_end(wide) {
                    u32::MAX
                } else {
                    limit as u32
                }
            })
        };
        (
            rules,
            BbbvRange {
                least: limit()?,
                most: limit()?,
            },
        )
    };
    let recipe = Recipe {
        spec,
        rules,
        bbbv,
        seed,
        start: spec.grid().point(start as usize),
    };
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
            bbbv: BbbvRange::ANY,
            seed: u64::MAX,
            start: Point::new(16_383, 255),
        };
        let lines: Vec<&str> = include_str!("../../tests/fixtures/codes-1.txt")
            .lines()
            .collect();
        assert_eq!(
            days.into_iter()
                .chain([custom])
                .map(describe)
                .collect::<Vec<_>>(),
            lines
        );
        for line in lines {
            let typed = line
                .split(' ')
                .next()
                .unwrap()
                .to_lowercase()
                .replace('-', " ")
                .replace('0', "O");
            assert_eq!(describe(typed.parse().unwrap()), line);
        }
    }

    /// Each line is a code and its board, as a link.
    #[test]
    fn codes_of_the_second_version_keep_their_boards() {
        use crate::model::{Boards, Grade, Guesses};
        let day = Recipe::of_the_day(Level::Intermediate, 20_812);
        let rules = |boards, guesses| Rules::new(FirstClick::Safe, boards, guesses);
        let graded = Grade::ALL.map(|grade| Recipe {
            rules: rules(Boards::NoGuess(Some(grade)), Guesses::Strict),
            ..day
        });
        let fair = Recipe {
            rules: rules(Boards::Any, Guesses::Fair),
            bbbv: "80-".parse().unwrap(),
            ..day
        };
        let custom = Recipe {
            spec: Spec::new(17, 16, 40).unwrap(),
            bbbv: "-45".parse().unwrap(),
            ..fair
        };
        let recipes: Vec<Recipe> = graded.into_iter().chain([fair, custom]).collect();
        let line = |&recipe: &Recipe| {
            format!(
                "{recipe} {}\n",
                crate::formats::link(&crate::deal::deal(recipe, &Default::default()).unwrap())
            )
        };
        let fixture = include_str!("../../tests/fixtures/codes-2.txt");
        assert_eq!(recipes.iter().map(line).collect::<String>(), fixture);
        let read: Vec<Recipe> = fixture
            .lines()
            .map(|line| line.split(' ').next().unwrap().parse().unwrap())
            .collect();
        assert_eq!(read, recipes);
    }

    #[test]
    fn no_slip_of_a_character_is_dealt_as_another_board() {
        let code = Recipe::of_the_day(Level::Expert, 1)
            .to_string()
            .replace('-', "")
            .into_bytes();
        for (at, &other) in
            (0..code.len()).flat_map(|at| ALPHABET.iter().map(move |other| (at, other)))
        {
            let (mut changed, mut swapped, mut dropped) =
                (code.clone(), code.clone(), code.clone());
            changed[at] = other;
            swapped.swap(at, at.saturating_sub(1));
            dropped.remove(at);
            for typed in [changed, swapped, dropped] {
                assert_eq!(
                    str::from_utf8(&typed).unwrap().parse::<Recipe>().is_ok(),
                    typed == code
                );
            }
        }
    }
}
