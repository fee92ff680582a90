//! The commands that start another game, some of them after changing the level.

use super::command::{NewGame, Offer};
use super::context::Context;
use super::start::{Origin, Start};
use crate::model::{Level, Spec};

/// Each of these commands is always enabled, so this decides only its tick. `shown` is the board that shows.
/// `has_won_today` tells whether today's board of a level has been won.
pub fn offer(command: NewGame, shown: Spec, has_won_today: impl Fn(Level) -> bool) -> Offer {
    Offer::ticked_if(match command {
        NewGame::Same => false,
        NewGame::Level(level) => shown.level() == Some(level),
        NewGame::BoardOfTheDay(level) => has_won_today(level),
    })
}

pub fn run(command: NewGame, cx: &mut Context) {
    match command {
        NewGame::Same => cx.show(Start::NEW_GAME),
        NewGame::Level(level) => {
            cx.change_settings(|settings| settings.set_spec(level.spec()));
            cx.show(Start::NEW_GAME);
        }
        NewGame::BoardOfTheDay(level) => cx.show(Start::Game(Origin::today(level))),
    }
}
