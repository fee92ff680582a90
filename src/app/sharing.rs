//! Boards that others can play too: the board of the day, and codes.

use super::play::Deal;
use super::{Effect, Session, Subject, dialogs};
use crate::model::{Level, Recipe};

pub fn todays_board(level: Level) -> Recipe {
    Recipe::of_the_day(level, jiff::Timestamp::now().as_second().div_euclid(24 * 60 * 60))
}

impl Session<'_> {
    pub(super) fn copy_code(&mut self) {
        let words = match self.aftermath.replay.as_ref().map(|replay| replay.recipe) {
            None => "A board's code can be copied once its game is over.".into(),
            Some(None) => "Only a board that was dealt here has a code.".into(),
            Some(Some(recipe)) if !recipe.lasts() => {
                "A no-guess board has a code only at the three standard levels.".into()
            }
            Some(Some(recipe)) => {
                self.effects.push(Effect::Copy(recipe.to_string()));
                format!(
                    "This board's code is on the clipboard:\n\n{recipe}\n\nPasting it into Minesweeper deals the same board."
                )
            }
        };
        self.app.dialogs.push_front(dialogs::notice(&words));
    }

    /// A code that cannot be dealt comes back in its dialog, to be put right.
    pub(super) fn deal_code(&mut self, text: &str) {
        let code = text.rsplit("--code").next().unwrap_or(text).trim();
        match code.parse::<Recipe>() {
            Ok(recipe) => self.show(Subject::Game(Deal::Shared(recipe))),
            Err(_) if code.is_empty() => self.app.dialogs.push_front(dialogs::code("", None)),
            Err(error) => self.app.dialogs.push_front(dialogs::code(code, Some(&error.to_string()))),
        }
    }
}
