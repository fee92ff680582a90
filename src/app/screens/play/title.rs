//! What the window's title says about a game's board and its rules.

use super::recorded_game::RecordedGame;
use crate::app::start::Origin;
use crate::catalogue::message;
use crate::words::{names, status};

/// The name of a special board, which goes first in the title.
pub fn board_name(recorded: &RecordedGame, origin: Option<&Origin>) -> Option<String> {
    if let Some(day) = recorded.mines().day() {
        Some(status::day(day))
    } else if matches!(origin, Some(Origin::Pasted(..) | Origin::Shared(_))) {
        Some(message!("title-shared-board"))
    } else {
        None
    }
}

/// Ends the title with the tiling and the rules, where they are not classic. The name of a board of the day says enough.
pub fn with_tiling_and_rules(subject: Option<String>, recorded: &RecordedGame) -> Option<String> {
    let mines = recorded.mines();
    if mines.day().is_some() {
        return subject;
    }
    let tiling = recorded.game().spec().tiling();
    let subject = match subject {
        Some(subject) => Some(status::with_tiling(subject, tiling)),
        None => names::unusual_tiling(tiling),
    };
    match (subject, status::unusual_rules(mines.shown_rules())) {
        (Some(subject), Some(rules)) => Some(message!(
            "title-subject-and-rules",
            subject = subject,
            rules = rules
        )),
        (subject, rules) => subject.or(rules),
    }
}
