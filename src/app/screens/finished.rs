//! What can be done with a game that has been played, from its last position or from its replay.

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::request::{Effect, Request, Topic};
use crate::app::services::Record;
use crate::app::start::{Entrance, Origin, Start};
use crate::date;
use crate::formats::link;
use crate::model::{Recipe, Replay};
use crate::words::notices;
use std::sync::Arc;

pub const COMMANDS: [Command; 7] = [
    Command::Race,
    Command::FewestClicks,
    Command::Replay,
    Command::Review,
    Command::SameBoard,
    Command::CopyCode,
    Command::CopyLink,
];

pub fn take(record: &Arc<Record>, command: Command, cx: &mut Context) {
    match command {
        Command::Replay => cx.show(Start::Replay(record.clone(), Entrance::Beginning)),
        Command::Review => cx.show(Start::Replay(record.clone(), Entrance::Review)),
        Command::SameBoard => cx.show(Start::Game(Origin::again(record))),
        Command::Race => cx.show(Start::Game(Origin::Race(record.clone()))),
        Command::FewestClicks => cx.show(Start::Replay(record.clone(), Entrance::Clicks)),
        Command::CopyLink => {
            cx.ask(Request::Effect(Effect::Copy(link(&record.replay.layout))));
            cx.open(Topic::News(notices::LINK_COPIED.into()));
        }
        Command::CopyCode => match record.replay.recipe {
            None => cx.tell(notices::NOT_DEALT_HERE),
            Some(recipe) if !recipe.lasts() => cx.tell(notices::NO_LASTING_CODE),
            Some(recipe) => {
                cx.ask(Request::Effect(Effect::Copy(recipe.to_string())));
                cx.open(Topic::News(notices::code_copied(recipe)));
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
pub fn undo(record: &Record, played: usize, cx: &mut Context) {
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
