//! What can be done with a game that has been played, from its last position or from its replay.

use crate::app::command::{Aid, Command, FinishedCommand, ScreenCommand};
use crate::app::context::Context;
use crate::app::context::{Effect, Request};
use crate::app::jobs::PlayedGame;
use crate::app::start::{Entrance, Origin, Start};
use crate::date;
use crate::formats::link;
use crate::model::{Recipe, Replay};
use crate::words::notices;
use std::sync::Arc;

pub const COMMANDS: [ScreenCommand; 7] = [
    ScreenCommand::Finished(FinishedCommand::Race),
    ScreenCommand::Finished(FinishedCommand::FewestClicks),
    ScreenCommand::Finished(FinishedCommand::Replay),
    ScreenCommand::Finished(FinishedCommand::Review),
    ScreenCommand::Finished(FinishedCommand::SameBoard),
    ScreenCommand::Finished(FinishedCommand::CopyCode),
    ScreenCommand::Finished(FinishedCommand::CopyLink),
];

pub fn take(record: &Arc<PlayedGame>, command: ScreenCommand, cx: &mut Context) {
    match command {
        ScreenCommand::Finished(FinishedCommand::Replay) => {
            cx.show(Start::Replay(record.clone(), Entrance::Beginning))
        }
        ScreenCommand::Finished(FinishedCommand::Review) => {
            cx.show(Start::Replay(record.clone(), Entrance::Review))
        }
        ScreenCommand::Finished(FinishedCommand::SameBoard) => {
            cx.show(Start::Game(Origin::again(record)))
        }
        ScreenCommand::Finished(FinishedCommand::Race) => {
            cx.show(Start::Game(Origin::Race(record.clone())))
        }
        ScreenCommand::Finished(FinishedCommand::FewestClicks) => {
            cx.show(Start::Replay(record.clone(), Entrance::Clicks))
        }
        ScreenCommand::Finished(FinishedCommand::CopyLink) => {
            cx.request(Request::Effect(Effect::Copy(link(&record.replay.layout))));
            cx.inform(notices::LINK_COPIED.into());
        }
        ScreenCommand::Finished(FinishedCommand::CopyCode) => match record.replay.recipe {
            None => cx.warn(notices::NOT_DEALT_HERE.into()),
            Some(recipe) if !recipe.lasts() => cx.warn(notices::NO_LASTING_CODE.into()),
            Some(recipe) => {
                cx.request(Request::Effect(Effect::Copy(recipe.to_string())));
                cx.inform(notices::code_copied(recipe));
            }
        },
        _ => {}
    }
}

/// A replay as one that `player` is starting now.
pub fn signed(replay: Replay, player: &str) -> Replay {
    let dealt_on = replay.recipe.and_then(Recipe::day).map(|_| date::today());
    Replay {
        player: player.into(),
        date_ms: Some(date::now_ms()),
        dealt_on,
        ..replay
    }
}

/// Takes over after the first `played` events. The new game keeps at least the first click, which the
/// rules protected, and never the move that ended the old one.
pub fn undo(record: &PlayedGame, played: usize, cx: &mut Context) {
    let game = &record.transcript;
    let kept = played.max(game.reveals().next().map_or(0, |turn| turn.event + 1));
    let branch = record
        .replay
        .branch(game.ending().map_or(kept, |turn| kept.min(turn.event)));
    take_over(branch, cx);
}

pub fn take_over(branch: Replay, cx: &mut Context) {
    cx.show(Start::Continued(
        Box::new(signed(branch, &cx.settings().name)),
        None,
    ));
}
