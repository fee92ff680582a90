//! Lessons and drills.

use super::{Passage, count, proofs, status};
use crate::solver::percent;
use crate::training::{Drill, Fault, Goal, Standing};

pub const LESSONS: &str = "Each lesson is a few small boards to play.";
pub const ALL_LESSONS_DONE: &str = "All done. Coach > Drills has endless practice.";
pub const DRILLS: &str = "Open all that is safe. Only a first try counts.";
pub const NO_DRILLS: &str = "Your rating will show here";
pub const MISTAKES: &str = "Each avoidable mine and needless guess in your history is a drill, except for blind clicks at the start of a game. One that you fail comes back, later each time, until you have it.";
pub const NONE_DUE: &str = "No mistake is waiting just now.";
pub const NO_MORE: &str = "No position of this kind is waiting just now.";
pub const CALENDAR: &str = "Click a day to play it. A win on the day adds to the streak.";

const WHY: &str = "Press More to see why.";

pub const fn task(goal: Goal) -> &'static str {
    match goal {
        Goal::Start => "Click any cell.",
        Goal::Clear => "Clear the board.",
        Goal::Chord => "Clear it by chords.",
        Goal::Flag => "Flag each sure mine.",
        Goal::Open => "Open all that is safe.",
        Goal::Guess => "Pick the safest cell.",
    }
}

pub const fn brief(goal: Goal) -> &'static str {
    match goal {
        Goal::Flag => "Flag every cell that is sure to be a mine.",
        _ => "Click every cell that is sure to be safe. The counter has the mines that are left.",
    }
}

pub fn to_find(cells: usize) -> String {
    format!("{} to find", count(cells, "cell"))
}

pub fn fault(fault: Fault) -> Passage {
    let (heading, text) = match fault {
        Fault::OpenedMine => ("That is a mine", WHY.into()),
        Fault::FlaggedSafe => ("That cell is safe", WHY.into()),
        Fault::OpenedUnsure(risk) => (
            "That is a guess",
            format!(
                "The numbers allow a mine there: the chance is {}%. Another cell is sure to be safe.",
                percent(risk)
            ),
        ),
        Fault::FlaggedUnsure(risk) => (
            "That is a guess",
            format!("The chance of a mine there is only {}%. Flag only what you can prove.", percent(risk)),
        ),
        Fault::Riskier(risk) => (
            "There is a safer cell",
            format!("The chance of a mine there is {}%. Try another.", percent(risk)),
        ),
        Fault::NoChord => (
            "Use a chord",
            "Flag the mines of a number. Then click it with both buttons, with the middle one, or with Shift held.".into(),
        ),
        Fault::IdleChord => {
            ("Flag first", "A chord works only on a number that touches as many flags as its digit.".into())
        }
        Fault::NoFlag => {
            ("Only flags here", "This board asks for the mines. A right click flags one.".into())
        }
    };
    Passage::new(heading, text)
}

/// A span of time, to its largest unit.
pub fn span(ms: i64) -> String {
    let minutes = (ms.max(0) as usize).div_ceil(60_000);
    match minutes {
        ..60 => count(minutes, "minute"),
        60..1380 => count(minutes.div_ceil(60), "hour"),
        _ => count((minutes + 720) / 1440, "day"),
    }
}

/// Where one of the player's own positions comes from.
pub fn origin(game: i64, is_repeat: bool) -> String {
    let repeat = if is_repeat {
        " You failed it before, so it has come back."
    } else {
        ""
    };
    format!("From game {game} of your history.{repeat}")
}

pub fn result(drill: &Drill, is_solved: bool, time_ms: u32, standing: Option<Standing>) -> Passage {
    let heading = if is_solved {
        format!("Solved in {}", status::time(time_ms))
    } else {
        "Not on the first try".into()
    };
    let sequel = match standing {
        Some(Standing::Rated { before, after }) => {
            format!("Your rating: {after} ({:+})", after - before)
        }
        Some(Standing::ComesBack { in_ms }) => format!("It will come back in {}.", span(in_ms)),
        Some(Standing::Learnt) => "You have it. It will not come back.".into(),
        None => String::new(),
    };
    Passage::new(
        heading,
        format!(
            "It took {}, and is rated {}.\n{sequel}",
            proofs::phrase_of(&drill.proof),
            drill.rating
        ),
    )
}

pub fn analysing(done: usize, total: usize) -> String {
    format!("Reading game {done} of {total}")
}

pub fn streak(now: usize, longest: usize) -> String {
    format!(
        "Streak: {}. Longest: {}.",
        count(now, "day"),
        count(longest, "day")
    )
}
