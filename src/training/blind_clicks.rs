//! Finds the *blind clicks* at the start of a game, which only look for an opening.
//!
//! A fast player clicks here and there until the board opens, and the hand goes on for a click or two
//! after it has. Those clicks were never meant as logic, so they are neither moves to time nor mistakes.

use crate::model::{Outcome, Transcript, Turn};
use crate::review::{Mark, Review};
use crate::solver::Kind;

/// A player who stops this long before a guess has looked at the numbers.
const LOOK_MS: u32 = 1000;
/// Nobody sees a new number, reads it and clicks in less time than this.
const REACTION_MS: u32 = 300;
/// A game that lasts this long is no quick restart.
const RESTART_MS: u32 = 5000;

/// A move after the first click, with the review's judgement of it.
struct JudgedMove<'g> {
    turn: &'g Turn,
    /// The time since the move before.
    gap_ms: u32,
    kind: Kind,
}

impl JudgedMove<'_> {
    fn is_plain_click(&self) -> bool {
        self.turn.opened() == [self.turn.clicked]
    }

    /// Whether this move is blind, given that every move before it was.
    fn is_blind(&self) -> bool {
        if !self.is_plain_click() {
            return false;
        }
        match self.kind {
            // It was safe by luck. Later in a game, a quick click is one that the player has read ahead.
            Kind::Safe => self.gap_ms < REACTION_MS && self.turn.time_ms < LOOK_MS,
            // A guess could not be avoided yet, so the search for an opening goes on, at whatever pace.
            Kind::ForcedGuess | Kind::PoorGuess => true,
            Kind::NeedlessGuess | Kind::Blunder => self.gap_ms < LOOK_MS,
        }
    }
}

/// The index of the event of the first move that the player thought about. It is `None` if every move was blind,
/// or if the game was not won and was only a few quick clicks at random.
pub fn first_considered_event(game: &Transcript, review: &Review) -> Option<usize> {
    let first_click = game
        .turns
        .iter()
        .position(|turn| !turn.opened().is_empty())?;
    let mut moves = game.turns[first_click..]
        .array_windows()
        .map(|[previous, turn]| JudgedMove {
            turn,
            gap_ms: turn.time_ms.saturating_sub(previous.time_ms),
            kind: kind_of(turn, review),
        });
    if game.outcome != Some(Outcome::Won) && are_all_random(moves.clone()) {
        return None;
    }
    let first_considered = moves.find(|judged| !judged.is_blind())?;
    Some(first_considered.turn.event)
}

/// Whether a whole game was a few quick clicks at random. Some of those are safe by luck, but a player who reads
/// the numbers makes mostly safe ones.
fn are_all_random<'g>(moves: impl Iterator<Item = JudgedMove<'g>>) -> bool {
    let mut safe_clicks = 0;
    let mut guesses = 0;
    for judged in moves {
        let is_quick = judged.gap_ms < LOOK_MS && judged.turn.time_ms < RESTART_MS;
        if !is_quick || !judged.is_plain_click() {
            return false;
        }
        if judged.kind == Kind::Safe {
            safe_clicks += 1;
        } else {
            guesses += 1;
        }
    }
    safe_clicks <= guesses.max(1)
}

/// A move that the review has not marked as a risk counts as safe. That includes every flag, even a wrong one.
fn kind_of(turn: &Turn, review: &Review) -> Kind {
    let mark = review.marks.iter().find(|mark| mark.event == turn.event);
    match mark.and_then(Mark::risk) {
        Some(reveal) => reveal.kind,
        None => Kind::Safe,
    }
}
