//! What a screen or a dialog can ask of the rest of the program.

use super::command::{Command, Reading};
use super::services::Record;
use super::start::Start;
use crate::model::{Level, Spec};
use crate::store::progress::course::Course;
use crate::ui::sound::Sound;
use std::path::PathBuf;
use std::sync::Arc;

pub enum Request {
    Show(Start),
    Load(PathBuf),
    /// A board, a position or a replay as text.
    Read(String),
    Open(Topic),
    Run(Command),
    /// Takes the games with these ids out of the history.
    Delete(Vec<i64>),
    /// Starts the next drill of a course.
    Drill(Course),
    /// Brings up the coach's page of the side panel.
    Coach,
    Effect(Effect),
    /// Closes the window, whatever is lost by that.
    QuitAtOnce,
}

/// A dialog, and what it opens with.
pub enum Topic {
    About,
    BestTimes,
    /// What closing the window would lose.
    Closing,
    Code {
        typed: String,
        fault: Option<String>,
    },
    Confirm {
        question: String,
        yes: Box<Request>,
    },
    /// The board to start from, and the one that would fill the screen.
    Custom {
        spec: Spec,
        filling: Option<Spec>,
    },
    Calendar,
    Drills,
    /// With the title of its first page.
    Help(&'static str),
    History,
    Import,
    /// With whether the games are the player's own.
    Importing(PathBuf, bool),
    Exporting(Vec<i64>),
    Habits(Option<Level>),
    Lessons,
    Mistakes,
    /// For the game with this id, which is a best time.
    Name(i64, Arc<Record>),
    /// That something has been done.
    News(String),
    /// That something is wrong.
    Notice(String),
    OpenFile,
    Options,
    SpeedOptions,
    Statistics(Spec),
}

/// What the window is to do besides drawing.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Sound),
    Copy(String),
    Paste,
    Read(Reading),
}
