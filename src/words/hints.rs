//! The words for hints and odds. The messages are in `assets/lang/en/hints.ftl`.
//!
//! A guess is *forced* if no cell can be proved safe. The fair and the strict rule for guesses *forgive* it, by moving
//! the mines if need be. Odds are *exact* unless the position was too tangled to work out, and they were estimated.

use super::joining::paragraph;
use super::proofs;
use crate::catalogue::message;
use crate::model::Guesses;
use crate::solver::{Advice, Merit, Pattern, Proof, Step, Stop, percent, stops};

/// Gives the chance of a mine that is shared by all the cells that touch no number.
pub fn elsewhere(risk: f64, guesses: Guesses) -> String {
    match guesses {
        Guesses::Luck => message!("hint-odds-elsewhere", percent = percent(risk)),
        Guesses::Fair | Guesses::Strict => {
            message!("hint-odds-elsewhere-by-numbers", percent = percent(risk))
        }
    }
}

/// Says what the odds on the field mean under a rule for guesses. `has_figures` says that some cell shows a figure.
pub fn odds(has_figures: bool, is_exact: bool, guesses: Guesses) -> String {
    if !has_figures {
        return message!("hint-odds-no-figures");
    }
    let rule = match guesses {
        Guesses::Luck => "luck",
        Guesses::Fair => "fair",
        Guesses::Strict => "strict",
    };
    if is_exact {
        message!("hint-odds-exact", guesses = rule)
    } else {
        message!("hint-odds-estimated", guesses = rule)
    }
}

/// The first page of a hint that has a proof. It points at the first step, and does not give the cell away.
pub fn where_to_look(proof: &Proof) -> String {
    let first = &proof.steps[0];
    let start = match stops(proof)[0] {
        Stop::Plain(_) => message!("hint-look-at-each"),
        Stop::Reduce(step)
        | Stop::Mines(step)
        | Stop::End(step, _)
        | Stop::Step(step)
        | Stop::Suppose(step, _)
        | Stop::Clash(step, _)
        | Stop::Therefore(step, _) => where_to_look_for(step),
    };
    let name = proofs::title_of(proof.hardest());
    if first.pattern < proof.pattern() {
        paragraph([start, message!("hint-pattern-comes-later", name = name)])
    } else if matches!(first.pattern, Pattern::Single | Pattern::Count) {
        start
    } else {
        let name = proofs::title_of(first);
        paragraph([start, message!("hint-pattern-is-called", name = name)])
    }
}

fn where_to_look_for(step: &Step) -> String {
    match step.pattern {
        Pattern::Single => {
            let value = step.numbers[0].value;
            if step.mines.is_empty() {
                message!("hint-look-at-finished-number", value = value)
            } else {
                message!("hint-look-at-number", value = value)
            }
        }
        Pattern::OneOne | Pattern::OneTwo | Pattern::Hole | Pattern::Triangle | Pattern::Pair => {
            message!("hint-look-at-pair")
        }
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => message!("hint-look-at-wall"),
        Pattern::Corner | Pattern::Chain => message!("hint-look-at-several"),
        Pattern::Count => message!("hint-look-at-count"),
        Pattern::Guess => unreachable!("a guess is no step of a proof"),
    }
}

/// The last page of a proof, which gives its cell and may add a tip on how to play it.
///
/// `is_flagged` says that the proof's own cell has a flag. `lacks_flags` says that some mine of the proof has none.
pub fn answer(proof: &Proof, is_flagged: bool, lacks_flags: bool) -> String {
    if proof.is_mine {
        return message!("hint-answer-mine");
    }
    let answer = message!("hint-answer-safe");
    match tip_for_safe_cell(proof, is_flagged, lacks_flags) {
        Some(tip) => format!("{answer}\n{tip}"),
        None => answer,
    }
}

fn tip_for_safe_cell(proof: &Proof, is_flagged: bool, lacks_flags: bool) -> Option<String> {
    let last_step = proof.last();
    let can_chord = last_step.pattern == Pattern::Single && last_step.safe.len() > 1;
    if is_flagged {
        Some(message!("hint-tip-unflag"))
    } else if can_chord && lacks_flags {
        Some(message!("hint-tip-flag-and-chord"))
    } else if can_chord {
        Some(message!("hint-tip-chord"))
    } else if lacks_flags {
        Some(message!("hint-tip-flag"))
    } else {
        None
    }
}

/// Says why a guess is the best, though it is not the safest. It is empty if the guess is simply the safest.
pub fn merit(merit: Merit) -> String {
    match merit {
        Merit::Plain => String::new(),
        Merit::FiftyFifty => message!("hint-merit-fifty-fifty"),
        Merit::Endgame { wins, layouts } => {
            message!("hint-merit-endgame", wins = wins, layouts = layouts)
        }
        Merit::Outlook => message!("hint-merit-outlook"),
    }
}

/// The first page of any hint. A hint that has no proof has only this page.
pub fn hint(hint: &Advice, guesses: Guesses) -> String {
    match *hint {
        Advice::Start(_) => message!("hint-first-click"),
        Advice::Safe(ref proof) | Advice::WrongFlag(ref proof) => where_to_look(proof),
        Advice::Guess {
            risk,
            exact,
            flagged,
            merit,
            ..
        } => {
            let mut sentences = match guesses {
                Guesses::Luck => risky_guess(risk, exact, merit),
                Guesses::Fair | Guesses::Strict => vec![forgiven_guess(exact)],
            };
            if flagged {
                sentences.push(message!("hint-guess-is-flagged"));
            }
            paragraph(sentences)
        }
        Advice::OnlyMines => message!("hint-only-mines"),
    }
}

/// The sentences for a forced guess that may really hit a mine.
fn risky_guess(risk: f64, is_exact: bool, reason: Merit) -> Vec<String> {
    let advice = if is_exact {
        message!("hint-guess-exact", percent = percent(risk))
    } else {
        message!("hint-guess-estimated", percent = percent(risk))
    };
    if matches!(reason, Merit::Plain) {
        vec![advice]
    } else {
        vec![advice, merit(reason)]
    }
}

/// The words for a forced guess that the rules make safe.
fn forgiven_guess(is_exact: bool) -> String {
    if is_exact {
        message!("hint-forgiven-guess-exact")
    } else {
        message!("hint-forgiven-guess-estimated")
    }
}
