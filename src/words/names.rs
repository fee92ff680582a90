//! What things are called.

use crate::catalogue::message;
use crate::model::{Figure, FirstClick, Grade, Guesses, Level, Outcome, Rules, Spec};

pub const fn level(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Intermediate => "Intermediate",
        Level::Expert => "Expert",
    }
}

/// The level, or else the size and mines.
pub fn board(spec: Spec) -> String {
    spec.level()
        .map_or(spec.to_string(), |known| level(known).into())
}

pub fn rules(rules: Rules) -> String {
    let start = match rules.first_click {
        _ if rules.is_no_guess() => "no guessing",
        FirstClick::Safe => "safe start",
        FirstClick::Opening => "opening start",
        FirstClick::Any => "any start",
    };
    let grade = rules.grade().map(Grade::name);
    [Some(start), grade, guesses(rules.guesses)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// `None` for the classic rule.
pub fn guesses(guesses: Guesses) -> Option<&'static str> {
    [None, Some("fair guesses"), Some("strict guesses")][guesses as usize]
}

pub const fn outcome(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Left",
    }
}

pub fn figure(figure: Figure) -> String {
    match figure {
        Figure::Time => message!("name-figure-time"),
        Figure::Bbbv => message!("name-figure-bbbv"),
        Figure::Rate => message!("name-figure-rate"),
        Figure::Left => message!("name-figure-left"),
        Figure::Right => message!("name-figure-right"),
        Figure::Chords => message!("name-figure-chords"),
        Figure::Ioe => message!("name-figure-ioe"),
        Figure::Correctness => message!("name-figure-correctness"),
        Figure::Throughput => message!("name-figure-throughput"),
        Figure::EstimatedTime => message!("name-figure-estimated-time"),
        Figure::Stnb => message!("name-figure-stnb"),
        Figure::Zini => message!("name-figure-zini"),
        Figure::Path => message!("name-figure-path"),
    }
}
