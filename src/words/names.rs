//! The names of levels, shapes, rules, results and figures, as they appear in lists and headings.

use crate::catalogue::message;
use crate::model::{Figure, FirstClick, Grade, Level, Outcome, Rules, Spec, Tiling};
use crate::store::NO_NAME;

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => message!("name-beginner"),
        Level::Intermediate => message!("name-intermediate"),
        Level::Expert => message!("name-expert"),
    }
}

/// The name of a level, where `None` stands for all the boards that are of no standard level.
pub fn level_or_custom(standard: Option<Level>) -> String {
    match standard {
        Some(standard) => level(standard),
        None => message!("name-custom"),
    }
}

/// The name of a board's level, and of its tiling unless that is the classic one, such as "Expert, hexagons". A custom
/// board is named by its size and mines, such as `20x10/30`.
pub fn board(spec: Spec) -> String {
    let board = match spec.level() {
        Some(standard) => level(standard),
        None => size_and_mines(spec),
    };
    message!(
        "name-board",
        board = board,
        tiling = tiling_selector(spec.tiling())
    )
}

/// The name that games are stored under, as it is shown. Only the one that stands for no name is translated.
pub fn player(stored: &str) -> String {
    if stored == NO_NAME {
        message!("best-times-no-name")
    } else {
        stored.into()
    }
}

/// The name to store for one that a player has typed, or has left as [`player`] showed it.
pub fn player_to_store(typed: &str) -> String {
    if typed == player(NO_NAME) {
        NO_NAME.into()
    } else {
        typed.into()
    }
}

pub fn size_and_mines(spec: Spec) -> String {
    format!("{}x{}/{}", spec.width(), spec.height(), spec.mines())
}

/// A name that stands alone, such as "Wrapping hexagons".
pub fn tiling(tiling: Tiling) -> String {
    message!("name-tiling", tiling = tiling_selector(tiling))
}

/// The name of a tiling, or `None` for the classic one, which goes without saying.
pub fn unusual_tiling(of_board: Tiling) -> Option<String> {
    if of_board.is_classic() {
        None
    } else {
        Some(tiling(of_board))
    }
}

/// The word that selects a tiling's variant of a message, such as `hexagon` or `hexagon-wrap`.
pub fn tiling_selector(tiling: Tiling) -> String {
    let shape = tiling.shape.name();
    if tiling.wraps {
        format!("{shape}-wrap")
    } else {
        shape.into()
    }
}

/// A short list of what sets these rules apart, such as "no guessing, easy" or "safe start, fair guesses".
pub fn rules(rules: Rules) -> String {
    // The arguments are the fixed names that scripts use. They only select among the message's variants.
    let start = if rules.is_no_guess() {
        "no-guess"
    } else {
        FirstClick::name(rules.first_click)
    };
    message!(
        "name-rules",
        start = start,
        grade = rules.grade().map_or("none", Grade::name),
        guesses = rules.guesses.name(),
    )
}

/// How a game ended. `None` is a game that the player left unfinished.
pub fn outcome(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Won) => message!("name-won"),
        Some(Outcome::Lost) => message!("name-lost"),
        None => message!("name-left"),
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
