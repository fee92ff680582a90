//! What can be done with a game that has been played. The play screen and the replay screen both offer it.

use crate::app::command::FinishedCommand;
use crate::app::context::Context;
use crate::app::jobs::PlayedGame;
use crate::app::start::{Entrance, Origin, Start};
use crate::catalogue::message;
use crate::date;
use crate::formats::link;
use crate::model::{Recipe, Replay};
use crate::words::notices;
use std::sync::Arc;

pub fn run(command: FinishedCommand, game: &Arc<PlayedGame>, cx: &mut Context) {
    match command {
        FinishedCommand::Replay => cx.show(Start::Replay(game.clone(), Entrance::Beginning)),
        FinishedCommand::Review => cx.show(Start::Replay(game.clone(), Entrance::Review)),
        FinishedCommand::FewestClicks => cx.show(Start::Replay(game.clone(), Entrance::Clicks)),
        FinishedCommand::SameBoard => cx.show(Start::Game(Origin::again(game))),
        FinishedCommand::Race => cx.show(Start::Game(Origin::Race(game.clone()))),
        FinishedCommand::CopyCode => copy_code(&game.replay, cx),
        FinishedCommand::CopyLink => match link(&game.replay.layout) {
            Some(link) => cx.copy(link, message!("share-link-copied")),
            None => cx.warn(message!("link-only-for-squares")),
        },
    }
}

/// A board's *code* is its recipe as text, from which any copy of the game deals the same board.
fn copy_code(replay: &Replay, cx: &mut Context) {
    let has_link = replay.layout.spec().tiling().is_classic();
    match replay.recipe {
        None if has_link => cx.warn(message!("share-not-dealt-here")),
        None => cx.warn(message!("share-not-dealt-here-no-link")),
        Some(recipe) if !recipe.lasts() && recipe.spec.level().is_some() => {
            cx.warn(message!("share-no-code-for-easy-triangles"));
        }
        Some(recipe) if !recipe.lasts() => cx.warn(message!("share-no-lasting-code")),
        Some(recipe) => cx.copy(recipe.to_string(), notices::code_copied(recipe)),
    }
}

/// Lets the player go on from the position after a game's first `played` events.
///
/// The new game never keeps the move that ended the old one. It keeps the first click that opened a cell even if
/// `played` falls short of it, unless that click ended the game.
pub fn play_on_from(game: &PlayedGame, played: usize, cx: &mut Context) {
    let mut events_kept = played;
    if let Some(first_click) = game.transcript.reveals().next() {
        events_kept = events_kept.max(first_click.event + 1);
    }
    if let Some(last_move) = game.transcript.ending() {
        events_kept = events_kept.min(last_move.event);
    }
    play_on(game.replay.branch(events_kept), cx);
}

/// Lets the player go on from the end of a replay, in a new game of their own.
pub fn play_on(replay: Replay, cx: &mut Context) {
    let replay = begun_now_by(replay, &cx.settings().name);
    cx.show(Start::Continued(Box::new(replay), None));
}

/// Gives a replay the name of the player who is beginning it, and the present date.
pub fn begun_now_by(replay: Replay, player: &str) -> Replay {
    let is_board_of_the_day = replay.recipe.and_then(Recipe::day).is_some();
    Replay {
        player: player.into(),
        date_ms: Some(date::now_ms()),
        dealt_on: is_board_of_the_day.then(date::today),
        ..replay
    }
}
