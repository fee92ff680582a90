//! The clicks at the start of a game that only look for an opening.
//!
//! A fast player clicks here and there until the board opens, and the hand goes on for a click or two
//! after it has. Those clicks were never meant as logic, so they are neither moves to time nor mistakes.

use crate::model::{Outcome, Transcript, Turn};
use crate::review::{Review, Topic};
use crate::solver::Kind;

/// A player who stops this long before a guess has looked at the numbers.
const LOOK_MS: u32 = 1000;
/// Nobody sees a new number, reads it and clicks in less time than this.
const REACTION_MS: u32 = 300;
/// A game that lasts this long is no quick restart.
const RESTART_MS: u32 = 5000;

/// A move after the first click.
struct Move<'g> {
    turn: &'g Turn,
    gap_ms: u32,
    kind: Kind,
}

impl Move<'_> {
    fn is_plain_click(&self) -> bool {
        self.turn.opened() == [self.turn.clicked]
    }

    /// This assumes that every move before it was blind.
    fn is_blind(&self) -> bool {
        if !self.is_plain_click() {
            return false;
        }
        match self.kind {
            // It was safe by luck. Later in a game, a quick click is one that the player has read ahead.
            Kind::Safe => self.gap_ms < REACTION_MS && self.turn.time_ms < LOOK_MS,
            // No cell was safe yet, so the search for an opening goes on, at whatever pace.
            Kind::ForcedGuess | Kind::PoorGuess => true,
            Kind::NeedlessGuess | Kind::Blunder => self.gap_ms < LOOK_MS,
        }
    }
}

/// The event of the first move that is not a blind click. It is past all the events if there is none.
pub fn first_considered_event(game: &Transcript, review: &Review) -> usize {
    let first_click = game.turns.iter().position(|turn| !turn.opened().is_empty());
    let turns = &game.turns[first_click.unwrap_or(game.turns.len())..];
    let mut moves = turns.array_windows().map(|[before, turn]| Move {
        turn,
        gap_ms: turn.time_ms.saturating_sub(before.time_ms),
        kind: kind_of(turn, review),
    });
    if game.outcome != Some(Outcome::Won) && are_all_random(moves.clone()) {
        return usize::MAX;
    }
    moves
        .find(|made| !made.is_blind())
        .map_or(usize::MAX, |made| made.turn.event)
}

/// Among a few quick clicks at random, some are safe by luck. A player who reads makes mostly safe ones.
fn are_all_random<'g>(moves: impl Iterator<Item = Move<'g>>) -> bool {
    let mut safe_clicks = 0;
    let mut guesses = 0;
    for made in moves {
        let is_quick = made.gap_ms < LOOK_MS && made.turn.time_ms < RESTART_MS;
        if !is_quick || !made.is_plain_click() {
            return false;
        }
        if made.kind == Kind::Safe {
            safe_clicks += 1;
        } else {
            guesses += 1;
        }
    }
    safe_clicks <= guesses.max(1)
}

fn kind_of(turn: &Turn, review: &Review) -> Kind {
    let mark = review.marks.iter().find(|mark| mark.event == turn.event);
    match mark.map(|mark| &mark.topic) {
        Some(Topic::Risk(reveal)) => reveal.kind,
        Some(Topic::WrongFlag(_) | Topic::Stall(..)) | None => Kind::Safe,
    }
}
