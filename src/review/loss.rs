//! Judges the move that lost a game, ahead of the rest of its review.
//!
//! The player is waiting for this verdict, and it does not depend on how the earlier moves are judged. So the
//! window asks for it first, and the review that follows takes it over.

use super::budgets::Budgets;
use super::reveal::Reveal;
use super::slip::is_a_slip;
use crate::model::{Outcome, Replay, Transcript, Verdict};
use crate::solver::{Budget, MoveJudge};

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub verdict: Verdict,
    /// Whether the fatal click looks like a slip of the hand.
    pub is_a_slip: bool,
    /// The cells that the fatal move opened. There are none if it was the first click, which is not judged.
    pub(super) reveals: Vec<Reveal>,
}

impl Loss {
    /// Judges the last move of a game. Returns `None` if the game was not lost.
    pub fn of(replay: &Replay, game: &Transcript) -> Option<Self> {
        if game.outcome != Some(Outcome::Lost) {
            return None;
        }
        let reveals = judge_last_move(replay, game);
        Some(Self {
            verdict: verdict_on(fatal_cell(&reveals)),
            is_a_slip: is_a_slip(replay, game),
            reveals,
        })
    }

    /// The cell that lost the game, or `None` if that was the first click. Its `pattern` is left as `None`, as only
    /// the review works that out.
    pub fn fatal_move(&self) -> Option<&Reveal> {
        fatal_cell(&self.reveals)
    }
}

/// The verdict on a game that this move lost. `None` stands for the first click, where nothing could be known.
pub fn verdict_on(fatal_move: Option<&Reveal>) -> Verdict {
    fatal_move.map_or(Verdict::BadLuck, Reveal::verdict)
}

fn fatal_cell(reveals: &[Reveal]) -> Option<&Reveal> {
    Reveal::worst_of(reveals).filter(|reveal| reveal.was_mine)
}

fn judge_last_move(replay: &Replay, game: &Transcript) -> Vec<Reveal> {
    let Some((last_turn, earlier_turns)) = game.turns.split_last() else {
        return Vec::new();
    };
    let is_first_click = earlier_turns.iter().all(|turn| turn.opened().is_empty());
    if is_first_click {
        return Vec::new();
    }

    let mut move_judge = MoveJudge::new(game.layout.spec());
    for index in 0..earlier_turns.len() {
        for (cell, number) in game.uncovered(index) {
            move_judge.see(cell, number);
        }
    }
    let mut budgets = Budgets::new(game.layout.grid(), &Budget::default());
    let stakes = move_judge.stakes(last_turn.opened(), &mut budgets.fatal_move);
    Reveal::all(last_turn, &stakes, &game.layout, replay.rules.guesses)
}
