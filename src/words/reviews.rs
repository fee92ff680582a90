//! What the coach says of a game.

use super::{Passage, count, hints};
use crate::model::Verdict;
use crate::review::{Explanation, Reveal, Review, Topic};
use crate::solver::{Ground, Kind, percent};

pub const REPLAY_GUIDE: &str = "Each line on the bar is a guess, each flag a wrong flag and each dash a long pause. The outer buttons jump to them.";
pub const FORGIVEN: &str = "There was a mine here. As the guess was forced, it was moved away.";
pub const PUNISHED: &str = "The boxed cell was safe. Under strict guesses, a needless guess always loses.";
pub const AFTER_A_GAME: &str = "Review goes through the game, move by move.";

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "Won",
        Verdict::Blunder => "Avoidable mine",
        Verdict::NeedlessGuess => "Needless guess",
        Verdict::PoorGuess => "Poor guess",
        Verdict::BadLuck => "Bad luck",
        Verdict::Unfinished => "Unfinished",
    }
}

/// The verdict in two or three words.
pub fn headline(review: &Review) -> String {
    let words = match (review.verdict, review.guesses()) {
        (Verdict::Won, 0) => "No guesses".into(),
        (Verdict::Won, guesses) => count(guesses, "guess"),
        (other, _) => verdict(other).into(),
    };
    if review.fatal_move().map_or_else(|| review.is_exact(), |fatal| fatal.exact) {
        words
    } else {
        format!("{words}?")
    }
}

/// What a review ends with.
pub fn summary(review: &Review) -> Passage {
    let chance = if review.luck < 0.005 { "under 1".into() } else { percent(review.luck).to_string() };
    let text = match review.guesses() {
        0 if review.verdict == Verdict::BadLuck => "The very first click was a mine.".into(),
        0 => "Every move was sure to be safe.".into(),
        _ if review.verdict == Verdict::Blunder => "The numbers showed that the last cell was a mine.".into(),
        1 => format!("You guessed once. The chance of surviving that was {chance}%."),
        guesses => {
            format!("You guessed {guesses} times in all. The chance of surviving them all was {chance}%.")
        }
    };
    let heading = verdict(review.verdict);
    Passage::new(if review.is_exact() { heading.into() } else { format!("{heading}, by an estimate") }, text)
}

pub fn explanation(explanation: &Explanation) -> Passage {
    let Explanation { mark, odds, proof, hint, .. } = explanation;
    let (heading, text) = match mark.topic {
        Topic::Risk(ref reveal) => (heading_of(reveal), of_risk(reveal)),
        Topic::WrongFlag(cell) => ("Wrong flag", of_wrong_flag(percent(odds.risk(cell).unwrap_or(0.0)))),
        Topic::Pause => ("Long pause", hint.as_ref().map(hints::hint).unwrap_or_default()),
    };
    let pause = mark.pause_ms.map(|ms| format!("You stopped here for {} seconds.", ms / 1000));
    let proof = proof.as_ref().filter(|_| hint.is_none()).map(hints::proof);
    Passage::new(heading, [pause, Some(text), proof].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

fn heading_of(reveal: &Reveal) -> &'static str {
    match reveal.kind {
        Kind::ForcedGuess if !reveal.was_mine => "Forced guess",
        _ => verdict(reveal.verdict()),
    }
}

fn of_wrong_flag(chance: u8) -> String {
    match chance {
        0 => "The cell at the arrow had to be safe.".into(),
        _ => format!(
            "The cell at the arrow was safe. Nothing proved it a mine: the chance was {chance}%. Flag only what you can prove."
        ),
    }
}

fn of_risk(reveal: &Reveal) -> String {
    let (forced, least) = match reveal.ground {
        Ground::Sealed(_, least) => {
            ("No cell elsewhere could tell you about these, so you had to guess.", least)
        }
        _ => ("You had to guess.", reveal.least_risk),
    };
    let (taken, least) = (percent(reveal.risk), percent(least));
    let forced = format!("{forced} The chance of a mine was {taken}% at the arrow");
    let words = match (reveal.kind, reveal.ground) {
        (Kind::Blunder, _) => "The cell at the arrow had to be a mine.".into(),
        (Kind::NeedlessGuess, _) => format!("You risked {taken}% at the arrow, but the boxed cell was safe."),
        (Kind::PoorGuess, _) => format!("{forced}, but only {least}% in the box."),
        (_, Ground::FiftyFifty) => {
            "This was a true 50/50: no later number could have told you where the mine was.".into()
        }
        (_, Ground::Best(merit)) => format!("{forced}, and no move was better. {}", hints::merit(merit)),
        _ if taken == least => format!("{forced}, and no cell was safer."),
        _ => format!("{forced} and {least}% in the box, which is much the same."),
    };
    let chord = if reveal.by_chord && reveal.was_mine { "A wrong flag let your chord open it. " } else { "" };
    let estimate = if reveal.exact { "" } else { " These odds are estimates." };
    format!("{chord}{words}{estimate}")
}
