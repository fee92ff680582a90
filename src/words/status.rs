//! The title and the status bar. A first pane must fit Beginner's window, beside its button if it has one.

use super::{count, seconds};
use crate::model::{Guesses, Outcome, Tags};
use crate::store::NO_NAME;

pub const DEALING: &str = "Dealing...";
pub const PAUSED_FIELD: &str = "Paused";
pub const PAUSED: &str = "Click the field to go on.";
pub const MARKED_START: &str = "Start on the boxed cell.";
pub const SHARED: &str = "Shared board";
pub const SHARED_START: &str = "Shared board: the box is safe.";
pub const LEFT_A_GAME: &str = "You left a game.";
pub const UNDO: &str = "Undo";
pub const LOOSE_LIMIT: &str = "3BV limit: first deal only.";
pub const LOOSE_LIMIT_EXPLAINED: &str = "The limit on 3BV holds for the first deal. When the mines move for a guess, the 3BV can leave that range.";
pub const RESUMED: &str = "Your game, as you left it.";
pub const UNDONE: &str = "Go on from here.";
pub const FORGIVEN: &str = "Guess forgiven";
pub const FLAG_MODE: &str = "Flag mode";
pub const LOST: &str = "You hit a mine";
pub const NOT_SAVED: &str = "Not saved";
pub const NEW_HERE: &str = "New to this?";
pub const CURES: &str = "Try No Guessing or Fair Guesses";
pub const CURE: &str = "There is a cure";
pub const SOLVER_LOST: &str = "The solver lost";
pub const POSITION: &str = "Position";

pub fn title(detail: impl IntoIterator<Item = String>) -> String {
    detail
        .into_iter()
        .fold("Minesweeper".into(), |title, detail| {
            format!("{title} - {detail}")
        })
}

/// Scripts look for "You win" and "You lose".
pub fn ending(outcome: Outcome, time_ms: u32, tags: Tags) -> String {
    let result = if outcome == Outcome::Won {
        "You win!"
    } else {
        "You lose."
    };
    let tags: String = tags
        .names()
        .filter(|&tag| tag != "known")
        .map(|tag| format!(", {tag}"))
        .collect();
    format!("{result} {}{tags}", time(time_ms))
}

pub fn replay_by(player: &str) -> String {
    match player.replace(char::is_control, " ").trim() {
        "" | NO_NAME => "Replay".into(),
        player => format!("Replay by {player}"),
    }
}

pub fn day(day: i64) -> String {
    format!("Board of the Day, {}", date_of(day))
}

pub fn date_of(day: i64) -> jiff::civil::Date {
    jiff::civil::date(1970, 1, 1).saturating_add(jiff::SignedDuration::from_hours(24 * day))
}

pub fn time(ms: u32) -> String {
    format!("{} s", seconds(ms))
}

pub fn won(time_ms: u32) -> String {
    format!("Won in {}", time(time_ms))
}

/// What a rule for guesses promises.
pub fn promise(guesses: Guesses) -> &'static str {
    [
        "Mines stay where they are.",
        "Forced guesses are safe.",
        "Needless guesses lose.",
    ][guesses as usize]
}

pub fn forgiven(guesses: usize) -> String {
    format!("{} forgiven", count(guesses, "guess"))
}

pub fn to_go(cells: usize) -> String {
    format!("{} to go", count(cells, "cell"))
}

pub fn moment(at_ms: u32, whole_ms: Option<u32>) -> String {
    whole_ms.map_or(time(at_ms), |whole| {
        format!("{} of {}", seconds(at_ms), time(whole))
    })
}
