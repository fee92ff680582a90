//! What the drop-down lists of the Options dialog offer, and the name of each choice.

use crate::app::command::{Command, FieldCommand, Setting};
use crate::catalogue::message;
use crate::model::{FirstClick, Grade, Guesses};
use crate::store::Settings;
use crate::theme::Theme;

/// A choice in the Boards list, which stands for the two settings `no_guess` and `grade` together.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardChoice {
    Any,
    /// No-guess boards of whatever grade.
    NoGuess,
    /// No-guess boards of this grade.
    Graded(Grade),
}

impl BoardChoice {
    pub const ALL: [Self; 5] = [
        Self::Any,
        Self::NoGuess,
        Self::Graded(Grade::Easy),
        Self::Graded(Grade::Medium),
        Self::Graded(Grade::Hard),
    ];

    pub fn of(settings: &Settings) -> Self {
        match settings.rules().grade() {
            Some(grade) => Self::Graded(grade),
            None if settings.no_guess => Self::NoGuess,
            None => Self::Any,
        }
    }

    pub fn apply(self, settings: &mut Settings) {
        settings.no_guess = self != Self::Any;
        settings.grade = match self {
            Self::Graded(grade) => Some(grade),
            Self::Any | Self::NoGuess => None,
        };
    }

    pub fn name(self) -> String {
        match self {
            Self::Any => message!("options-boards-any"),
            Self::NoGuess => message!("options-boards-no-guess"),
            Self::Graded(Grade::Easy) => message!("options-boards-easy"),
            Self::Graded(Grade::Medium) => message!("options-boards-medium"),
            Self::Graded(Grade::Hard) => message!("options-boards-hard"),
        }
    }
}

pub fn first_click_name(first_click: FirstClick) -> String {
    match first_click {
        FirstClick::Safe => message!("options-first-click-safe"),
        FirstClick::Opening => message!("options-first-click-opening"),
        FirstClick::Any => message!("options-first-click-any"),
    }
}

pub fn guesses_name(guesses: Guesses) -> String {
    match guesses {
        Guesses::Luck => message!("options-guesses-luck"),
        Guesses::Fair => message!("options-guesses-fair"),
        Guesses::Strict => message!("options-guesses-strict"),
    }
}

/// A theme has the same name here as in the menu.
pub fn theme_name(theme: Theme) -> String {
    Command::Setting(Setting::Theme(theme)).name()
}

/// A size has the same name here as in the menu.
pub fn cell_size_name(cell: Option<i32>) -> String {
    Command::Field(FieldCommand::CellSize(cell)).name()
}
