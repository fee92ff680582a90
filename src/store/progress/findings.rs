//! What one game says of its player: the mistakes, and the pace.

use crate::model::{Outcome, Replay, Transcript, Verdict};
use crate::review::{Depth, Pace, Reveal, Review, Timed};
use crate::solver::{Budget, Pattern};
use crate::store::checksum::checksum;
use crate::training::first_considered_event;

/// Enough for any game of a standard level. A huge one is judged in part.
const STEPS: u64 = 400_000_000;

pub struct FoundMistake {
    /// A checksum of the board, of how much of it was open, and of the cell. It is stored, so it never changes.
    pub position: i64,
    pub event: u32,
    /// The id of the cell that was opened.
    pub cell: u32,
}

#[derive(Default)]
pub struct Findings {
    /// Why it was lost, if it was.
    pub verdict: Option<Verdict>,
    pub mistakes: Vec<FoundMistake>,
    /// What would have spared its loss.
    pub missed: Option<Pattern>,
    /// It is `None` for a game that says nothing of the player's habits.
    pub moves: Option<Vec<Pace>>,
    /// The board may have been known beforehand.
    pub is_known: bool,
}

impl Findings {
    pub fn of(replay: &Replay, is_false_start: bool) -> Self {
        let game = Transcript::of(replay);
        let review = rough_review(replay, &game);
        let verdict = (game.outcome == Some(Outcome::Lost)).then_some(review.verdict);
        if is_false_start {
            return Self {
                verdict,
                ..Self::default()
            };
        }

        let first_event = first_considered_event(&game, &review);
        let mistakes = review.mistakes().filter(|&(event, _)| event >= first_event);
        let moves: Vec<Pace> = considered_moves(&game, &review)
            .iter()
            .map(|timed| timed.pace)
            .collect();
        // On a small board one blind click can solve a tenth, so a restart is not always a false start.
        let is_restart = moves.is_empty() && game.outcome != Some(Outcome::Won);
        // An undone game repeats the moves of the first, and a hint's time is not the player's.
        let shows_habits = !is_restart && !replay.tags.is_assisted();
        let board = board_checksum(replay);
        Self {
            verdict,
            mistakes: mistakes
                .map(|(event, reveal)| identify(board, &game, event, reveal))
                .collect(),
            missed: if review.slip { None } else { review.missed },
            moves: shows_habits.then_some(moves),
            is_known: replay.tags.known,
        }
    }
}

/// The move at this place among a game's stored paces.
pub fn paced_move(replay: &Replay, index: usize) -> Option<Timed> {
    let game = Transcript::of(replay);
    considered_moves(&game, &rough_review(replay, &game))
        .get(index)
        .copied()
}

/// It is the same each time, so that a move can be found again by its place.
fn rough_review(replay: &Replay, game: &Transcript) -> Review {
    Review::new(replay, game, Depth::Rough, &Budget::of(STEPS))
}

fn considered_moves<'r>(game: &Transcript, review: &'r Review) -> &'r [Timed] {
    let first_event = first_considered_event(game, review);
    &review.moves[review
        .moves
        .partition_point(|timed| timed.event < first_event)..]
}

fn board_checksum(replay: &Replay) -> u64 {
    let mines: Vec<u8> = replay
        .layout
        .mines()
        .iter()
        .map(|&mine| u8::from(mine))
        .collect();
    checksum(&mines)
}

fn identify(board: u64, game: &Transcript, event: usize, reveal: &Reveal) -> FoundMistake {
    let turn = &game.turns[game.turns.partition_point(|turn| turn.event < event)];
    let cell = game.layout.grid().id(reveal.cell);
    let identity = [board, turn.safe_cells_left as u64, cell as u64];
    let position = checksum(identity.map(u64::to_le_bytes).as_flattened()) as i64;
    FoundMistake {
        position,
        event: event as u32,
        cell: cell as u32,
    }
}
