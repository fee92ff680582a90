//! Chooses the one mode by which a file says how its game was played.

use crate::formats::mode::Mode;
use crate::model::{FirstClick, Guesses, Replay, Tags};

/// Several modes may be true of a game. One that says it can set no record goes before one that gives its rules.
pub fn mode_of(replay: &Replay) -> Mode {
    if replay.tags.is_ranked() || is_helped_only_by_its_rules(replay) {
        mode_of_rules(replay)
    } else if replay.tags.is_assisted() {
        Mode::Assisted
    } else {
        // No mode says "paused" or "resumed". Such a board could be studied off the clock, like a known one.
        Mode::Known
    }
}

/// Whether the only help was that another program saved the player from guesses. The mode for those rules says so.
fn is_helped_only_by_its_rules(replay: &Replay) -> bool {
    let only_helped = Tags {
        helped: true,
        ..Tags::default()
    };
    let was_saved_elsewhere =
        !replay.is_recorded_by_this_program() && replay.rules.guesses != Guesses::Luck;
    was_saved_elsewhere && replay.tags == only_helped
}

fn mode_of_rules(replay: &Replay) -> Mode {
    let rules = replay.rules;
    match rules.guesses {
        Guesses::Fair if rules.is_no_guess() => Mode::FairNoGuess,
        Guesses::Fair => Mode::Fair,
        Guesses::Strict if rules.is_no_guess() => Mode::StrictNoGuess,
        Guesses::Strict => Mode::Strict,
        Guesses::Luck if rules.is_no_guess() => Mode::NoGuess,
        Guesses::Luck if rules.first_click == FirstClick::Opening => Mode::Opening,
        Guesses::Luck => Mode::Standard,
    }
}
