//! The commands that start another game, most of them after changing the level or the rules.

use super::command::{NewGame, Offer};
use super::context::Context;
use super::start::{Origin, Start};
use crate::model::{Grade, Level, Spec};
use crate::store::Settings;

/// Each of these commands is always enabled, so this decides only its tick. `shown` is the board that shows.
/// `has_won_today` tells whether today's board of a level has been won.
pub fn offer(
    command: NewGame,
    settings: &Settings,
    shown: Spec,
    has_won_today: impl Fn(Level) -> bool,
) -> Offer {
    Offer::ticked_if(match command {
        NewGame::Same => false,
        NewGame::Level(level) => shown.level() == Some(level),
        NewGame::NoGuess => settings.rules().is_no_guess(),
        NewGame::Grade(grade) => settings.rules().grade() == Some(grade),
        NewGame::Guesses(guesses) => settings.guesses == guesses,
        NewGame::BoardOfTheDay(level) => has_won_today(level),
    })
}

pub fn run(command: NewGame, cx: &mut Context) {
    let rules = cx.settings().rules();
    match command {
        NewGame::Same => {}
        NewGame::Level(level) => cx.change_settings(|settings| settings.set_spec(level.spec())),
        NewGame::NoGuess => choose_boards(!rules.is_no_guess(), None, cx),
        // Choosing the grade that is ticked takes the tick off, which leaves no-guess boards of any grade.
        NewGame::Grade(grade) if rules.grade() == Some(grade) => choose_boards(true, None, cx),
        NewGame::Grade(grade) => choose_boards(true, Some(grade), cx),
        NewGame::Guesses(guesses) => cx.change_settings(|settings| settings.guesses = guesses),
        NewGame::BoardOfTheDay(level) => {
            cx.show(Start::Game(Origin::today(level)));
            return;
        }
    }
    cx.show(Start::NEW_GAME);
}

fn choose_boards(no_guess: bool, grade: Option<Grade>, cx: &mut Context) {
    cx.change_settings(|settings| {
        settings.no_guess = no_guess;
        settings.grade = grade;
    });
}
