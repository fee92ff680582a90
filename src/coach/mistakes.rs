//! Finds the mistakes in a reviewed game, and makes a drill of a stored one.

use crate::model::{Arena, Playback, Point, Replay, Transcript};
use crate::review::Review;
use crate::solver::{Budget, Kind, Known, Proof, explain};
use crate::store::progress::mistakes::{BoardChecksum, FoundMistake, Mistake, MistakeKind};
use crate::training::{Drill, Goal, cut, first_considered_event, pattern_to_see};

/// What may be spent on naming the patterns of one game's mistakes. Any that it does not reach are left without one.
const PATTERN_STEPS: u64 = 400_000_000;

/// The mistakes that come after the blind clicks at the start of a game.
pub fn found_in(replay: &Replay, game: &Transcript, review: &Review) -> Vec<FoundMistake> {
    let Some(first_event) = first_considered_event(game, review) else {
        return Vec::new();
    };
    let board = BoardChecksum::of(&game.layout);
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut budget = Budget::of(PATTERN_STEPS);
    let mut mistakes = Vec::new();
    for (event, reveal) in review.mistakes().filter(|&(event, _)| event >= first_event) {
        let mut pattern = None;
        if budget.spend(game.layout.grid().cells()).is_ok() {
            playback.seek(replay, event);
            pattern = pattern_to_see(&playback.game.view(), reveal.cell, &mut budget);
        }
        let kind = if reveal.kind == Kind::Blunder {
            MistakeKind::AvoidableMine
        } else {
            MistakeKind::NeedlessGuess
        };
        let turn = &game.turns[game.turns.partition_point(|turn| turn.event < event)];
        let cell_id = game.layout.grid().id(reveal.cell);
        mistakes.push(FoundMistake::new(board, turn, cell_id, kind, pattern));
    }
    mistakes
}

/// Returns `None` if no drill can be made of the mistake.
pub fn drill_of(replay: &Replay, mistake: Mistake, seed: u64) -> Option<Drill> {
    let grid = replay.layout.grid();
    // A damaged history may name a cell that is not on the board.
    let cell = grid.point(mistake.cell.min(grid.cells() - 1));
    let mut drill = drill_before(replay, mistake.event, cell, seed)?;
    if let Some(proof) = proof_in_small_steps(&drill) {
        drill.proof = proof;
    }
    Some(drill)
}

/// The drill's proof as a hint would give it, with its hard steps broken down, as the player is going to read it.
fn proof_in_small_steps(drill: &Drill) -> Option<Proof> {
    let known = Known::of(&drill.puzzle.view, &drill.puzzle.odds);
    let cell = drill.proof.cell;
    let is_mine = drill.puzzle.goal == Goal::Flag;
    explain(&known, vec![cell], is_mine, cell, &mut Budget::default())
}

/// Cuts a drill from the position just before an event of a replay, round the cell `near`.
pub fn drill_before(replay: &Replay, event: usize, near: Point, seed: u64) -> Option<Drill> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    playback.seek(replay, event);
    cut(&replay.layout, &playback.game.view(), near, seed)
}
