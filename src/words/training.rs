//! Chooses the messages for lessons and drills. They are in `assets/lang/en/training.ftl`.

use super::joining::paragraph;
use super::{Passage, proofs, status};
use crate::catalogue::message;
use crate::solver::percent;
use crate::store::progress::mistakes::Mistake;
use crate::training::{Drill, Fault, Goal, SET_SIZE, TryOutcome, lessons};

const MS_PER_MINUTE: u64 = 60_000;
const MINUTES_PER_HOUR: u64 = 60;
const MINUTES_PER_DAY: u64 = 24 * MINUTES_PER_HOUR;

/// Says what a puzzle asks, in a few words for the status bar.
pub fn task(goal: Goal) -> String {
    match goal {
        Goal::Start => message!("status-task-start"),
        Goal::Clear => message!("status-task-clear"),
        Goal::Chord => message!("status-task-chord"),
        Goal::Flag => message!("status-task-flag"),
        Goal::Open => message!("status-task-open"),
        Goal::Guess => message!("status-task-guess"),
    }
}

/// Says what a drill asks, in full. A drill asks either for mines or for safe cells.
pub fn brief(goal: Goal) -> String {
    if goal == Goal::Flag {
        message!("training-brief-flag")
    } else {
        message!("training-brief-open")
    }
}

/// Says how many answers are left.
pub fn to_find(cells: usize) -> String {
    message!("status-to-find", cells = cells)
}

/// Says why a move was refused.
pub fn fault(fault: Fault) -> Passage {
    match fault {
        Fault::OpenedMine => Passage::new(
            message!("training-opened-mine-heading"),
            message!("training-press-more"),
        ),
        Fault::FlaggedSafe => Passage::new(
            message!("training-flagged-safe-heading"),
            message!("training-press-more"),
        ),
        Fault::OpenedUnsure(risk) => Passage::new(
            message!("training-guess-heading"),
            message!("training-opened-unsure", percent = percent(risk)),
        ),
        Fault::FlaggedUnsure(risk) => Passage::new(
            message!("training-guess-heading"),
            message!("training-flagged-unsure", percent = percent(risk)),
        ),
        Fault::Riskier(risk) => Passage::new(
            message!("training-riskier-heading"),
            message!("training-riskier", percent = percent(risk)),
        ),
        Fault::NoChord => Passage::new(
            message!("training-no-chord-heading"),
            message!("training-no-chord"),
        ),
        Fault::IdleChord => Passage::new(
            message!("training-idle-chord-heading"),
            message!("training-idle-chord"),
        ),
        Fault::NoFlag => Passage::new(
            message!("training-no-flag-heading"),
            message!("training-no-flag"),
        ),
    }
}

/// A wait, in the largest unit that suits it.
pub struct Wait {
    /// The key by which a message chooses the unit: `minutes`, `hours` or `days`.
    pub unit: &'static str,
    pub count: u64,
}

impl Wait {
    /// Minutes and hours are rounded up, and days to the nearest. From 23 hours on, a wait counts as a day.
    pub fn of(ms: i64) -> Self {
        let minutes = ms.max(0).unsigned_abs().div_ceil(MS_PER_MINUTE);
        if minutes < MINUTES_PER_HOUR {
            Self {
                unit: "minutes",
                count: minutes,
            }
        } else if minutes < 23 * MINUTES_PER_HOUR {
            Self {
                unit: "hours",
                count: minutes.div_ceil(MINUTES_PER_HOUR),
            }
        } else {
            Self {
                unit: "days",
                count: (minutes + MINUTES_PER_DAY / 2) / MINUTES_PER_DAY,
            }
        }
    }
}

/// Says which game a mistake was made in, what it was, and whether the player has failed its drill before.
pub fn origin(mistake: Mistake, drill: &Drill) -> String {
    let whose = if mistake.is_own { "own" } else { "other" };
    let source = message!("training-origin", whose = whose, game = mistake.game);
    let mut sentences = vec![source];
    if drill.puzzle.goal == Goal::Flag {
        sentences.push(message!("training-origin-mine"));
    } else {
        sentences.push(message!("training-origin-guess"));
    }
    if mistake.streak.is_some() {
        sentences.push(message!("training-repeat"));
    }
    paragraph(sentences)
}

/// Sets the move that was made in a game beside the better one, and names the lesson that teaches that.
pub fn better_move(drill: &Drill) -> Passage {
    let risk = drill.original_move.map_or(1.0, |original| original.risk);
    let comparison = if drill.proof.is_mine {
        message!("training-better-flag")
    } else {
        message!("training-better-open", percent = percent(risk))
    };
    let index = drill.lesson_index();
    let title = lessons()[index].title();
    let lesson = message!("training-taught-by", number = index + 1, title = title);
    Passage::new("", [comparison, lesson].join("\n"))
}

/// `place` counts from 1.
pub fn place_in_set(place: usize) -> String {
    message!("training-place-in-set", place = place, drills = SET_SIZE)
}

/// Says how a set has gone so far.
pub fn score(solved: usize, tried: usize) -> String {
    let left = SET_SIZE.saturating_sub(tried);
    message!(
        "training-score",
        solved = solved,
        tried = tried,
        left = left
    )
}

/// Compares the time of a move in a drill with the time that it took in the game.
pub fn race(drill_ms: u32, game_ms: u32) -> String {
    let result = if drill_ms < game_ms {
        "faster"
    } else {
        "slower"
    };
    message!(
        "training-race",
        result = result,
        now = status::time(drill_ms),
        then = status::time(game_ms),
        gain = status::time(drill_ms.abs_diff(game_ms))
    )
}

pub fn result_heading(is_solved: bool, time_ms: u32) -> String {
    if is_solved {
        message!("training-solved-heading", time = status::time(time_ms))
    } else {
        message!("training-failed-heading")
    }
}

/// Names the logic that a drill took.
pub fn logic(drill: &Drill) -> String {
    message!(
        "training-drill-took",
        pattern = proofs::selector_of(&drill.proof)
    )
}

pub fn outcome(outcome: TryOutcome) -> String {
    match outcome {
        TryOutcome::Rated { before, after } => {
            let change = format!("{:+}", after - before);
            message!("training-new-rating", rating = after, change = change)
        }
        TryOutcome::ComesBack { in_ms } => {
            let wait = Wait::of(in_ms);
            message!("training-comes-back", unit = wait.unit, count = wait.count)
        }
        TryOutcome::Learnt => message!("training-learnt"),
    }
}

/// Says how far the analysis of stored games has got.
pub fn analysing(done: usize, total: usize) -> String {
    message!("training-analysing", done = done, total = total)
}

/// Gives the present streak of days, and the longest.
pub fn streak(present: usize, longest: usize) -> String {
    let sentences = [
        message!("training-streak", days = present),
        message!("training-longest-streak", days = longest),
    ];
    paragraph(sentences)
}
