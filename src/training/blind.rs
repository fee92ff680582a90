//! The clicks at the start of a game that only look for an opening.
//!
//! A fast player clicks here and there until the board opens, and the hand goes on for a click or two
//! after it has. Those clicks were never meant as logic, so they are neither moves to time nor mistakes.

use crate::model::{Transcript, Turn};
use crate::review::{Review, Topic};
use crate::solver::Kind;

/// A player who stops this long before a guess has looked at the numbers.
const LOOK_MS: u32 = 1000;
/// Nobody sees a new number, reads it and clicks in less time than this.
const REACTION_MS: u32 = 300;

/// The event of the first move that is not a blind click. It is past all the events if there is none.
pub fn first_considered_event(game: &Transcript, review: &Review) -> usize {
    let first_click = game.turns.iter().position(|turn| !turn.opened().is_empty());
    let turns = &game.turns[first_click.unwrap_or(game.turns.len())..];
    for [before, turn] in turns.array_windows() {
        let gap_ms = turn.time_ms.saturating_sub(before.time_ms);
        if !is_blind(turn, gap_ms, kind_of(turn, review)) {
            return turn.event;
        }
    }
    usize::MAX
}

/// This assumes that every move before it was blind.
fn is_blind(turn: &Turn, gap_ms: u32, kind: Kind) -> bool {
    let is_plain_click = turn.opened() == [turn.clicked];
    if !is_plain_click {
        return false;
    }
    match kind {
        // It was safe by luck. Later in a game, a quick click is one that the player has read ahead.
        Kind::Safe => gap_ms < REACTION_MS && turn.time_ms < LOOK_MS,
        // No cell was safe yet, so the search for an opening goes on, at whatever pace.
        Kind::ForcedGuess | Kind::PoorGuess => true,
        Kind::NeedlessGuess | Kind::Blunder => gap_ms < LOOK_MS,
    }
}

fn kind_of(turn: &Turn, review: &Review) -> Kind {
    let mark = review.marks.iter().find(|mark| mark.event == turn.event);
    match mark.map(|mark| &mark.topic) {
        Some(Topic::Risk(reveal)) => reveal.kind,
        Some(Topic::WrongFlag(_) | Topic::Stall(..)) | None => Kind::Safe,
    }
}
