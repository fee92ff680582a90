//! Hints and odds.

use super::proofs;
use crate::model::Guesses;
use crate::solver::{Advice, Merit, Pattern, Proof, percent};

pub const THINKING: &str = "Thinking...";
pub const NO_LAYOUT: &str = "No layout of mines fits this position.";
pub const AUTOPLAYING: &str = "The solver is playing. Click any cell to take the game back.";
pub const OFFER: &str = "Hint shows where to look, then why, then the cell. Odds shows each cell's chance of a mine.\nA game that uses either sets no record.";

pub const FIRST_HINT: &str =
    "A hint makes this game assisted: it sets no record, and is counted apart.";
pub const WRONG_FLAG: &str = "One of the flags is wrong. ";

pub fn elsewhere(risk: f64, guesses: Guesses) -> String {
    let basis = if guesses == Guesses::Luck {
        ""
    } else {
        ", by the numbers"
    };
    format!("All other cells: {}%{basis}", percent(risk))
}

/// What the odds on the field mean.
pub fn odds(exact: bool, guesses: Guesses) -> String {
    let kind = if exact {
        "Each figure is the chance"
    } else {
        "Each figure is an estimate of the chance"
    };
    let rules = match guesses {
        Guesses::Luck => "",
        Guesses::Fair => {
            ", by the numbers alone. The rules make a forced guess safe, whatever its figure"
        }
        Guesses::Strict => {
            ", by the numbers alone. Whatever its figure, the rules make a forced guess safe and a needless one lose"
        }
    };
    format!("{kind} of a mine, in per cent{rules}. A flag with a ? may be wrong.")
}

pub fn where_to_look(proof: &Proof) -> String {
    match (proof.pattern(), proof.hardest().numbers.len()) {
        (Pattern::Count, _) => "Count the mines that are left.".into(),
        (Pattern::Single, _) => "Look at the framed number. Where are its mines?".into(),
        _ => format!(
            "Read the framed numbers together. They make {}.",
            proofs::phrase_of(proof)
        ),
    }
}

/// `lacks_flags`: some mine of the proof has none.
pub fn answer(proof: &Proof, is_flagged: bool, lacks_flags: bool) -> String {
    let last = proof.last();
    let can_chord = last.pattern == Pattern::Single && last.safe.len() > 1;
    let (verdict, tip) = match (proof.is_mine, is_flagged, can_chord, lacks_flags) {
        (true, ..) => ("a mine", ""),
        (_, true, ..) => ("safe", "\nA right click takes its flag off."),
        (.., true, true) => (
            "safe",
            "\nFlag the mines with right clicks. Then press both buttons on the framed number, to open all the rest at once.",
        ),
        (.., true, false) => (
            "safe",
            "\nPress both buttons on the framed number, to open all the ticked cells at once.",
        ),
        (.., true) => (
            "safe",
            "\nFlag the mines with right clicks, to save working them out again.",
        ),
        _ => ("safe", ""),
    };
    format!("So the boxed cell is {verdict}.{tip}")
}

/// Why a guess is the best, though it is not the safest.
pub fn merit(merit: Merit) -> String {
    match merit {
        Merit::Plain => String::new(),
        Merit::FiftyFifty => "Another cell is safer, but this risk has to be taken some time, and now its number can still help.".into(),
        Merit::Endgame { wins, layouts } => format!("Another cell is safer, but this one wins most often: in {wins} of the {layouts} ways that the mines here can lie."),
        Merit::Outlook => "Another cell is safer, but this one's number is likelier to save further guesses.".into(),
    }
}

pub fn hint(hint: &Advice, guesses: Guesses) -> String {
    match *hint {
        Advice::Start(_) => {
            "The first click is always safe. The boxed cell is a good place for it.".into()
        }
        Advice::Safe(ref proof) | Advice::WrongFlag(ref proof) => where_to_look(proof),
        Advice::Guess {
            risk,
            exact,
            flagged,
            merit,
            ..
        } => {
            let words = match guesses {
                Guesses::Luck => risky_guess(risk, exact, merit),
                Guesses::Fair | Guesses::Strict => forgiven_guess(exact),
            };
            if flagged {
                format!("{words} Take its flag off first.")
            } else {
                words
            }
        }
        Advice::OnlyMines => "Every covered cell is a mine.".into(),
    }
}

fn risky_guess(risk: f64, exact: bool, why: Merit) -> String {
    let lead = if exact {
        "No cell is sure to be safe, so a guess is forced. The best"
    } else {
        "This is too tangled to work out exactly. By an estimate, the best guess"
    };
    let words = format!(
        "{lead} is this one, where the chance of a mine is {}%. {}",
        percent(risk),
        merit(why)
    );
    words.trim_end().into()
}

fn forgiven_guess(exact: bool) -> String {
    let lead = if exact {
        "The numbers show no safe cell, so a guess is forced."
    } else {
        "This is too tangled to work out exactly, so a guess counts as forced."
    };
    format!("{lead} The rules make a forced guess safe. Open the boxed cell.")
}
