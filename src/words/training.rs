//! Chooses the messages for lessons and drills. They are in `assets/lang/en/training.ftl`.

use super::{Passage, proofs, status};
use crate::catalogue::message;
use crate::solver::percent;
use crate::training::{Drill, Fault, Goal, TryOutcome};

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

/// Says which game a drill was cut from, and whether the player has failed the drill before. `game` is an id in the
/// history.
pub fn origin(game: i64, is_repeat: bool) -> String {
    let mut sentences = vec![message!("training-origin", game = game)];
    if is_repeat {
        sentences.push(message!("training-repeat"));
    }
    sentences.join(" ")
}

/// Says how a drill went. `outcome` is `None` until the try is stored, and for a try that has none.
pub fn result(
    drill: &Drill,
    is_solved: bool,
    time_ms: u32,
    outcome: Option<TryOutcome>,
) -> Passage {
    let heading = if is_solved {
        message!("training-solved-heading", time = status::time(time_ms))
    } else {
        message!("training-failed-heading")
    };
    let pattern = proofs::selector_of(&drill.proof);
    let paragraphs = [
        message!(
            "training-drill-took",
            pattern = pattern,
            rating = drill.rating
        ),
        outcome.map(describe_outcome).unwrap_or_default(),
    ];
    Passage::new(heading, paragraphs.join("\n"))
}

fn describe_outcome(outcome: TryOutcome) -> String {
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
    sentences.join(" ")
}
