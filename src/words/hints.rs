//! Hints and proofs.

use crate::solver::{Hint, Merit, Number, Proof, Reason, percent};
use std::cmp::Ordering;

pub const THINKING: &str = "Thinking...";
pub const NO_LAYOUT: &str = "No layout of mines fits this position.";
pub const AUTOPLAYING: &str = "The solver is playing. Click any cell to take the game back.";
pub const OFFER: &str = "Hint shows a safe cell, and why it is safe. Odds shows each cell's chance of a mine.\nA game that uses either sets no record.";

pub fn elsewhere(risk: f64) -> String {
    format!("All other cells: {}%", percent(risk))
}

/// What the odds on the field mean.
pub fn odds(exact: bool) -> String {
    let kind = if exact { "Each figure is the chance" } else { "Each figure is an estimate of the chance" };
    format!("{kind} of a mine, in per cent. A flag with a ? may be wrong.")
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

fn argument(proof: &Proof) -> String {
    let verdict = if proof.is_mine { "a mine" } else { "safe" };
    match (proof.reason, proof.is_mine) {
        (Reason::One(Number { value: 0, .. }), _) => {
            "This blank cell touches no mine, so its neighbours are safe.".into()
        }
        (Reason::One(Number { value, .. }), false) => {
            format!("This {value} already touches {}, so its other neighbours are safe.", mines(value.into()))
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
                (mines(shared.into()), if shared == 1 { "one mine".into() } else { mines(shared.into()) });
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
            let opposite = if proof.is_mine { "Without" } else { "With" };
            format!(
                "{opposite} a mine here, the {} marked numbers could not all be right. So this cell is {verdict}.",
                proof.numbers.len()
            )
        }
        (Reason::Count { left: 0 }, _) => {
            "Count the mines: none is left to find, so every other cell is safe.".into()
        }
        (Reason::Count { left }, _) => {
            let left = if left == 1 { "1 is".into() } else { format!("{left} are") };
            let fit = match proof.numbers.len() {
                0 => "the covered cells",
                1 => "the marked number",
                _ => "the marked numbers",
            };
            format!("Count the mines: {left} left to find. That fits {fit} only if this cell is {verdict}.")
        }
    }
}

pub fn proof(proof: &Proof) -> String {
    if let (Some(witness), Reason::One(Number { value, .. })) = (proof.witness, proof.reason) {
        let (first, count) = (is_full(witness.value), mines(value.into()));
        return format!(
            "The dotted {first} The framed {value} then touches {count}, so its other neighbours are safe."
        );
    }
    let marked = if proof.mines.len() == 1 { "the marked mine" } else { "the marked mines" };
    match proof.numbers.iter().filter(|&&cell| !proof.is_named(cell)).count() {
        0 => argument(proof),
        1 => format!("{} The dotted number proves {marked}.", argument(proof)),
        _ => format!("{} The dotted numbers prove {marked}.", argument(proof)),
    }
}

/// Why a guess is the best, though it is not the safest.
pub fn merit(merit: Merit) -> String {
    match merit {
        Merit::Plain => String::new(),
        Merit::FiftyFifty => "Another cell is safer, but this risk has to be taken some time, and now its number can still help.".into(),
        Merit::Endgame { wins, layouts } => format!("Another cell is safer, but this one wins most often: in {wins} of the {layouts} ways that the mines can lie."),
        Merit::Outlook => "Another cell is safer, but this one's number is likelier to spare you more guesses.".into(),
    }
}

pub fn hint(hint: &Hint) -> String {
    match *hint {
        Hint::Start(_) => "The first click is always safe. The boxed cell is a good place for it.".into(),
        Hint::Safe(ref reason) => proof(reason),
        Hint::WrongFlag(ref reason) => format!("This flag is wrong. {}", proof(reason)),
        Hint::Guess { risk, exact, flagged, merit: why, .. } => {
            let lead = match exact {
                true => "No cell is sure to be safe, so a guess is forced. The best",
                false => "This is too tangled to work out exactly. By an estimate, the best guess",
            };
            let flag = if flagged { " Take its flag off first." } else { "" };
            let words =
                format!("{lead} is this one, where the chance of a mine is {}%.{flag}", percent(risk));
            format!("{words} {}", merit(why)).trim_end().into()
        }
        Hint::OnlyMines => "Every covered cell is a mine.".into(),
    }
}
