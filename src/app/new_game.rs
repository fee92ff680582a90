//! The commands that start another game, some of them after changing the level or the shape.

use super::command::{NewGame, Offer};
use super::context::Context;
use super::dialogs;
use super::game_window::GameWindow;
use super::start::{Origin, Start};
use crate::model::{Level, Spec, SpecError, Tiling};
use crate::store::Settings;

/// Each of these commands is always enabled, so this decides only its tick. `shown` is the board that shows.
/// `has_won_today` tells whether today's board of a level has been won.
///
/// The tiling that is ticked is the one in the settings, which the next new game gets. It stays ticked while a
/// lesson or the board of the day shows another.
pub fn offer(
    command: NewGame,
    shown: Spec,
    settings: &Settings,
    has_won_today: impl Fn(Level) -> bool,
) -> Offer {
    let chosen = settings.spec().tiling();
    Offer::ticked_if(match command {
        NewGame::Same => false,
        NewGame::Level(level) => shown.level() == Some(level),
        NewGame::Shape(shape) => chosen.shape == shape,
        NewGame::Wrap => chosen.wraps,
        NewGame::BoardOfTheDay(level) => has_won_today(level),
    })
}

pub fn run(command: NewGame, window: &GameWindow, cx: &mut Context) {
    let chosen = cx.settings().spec().tiling();
    match command {
        NewGame::Same => cx.show(Start::NEW_GAME),
        NewGame::Level(level) => {
            cx.change_settings(|settings| settings.level = Some(level));
            cx.show(Start::NEW_GAME);
        }
        NewGame::Shape(shape) => change_tiling(Tiling::new(shape, chosen.wraps), window, cx),
        NewGame::Wrap => change_tiling(Tiling::new(chosen.shape, !chosen.wraps), window, cx),
        NewGame::BoardOfTheDay(level) => cx.show(Start::Game(Origin::today(level))),
    }
}

/// Starts a game at the same level or size on another tiling. If that size cannot wrap, nothing changes until the
/// player has typed one that can.
fn change_tiling(tiling: Tiling, window: &GameWindow, cx: &mut Context) {
    let Ok(spec) = board_on(tiling, cx.settings()) else {
        let wanted = Settings {
            tiling,
            ..cx.settings().clone()
        };
        let filling_the_screen = window.current_board(&wanted).filling_the_screen;
        dialogs::custom::ask_for_size_on(tiling, filling_the_screen, cx);
        return;
    };
    cx.change_settings(|settings| {
        // The command line may have set the saved size aside, and that one need not suit the tiling.
        if board_on(tiling, settings).is_ok() {
            settings.tiling = tiling;
        } else {
            settings.set_spec(spec);
        }
    });
    cx.show(Start::NEW_GAME);
}

/// The level or the custom board of these settings, on another tiling.
fn board_on(tiling: Tiling, settings: &Settings) -> Result<Spec, SpecError> {
    match settings.level {
        Some(level) => Ok(level.spec_on(tiling)),
        None => settings.custom.spec_on(tiling),
    }
}
