//! Reads and writes a position as text.
//!
//! Our own text has a digit for an open cell, `H` for a hidden one and `F` for a flag. Triangles go on from `9` to `A`,
//! `B` and `C`. A `.mine` file may also have `M` for a flag, and `m` or `?` for a hidden cell.
//!
//! Other programs choose other symbols, and one symbol means different things to different programs. A *reading*
//! gives a meaning to each *sign*, which is any symbol but a number. The solver tries every likely reading, and the
//! text is accepted only if mines can be placed to fit exactly one. In
//!
//! ```text
//! 3x1x1
//! 1..
//! ```
//!
//! a dot might be a zero or a covered cell, but the 1 needs a mine beside it, so the dots are covered.
//!
//! A text that has only our own symbols and those of `.mine` files is not given to the solver, so it is accepted even
//! if no mines fit it. A *sheet* is the rectangle of symbols that [`sheet`] finds in a text.

use super::sheet::symbols::{self, Family, Meaning, OWN_POSITION, SignMeaning, family};
use super::sheet::{self, Alternatives, Expected, TextError, TextFault, TextSheet, Wanted};
use crate::model::{Spec, Tile, View};
use crate::solver::{Budget, Contradiction, Odds};
use std::fmt;
use std::str::FromStr;

/// No program needs more signs than this, and each further one would multiply the readings.
const MAX_SIGNS: usize = 5;
/// The solver gets this many steps to rule out a reading. One that it cannot rule out in time counts as possible.
const STEPS_PER_READING: u64 = 50_000_000;

impl FromStr for View {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        view(&sheet::read_headed(text, Wanted::Position)?)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sheet::write(f, self.spec(), self.tiles().iter().copied().map(own_symbol))
    }
}

fn own_symbol(tile: Tile) -> char {
    if let Tile::Open(number) = tile {
        symbols::digit(number)
    } else if tile == Tile::Flagged {
        'F'
    } else {
        'H'
    }
}

fn tile_of_own_symbol(symbol: char) -> Tile {
    match symbols::number(symbol) {
        Some(number) => Tile::Open(number),
        None if matches!(symbol, 'F' | 'f' | 'M') => Tile::Flagged,
        None => Tile::Covered,
    }
}

/// Returns the one position that the sheet can stand for.
pub fn view(sheet: &TextSheet) -> Result<View, TextError> {
    only_fitting_view(sheet).map_err(|error| error.on(sheet.grid.shape()))
}

fn only_fitting_view(sheet: &TextSheet) -> Result<View, TextError> {
    let spec = sheet.header.ok_or(TextFault::NoHeader.at(sheet.line))?;
    if sheet.uses_only(OWN_POSITION) {
        let tiles = sheet.cells.iter().copied().map(tile_of_own_symbol);
        return Ok(View::new(spec, tiles.collect()));
    }
    let readings = readings(sheet)?;
    let mut fitting = readings.iter().filter(|reading| reading.fits(sheet, spec));
    let Some(first) = fitting.next() else {
        return Err(readings[0].contradiction_error(sheet, spec));
    };
    if let Some(second) = fitting.next() {
        return Err(first.ambiguity_error(second, sheet));
    }
    Ok(first.view(sheet, spec, Tile::Flagged))
}

/// Returns what a sign may mean in a position, the likeliest first.
fn possible_meanings(sign: char) -> &'static [Meaning] {
    match family(sign) {
        Some(Family::Hidden | Family::Question | Family::Hash) => &[Meaning::Covered],
        Some(Family::Flag) => &[Meaning::Flag],
        Some(Family::Bomb) => &[Meaning::Mine],
        // If some other sign is the covered cell, a 9 is likelier to be a mistyped number than a mine.
        Some(Family::Cross) if sign == '9' => &[Meaning::Covered],
        Some(Family::Cross) => &[Meaning::Covered, Meaning::Mine],
        Some(Family::Dot) => &[Meaning::Zero, Meaning::Covered],
        Some(Family::Square) => &[Meaning::Covered, Meaning::Zero],
        Some(Family::BombOrBlank) => &[Meaning::Mine, Meaning::Zero],
        Some(Family::Number) | None => &[],
    }
}

fn may_mean_zero(sign: char) -> bool {
    possible_meanings(sign).contains(&Meaning::Zero)
}

/// Returns each reading that is worth giving to the solver, the likeliest first. There is at least one.
fn readings(sheet: &TextSheet) -> Result<Vec<SignReading>, TextError> {
    let is_foreign = |sign: char| !OWN_POSITION.contains(sign);
    let mut signs = sheet.signs();
    // Our own symbols go first, so that a clash is blamed on the other one.
    signs.sort_by_key(|&sign| is_foreign(sign));
    if let Some(&one_too_many) = signs.get(MAX_SIGNS) {
        return Err(sheet.not_a_cell(one_too_many, Expected::Position));
    }

    let mut readings = vec![SignReading::default()];
    for &sign in &signs {
        readings = readings
            .iter()
            .flat_map(|reading| reading.extended_by(sign, sheet))
            .collect();
        if readings.is_empty() {
            return Err(sheet.not_a_cell(sign, Expected::Position));
        }
    }

    readings.retain(|reading| reading.is_plausible(sheet));
    if readings.is_empty()
        && let Some(&foreign) = signs.iter().find(|&&sign| is_foreign(sign))
    {
        return Err(sheet.not_a_cell(foreign, Expected::Position));
    }
    Ok(readings)
}

/// A meaning for each sign of a sheet. It is built up one sign at a time.
#[derive(Clone, Default)]
struct SignReading {
    entries: Vec<SignMeaning>,
}

impl SignReading {
    /// Returns a copy of this reading for each meaning that `sign` can still take.
    fn extended_by(&self, sign: char, sheet: &TextSheet) -> Vec<Self> {
        let mut readings = Vec::new();
        for &meaning in possible_meanings(sign) {
            if self.has_room_for(sign, meaning, sheet) {
                let mut reading = self.clone();
                reading.entries.push(SignMeaning { sign, meaning });
                readings.push(reading);
            }
        }
        readings
    }

    /// A program has one symbol for a zero, and nearly always just one for a covered cell.
    fn has_room_for(&self, sign: char, meaning: Meaning, sheet: &TextSheet) -> bool {
        match meaning {
            Meaning::Zero => !sheet.uses('0') && !self.has_sign_for(Meaning::Zero),
            Meaning::Covered => self
                .signs_for(Meaning::Covered)
                .all(|other| can_both_be_covered(other, sign, sheet)),
            Meaning::Flag | Meaning::Mine => true,
        }
    }

    fn signs_for(&self, meaning: Meaning) -> impl Iterator<Item = char> {
        self.entries
            .iter()
            .filter(move |entry| entry.meaning == meaning)
            .map(|entry| entry.sign)
    }

    fn has_sign_for(&self, meaning: Meaning) -> bool {
        self.signs_for(meaning).next().is_some()
    }

    /// Whether a program might really write a position in this way, whatever the numbers say.
    fn is_plausible(&self, sheet: &TextSheet) -> bool {
        // If nothing else is covered, an x is taken for a covered cell and never for a mine.
        let has_covered = self.has_sign_for(Meaning::Covered);
        let has_cross_as_mine = self
            .signs_for(Meaning::Mine)
            .any(|sign| family(sign) == Some(Family::Cross));
        if has_cross_as_mine && !has_covered {
            return false;
        }
        if sheet.has_numbers() || sheet.uses('0') {
            return true;
        }
        // There are no digits. A sign such as a dot is then a board's safe cell, unless it covers the whole field.
        let has_dot = self.entries.iter().any(|entry| may_mean_zero(entry.sign));
        let is_all_covered = self.entries.len() == 1 && has_covered;
        !has_dot || is_all_covered
    }

    /// Whether the mines can be placed so that every number is right. It is true too if the solver runs out of steps.
    fn fits(&self, sheet: &TextSheet, spec: Spec) -> bool {
        let view = self.view_for_solver(sheet, spec);
        Odds::within(&view, &mut Budget::of(STEPS_PER_READING)).is_ok()
    }

    /// The solver does not trust a flag, so each sign for a mine is given to it as a mine that went off.
    fn view_for_solver(&self, sheet: &TextSheet, spec: Spec) -> View {
        self.view(sheet, spec, Tile::Exploded)
    }

    /// `mine_tile` is the tile for each sign that means a mine.
    fn view(&self, sheet: &TextSheet, spec: Spec, mine_tile: Tile) -> View {
        let tiles = sheet
            .cells
            .iter()
            .map(|&symbol| self.tile(symbol, mine_tile));
        View::new(spec, tiles.collect())
    }

    fn tile(&self, symbol: char, mine_tile: Tile) -> Tile {
        let Some(entry) = self.entries.iter().find(|entry| entry.sign == symbol) else {
            return Tile::Open(
                symbols::number(symbol).expect("a symbol that is no sign is a number"),
            );
        };
        match entry.meaning {
            Meaning::Covered => Tile::Covered,
            Meaning::Zero => Tile::Open(0),
            Meaning::Flag => Tile::Flagged,
            Meaning::Mine => mine_tile,
        }
    }

    /// The error for a sheet that fits both readings. It names the first sign on which they differ.
    fn ambiguity_error(&self, other: &Self, sheet: &TextSheet) -> TextError {
        let (ours, theirs) = self
            .entries
            .iter()
            .zip(&other.entries)
            .find(|(ours, theirs)| ours != theirs)
            .expect("the readings differ");
        let meanings = [ours.meaning, theirs.meaning];
        let alternatives = if !meanings.contains(&Meaning::Zero) {
            Alternatives::CoveredOrMine
        } else if meanings.contains(&Meaning::Covered) {
            Alternatives::CoveredOrZero
        } else {
            Alternatives::MineOrZero
        };
        let found = ours.sign;
        TextFault::Ambiguous {
            found,
            alternatives,
        }
        .at(sheet.line_of_symbol(found))
    }

    /// The error that says why this reading does not fit the numbers.
    fn contradiction_error(&self, sheet: &TextSheet, spec: Spec) -> TextError {
        let fault = TextFault::NoLayout {
            reading: self.entries.clone(),
            contradiction: Contradiction.explain(&self.view_for_solver(sheet, spec)),
        };
        // The last sign is the rarest foreign one, and so the likeliest mistake.
        let last_sign = self.entries[self.entries.len() - 1].sign;
        fault.at(sheet.line_of_symbol(last_sign))
    }
}

/// Two signs may both be covered cells if they are one letter in two cases. They also may if one is a question mark,
/// and the other cannot be the zero.
fn can_both_be_covered(one: char, other: char, sheet: &TextSheet) -> bool {
    let is_question = |sign| family(sign) == Some(Family::Question);
    let could_be_zero = |sign| may_mean_zero(sign) && !sheet.uses('0');
    let one_marks_other = is_question(one) && !could_be_zero(other);
    let other_marks_one = is_question(other) && !could_be_zero(one);
    one.eq_ignore_ascii_case(&other) || one_marks_other || other_marks_one
}
