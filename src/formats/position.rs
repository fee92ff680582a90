//! A position as text. Ours has `0` to `8` for an open cell, `H` for a hidden one and `F` for a flag, and a
//! `.mine` file also `M` for a flag and `m` or `?` for a hidden cell. The symbols of other programs are
//! given the one meaning that the numbers allow.

use super::sheet::symbols::{self, Family, OWN_POSITION, family, name};
use super::sheet::{self, Fault, Sheet, TextError};
use crate::model::{Spec, Tile, View};
use crate::solver::{Budget, Contradiction, Odds};
use std::fmt;
use std::str::FromStr;

const HELP: &str = "0 to 8 for an open cell, H for a hidden one and F for a flag";
/// No program needs more symbols besides the numbers, and each one multiplies the readings.
const MAX_SIGNS: usize = 5;
/// The work spent on ruling out one reading. A reading that outlasts it counts as possible.
const STEPS_A_READING: u64 = 50_000_000;

impl FromStr for View {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        view(&sheet::read_headed(text, "position")?)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |tile: &Tile| match *tile {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flagged => 'F',
            _ => 'H',
        };
        sheet::write(f, self.spec(), self.tiles().iter().map(letter))
    }
}

/// The one position that the sheet can stand for.
pub fn view(sheet: &Sheet) -> Result<View, TextError> {
    let spec = sheet.header.ok_or(Fault::NoHeader.at(sheet.line))?;
    if sheet.uses_only(OWN_POSITION) {
        let tile = |&cell: &char| match cell {
            'F' | 'f' | 'M' => Tile::Flagged,
            _ => symbols::number(cell).map_or(Tile::Covered, Tile::Open),
        };
        return Ok(View::new(spec, sheet.cells.iter().map(tile).collect()));
    }
    let readings = readings(sheet)?;
    let fits = |reading: &&Reading| {
        let view = reading.view(sheet, spec, Tile::Exploded);
        Odds::within(&view, &mut Budget::of(STEPS_A_READING)).is_ok()
    };
    let mut fitting = readings.iter().filter(fits);
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Ok(only.view(sheet, spec, Tile::Flagged)),
        (Some(one), Some(other)) => Err(one.ambiguous_with(other, sheet)),
        (None, _) => Err(readings[0].impossible(sheet, spec)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Covered,
    Zero,
    /// It may be wrong, as any flag may.
    Flag,
    /// It is shown as a flag, but the reading fits only if a mine can be there.
    Mine,
}

/// What a symbol may mean in a position, the likeliest first.
fn meanings(sign: char) -> &'static [Meaning] {
    match family(sign) {
        Some(Family::Hidden | Family::Question | Family::Hash) => &[Meaning::Covered],
        Some(Family::Flag) => &[Meaning::Flag],
        Some(Family::Bomb) => &[Meaning::Mine],
        // Beside other symbols, a 9 is a mistyped number.
        Some(Family::Cross) if sign == '9' => &[Meaning::Covered],
        Some(Family::Cross) => &[Meaning::Covered, Meaning::Mine],
        Some(Family::Dot) => &[Meaning::Zero, Meaning::Covered],
        Some(Family::Square) => &[Meaning::Covered, Meaning::Zero],
        Some(Family::BombOrBlank) => &[Meaning::Mine, Meaning::Zero],
        Some(Family::Number) | None => &[],
    }
}

/// A meaning for each symbol that is no number.
#[derive(Clone, Default)]
struct Reading(Vec<(char, Meaning)>);

/// Each reading that is worth trying against the numbers. There is at least one.
fn readings(sheet: &Sheet) -> Result<Vec<Reading>, TextError> {
    let mut signs = sheet.signs();
    // Our own symbols come first, so that a clash is blamed on the other one.
    signs.sort_by_key(|&sign| !OWN_POSITION.contains(sign));
    let refuse = |found| Fault::Character { found, help: HELP }.at(sheet.line_of_symbol(found));
    if let Some(&found) = signs.get(MAX_SIGNS) {
        return Err(refuse(found));
    }
    let mut readings = vec![Reading::default()];
    for &sign in &signs {
        readings = readings
            .iter()
            .flat_map(|reading| reading.extended(sign, sheet))
            .collect();
        if readings.is_empty() {
            return Err(refuse(sign));
        }
    }
    readings.retain(|reading| reading.is_plausible(sheet));
    let foreign = signs
        .iter()
        .copied()
        .find(|&sign| !OWN_POSITION.contains(sign));
    match foreign {
        Some(found) if readings.is_empty() => Err(refuse(found)),
        _ => Ok(readings),
    }
}

impl Reading {
    /// This reading with each meaning for `sign` that no other symbol has taken.
    fn extended(&self, sign: char, sheet: &Sheet) -> Vec<Self> {
        let is_free = |&&meaning: &&Meaning| match meaning {
            Meaning::Zero => !sheet.uses('0') && self.signs_for(Meaning::Zero).next().is_none(),
            Meaning::Covered => self
                .signs_for(Meaning::Covered)
                .all(|other| can_share(other, sign, sheet)),
            Meaning::Flag | Meaning::Mine => true,
        };
        let with = |&meaning: &Meaning| Self([&self.0[..], &[(sign, meaning)]].concat());
        meanings(sign).iter().filter(is_free).map(with).collect()
    }

    fn signs_for(&self, meaning: Meaning) -> impl Iterator<Item = char> {
        self.0
            .iter()
            .filter(move |&&(_, other)| other == meaning)
            .map(|&(sign, _)| sign)
    }

    fn is_plausible(&self, sheet: &Sheet) -> bool {
        // Where nothing else is covered, an x says no more as a mine than as a covered cell.
        let has_covered = self.signs_for(Meaning::Covered).next().is_some();
        let has_crossed_mine = self
            .signs_for(Meaning::Mine)
            .any(|sign| family(sign) == Some(Family::Cross));
        if has_crossed_mine && !has_covered {
            return false;
        }
        // With no numbers, a dot beside another symbol is a board's safe cell.
        let has_open_cell = sheet.has_numbers() || sheet.uses('0');
        let has_dot = self
            .0
            .iter()
            .any(|&(sign, _)| meanings(sign).contains(&Meaning::Zero));
        has_open_cell || !has_dot || (self.0.len() == 1 && has_covered)
    }

    /// `mine` is the tile for a symbol that means a mine.
    fn view(&self, sheet: &Sheet, spec: Spec, mine: Tile) -> View {
        let tile = |&cell: &char| match self.0.iter().find(|&&(sign, _)| sign == cell) {
            Some((_, Meaning::Covered)) => Tile::Covered,
            Some((_, Meaning::Zero)) => Tile::Open(0),
            Some((_, Meaning::Flag)) => Tile::Flagged,
            Some((_, Meaning::Mine)) => mine,
            None => Tile::Open(symbols::number(cell).expect("every other symbol has a meaning")),
        };
        View::new(spec, sheet.cells.iter().map(tile).collect())
    }

    fn ambiguous_with(&self, other: &Self, sheet: &Sheet) -> TextError {
        let mut pairs = self.0.iter().zip(&other.0);
        let (&(found, one), &(_, another)) = pairs
            .find(|(ours, theirs)| ours != theirs)
            .expect("they differ");
        let choices = if ![one, another].contains(&Meaning::Zero) {
            "a covered cell or a mine"
        } else if [one, another].contains(&Meaning::Covered) {
            "a covered cell or a 0"
        } else {
            "a mine or a 0"
        };
        Fault::Ambiguous {
            found,
            choices,
            help: HELP,
        }
        .at(sheet.line_of_symbol(found))
    }

    fn impossible(&self, sheet: &Sheet, spec: Spec) -> TextError {
        let describe = |&(sign, meaning): &(char, Meaning)| match meaning {
            Meaning::Covered => format!("{} is covered", name(sign)),
            Meaning::Zero => format!("{} is 0", name(sign)),
            Meaning::Flag => format!("{} is a flag", name(sign)),
            Meaning::Mine => format!("{} is a mine", name(sign)),
        };
        let reading = self
            .0
            .iter()
            .map(describe)
            .collect::<Vec<_>>()
            .join(" and ");
        let contradiction = Contradiction.explain(&self.view(sheet, spec, Tile::Exploded));
        let (last_sign, _) = self.0[self.0.len() - 1];
        Fault::NoLayout {
            reading,
            contradiction,
        }
        .at(sheet.line_of_symbol(last_sign))
    }
}

/// Whether two symbols may both be covered cells: they are one letter in two cases, or one is a question
/// mark and the other cannot be the zero.
fn can_share(one: char, other: char, sheet: &Sheet) -> bool {
    let is_question = |sign| family(sign) == Some(Family::Question);
    let could_be_zero = |sign| meanings(sign).contains(&Meaning::Zero) && !sheet.uses('0');
    let is_marked =
        (is_question(one) && !could_be_zero(other)) || (is_question(other) && !could_be_zero(one));
    one.eq_ignore_ascii_case(&other) || is_marked
}
