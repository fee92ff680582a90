//! The words for the window's title and its status bar. The messages are in `assets/lang/en/status.ftl`.
//!
//! The status bar is a row of *panes*, and may have a button at its right. Panes that do not fit are left out, but
//! the first always shows. The id of any message that can be a first pane starts with `status-`.

use super::{dates, names, seconds};
use crate::catalogue::message;
use crate::model::{FirstClick, Grade, Guesses, Outcome, Rules, Tags, Tiling};
use crate::store::NO_NAME;
use jiff::SignedDuration;
use jiff::civil::Date;

/// The subject of the title for a game that is over. Scripts look for "You win" and "You lose" in it.
pub fn ending(outcome: Outcome, time_ms: u32, tags: Tags) -> String {
    let result = match outcome {
        Outcome::Won => message!("title-won", seconds = seconds(time_ms)),
        Outcome::Lost => message!("title-lost", seconds = seconds(time_ms)),
    };
    let tags = match (tags.is_assisted(), tags.paused, tags.resumed) {
        (false, false, false) => "none",
        (true, false, false) => "assisted",
        (false, true, false) => "paused",
        (false, false, true) => "resumed",
        (true, true, false) => "assisted-paused",
        (true, false, true) => "assisted-resumed",
        (false, true, true) => "paused-resumed",
        (true, true, true) => "assisted-paused-resumed",
    };
    message!("title-result-with-tags", result = result, tags = tags)
}

/// Ends the subject of a title with the board's tiling, unless that is the classic one.
pub fn with_tiling(subject: String, tiling: Tiling) -> String {
    match names::unusual_tiling(tiling) {
        Some(name) => message!("title-subject-and-tiling", subject = subject, name = name),
        None => subject,
    }
}

/// The name in a replay, made fit for one line of text. `None` means that the player gave no name.
pub fn player_name(player: &str) -> Option<String> {
    match player.replace(char::is_control, " ").trim() {
        "" | NO_NAME => None,
        name => Some(name.to_owned()),
    }
}

/// The subject of the title for a replay.
pub fn replay_by(player: &str) -> String {
    match player_name(player) {
        Some(name) => message!("title-replay-by", player = name),
        None => message!("title-replay"),
    }
}

/// The subject of the title for the board of a day.
pub fn day(day: i64) -> String {
    message!("title-board-of-the-day", date = dates::day(date_of(day)))
}

/// The date of a day. Days are counted from 1 January 1970.
pub fn date_of(day: i64) -> Date {
    jiff::civil::date(1970, 1, 1).saturating_add(SignedDuration::from_hours(24 * day))
}

/// A time with its unit, as `12.34 s`.
pub fn time(ms: u32) -> String {
    message!("status-time", seconds = seconds(ms))
}

pub fn won(time_ms: u32) -> String {
    message!("status-won", seconds = seconds(time_ms))
}

/// Names the way that a board is dealt, such as "No guessing", or gives `None` for the classic way.
pub fn unusual_start(rules: Rules) -> Option<String> {
    if rules.is_no_guess() {
        return Some(message!("status-no-guessing"));
    }
    match rules.first_click {
        FirstClick::Safe => None,
        FirstClick::Opening => Some(message!("status-opening-start")),
        FirstClick::Any => Some(message!("status-unprotected-start")),
    }
}

/// Lists the rules that are not classic, such as "No guessing, easy", or gives `None` if all are.
pub fn unusual_rules(rules: Rules) -> Option<String> {
    match (unusual_start(rules), rules.guesses) {
        (Some(start), guesses) => Some(message!(
            "title-rules",
            start = start,
            grade = rules.grade().map_or("none", Grade::name),
            guesses = guesses.name(),
        )),
        (None, Guesses::Luck) => None,
        (None, Guesses::Fair) => Some(message!("title-fair-guesses")),
        (None, Guesses::Strict) => Some(message!("title-strict-guesses")),
    }
}

/// Says what a rule for guesses promises.
pub fn guessing_promise(guesses: Guesses) -> String {
    match guesses {
        Guesses::Luck => message!("status-promise-luck"),
        Guesses::Fair => message!("status-promise-fair"),
        Guesses::Strict => message!("status-promise-strict"),
    }
}

/// Says why the limit on 3BV is loose under fair or strict guesses.
pub fn loose_limit_explained() -> String {
    message!("loose-limit-explained")
}

/// Says how many of a game's guesses would have lost, had the rules not moved the mines.
pub fn forgiven(guesses: usize) -> String {
    message!("pane-guesses-forgiven", guesses = guesses)
}

/// Says how many safe cells are still to be opened.
pub fn to_go(cells: usize) -> String {
    message!("status-to-go", cells = cells)
}

/// Says how far a replay has got. `whole_ms` is the length of the game, if that is known yet.
pub fn moment(at_ms: u32, whole_ms: Option<u32>) -> String {
    match whole_ms {
        Some(whole_ms) => message!(
            "status-moment",
            seconds = seconds(at_ms),
            whole = seconds(whole_ms)
        ),
        None => time(at_ms),
    }
}

/// The first panes that need the most room on Beginner, each with the label of the button that stands beside it.
///
/// A window that is wide enough for these is wide enough for the status bar in the present language.
pub fn longest_first_panes() -> Vec<(String, Option<String>)> {
    const SLOW_GAME_MS: u32 = 99_990;
    let alone = |pane| (pane, None);
    let beside = |pane, button| (pane, Some(button));
    let mut panes = vec![
        alone(message!("status-dealing")),
        alone(message!("status-marked-start")),
        alone(message!("status-shared-start")),
        alone(message!("status-loose-limit")),
        alone(message!("status-paused-click")),
        alone(message!("status-resumed")),
        alone(message!("status-undone")),
        alone(guessing_promise(Guesses::Fair)),
        alone(guessing_promise(Guesses::Strict)),
        alone(moment(SLOW_GAME_MS, Some(SLOW_GAME_MS))),
        alone(message!("status-task-open")),
        beside(message!("status-left-a-game"), message!("pane-button-undo")),
        beside(
            message!("status-new-here"),
            message!("pane-button-start-here"),
        ),
        beside(
            message!("status-no-guessing"),
            message!("pane-button-change"),
        ),
        beside(
            message!("status-opening-start"),
            message!("pane-button-change"),
        ),
        beside(
            message!("status-unprotected-start"),
            message!("pane-button-change"),
        ),
        alone(message!("status-flagged-for-you")),
        beside(won(SLOW_GAME_MS), message!("pane-button-review")),
        beside(
            message!("status-best-time-no-flags", seconds = seconds(SLOW_GAME_MS)),
            message!("pane-button-review"),
        ),
        beside(message!("status-lost"), message!("pane-button-why")),
        beside(message!("status-solver-lost"), message!("pane-button-why")),
        beside(message!("status-slip"), message!("pane-button-why")),
        beside(
            message!("status-verdict", verdict = "blunder"),
            message!("pane-button-why"),
        ),
        beside(
            message!("status-verdict", verdict = "bad_luck"),
            message!("pane-button-cure"),
        ),
        beside(
            message!("status-past-the-ghost"),
            message!("pane-button-again"),
        ),
    ];
    for name in Tiling::all().filter_map(names::unusual_tiling) {
        panes.push(beside(name, message!("pane-button-lesson")));
    }
    panes
}
