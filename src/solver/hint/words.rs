//! Hints in plain words.

use super::Hint;
use super::proof::{Number, Proof, Reason};
use std::cmp::Ordering;
use std::fmt;

/// A chance as a whole percentage. Only a certainty reads as 0 or 100.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}

fn mines(count: usize) -> String {
    match [
        "no mines",
        "a mine",
        "two mines",
        "three mines",
        "four mines",
        "five mines",
        "six mines",
        "seven mines",
        "eight mines",
    ]
    .get(count)
    {
        Some(words) => words.to_string(),
        None => format!("{count} mines"),
    }
}

/// How to tell `number` from `other`: by its digit, or else by its side.
fn name(number: Number, other: Number) -> String {
    let side = match (number.cell.x.cmp(&other.cell.x), number.cell.y.cmp(&other.cell.y)) {
        _ if number.value != other.value => "",
        (Ordering::Less, _) => "left ",
        (Ordering::Greater, _) => "right ",
        (_, Ordering::Less) => "upper ",
        _ => "lower ",
    };
    format!("{side}{}", number.value)
}

/// What follows from a number with no more covered cells than mines.
fn is_full(value: u8) -> String {
    match value {
        1 => "1 touches just one covered cell, so that is its mine.".into(),
        _ => format!("{value} touches just {value} covered cells, so they are all mines."),
    }
}

impl Proof {
    fn argument(&self) -> String {
        let verdict = if self.is_mine { "a mine" } else { "safe" };
        match (self.reason, self.is_mine) {
            (Reason::One(Number { value: 0, .. }), _) => {
                "This blank cell touches no mine, so its neighbours are safe.".into()
            }
            (Reason::One(Number { value, .. }), false) => {
                format!(
                    "This {value} already touches {}, so its other neighbours are safe.",
                    mines(value.into())
                )
            }
            (Reason::One(Number { value, .. }), true) => format!("This {}", is_full(value)),
            (Reason::Two { own, other, shared: 0 }, _) => {
                let (own, other) = (name(own, other), name(other, own));
                format!(
                    "The {other} has all its mines, so the {own} can have none in the cells that they share. Its other covered neighbours are mines."
                )
            }
            (Reason::Two { own, other, shared }, is_mine) => {
                let (own, other) = (name(own, other), name(other, own));
                let (count, only) =
                    (mines(shared.into()), mines(shared.into()).replace("a mine", "one mine"));
                match is_mine {
                    false => format!(
                        "The {other} must have {count} in the cells that it shares with the {own}. That is all the {own} needs, so its other neighbours are safe."
                    ),
                    true => format!(
                        "The {other} allows just {only} in the cells that it shares with the {own}. The {own} needs more, so its other covered neighbours are mines."
                    ),
                }
            }
            (Reason::Many, _) => {
                let opposite = if self.is_mine { "Without" } else { "With" };
                format!(
                    "{opposite} a mine here, the {} marked numbers could not all be right. So this cell is {verdict}.",
                    self.numbers.len()
                )
            }
            (Reason::Count { left: 0 }, _) => {
                "Count the mines: none is left to find, so every other cell is safe.".into()
            }
            (Reason::Count { left }, _) => {
                let left = if left == 1 { "1 is".into() } else { format!("{left} are") };
                let fit = match self.numbers.len() {
                    0 => "the covered cells",
                    1 => "the marked number",
                    _ => "the marked numbers",
                };
                format!(
                    "Count the mines: {left} left to find. That fits {fit} only if this cell is {verdict}."
                )
            }
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(witness), Reason::One(Number { value, .. })) = (self.witness, self.reason) {
            let (first, count) = (is_full(witness.value), mines(value.into()));
            return write!(
                f,
                "The dotted {first} The framed {value} then touches {count}, so its other neighbours are safe."
            );
        }
        f.write_str(&self.argument())?;
        match self.numbers.iter().filter(|&&cell| !self.is_named(cell)).count() {
            0 => Ok(()),
            1 => write!(f, " The dotted number proves {}.", marked(self.mines.len())),
            _ => write!(f, " The dotted numbers prove {}.", marked(self.mines.len())),
        }
    }
}

fn marked(mines: usize) -> &'static str {
    if mines == 1 { "the marked mine" } else { "the marked mines" }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Start(_) => f.write_str("The first click is always safe. This is a good place for it."),
            Self::Safe(ref proof) => proof.fmt(f),
            Self::WrongFlag(ref proof) => write!(f, "This flag is wrong. {proof}"),
            Self::Guess { risk, exact, flagged, .. } => {
                let lead = match exact {
                    true => "No cell is sure to be safe, so a guess is forced. The best",
                    false => "This is too tangled to work out exactly. By an estimate, the best guess",
                };
                let flag = if flagged { " Take its flag off first." } else { "" };
                write!(f, "{lead} is this one, where the chance of a mine is {}%.{flag}", percent(risk))
            }
            Self::OnlyMines => f.write_str("Every covered cell is a mine."),
        }
    }
}
