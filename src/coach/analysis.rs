//! Works out what a game says of its player: why it was lost, its mistakes, the pace of its moves, and where its time
//! and clicks went.
//!
//! A game that is played in the window is analysed as soon as it ends, from the review that the window shows. At each
//! start, the window analyses the last few losses that were left without a verdict, as by a crash. Other games, such as
//! imported or abandoned ones, wait for [`analyse_some`]. Each way makes the quick review of [`Review::rough`], and
//! gives it to [`findings_of`].
//!
//! The [`Findings`] are stored with the game. It is analysed again only if an upgrade calls for that, or if a rescue or
//! an import restores its replay.

use super::mistakes;
use crate::model::{Outcome, Replay, Transcript};
use crate::review::{Loss, Pace, Review, TimedMove};
use crate::store::History;
use crate::store::progress::findings::{self, Findings, UnanalysedGame};
use crate::training::{Account, first_considered_event};
use anyhow::Result;

/// This many games go into one commit.
const BATCH_SIZE: usize = 48;

/// Counts the stored games that are still to be analysed.
pub fn unanalysed(history: &History) -> Result<usize> {
    findings::count_unanalysed(history)
}

/// Analyses a batch of the games that are left, with the last one stored first, and returns how many that was.
pub fn analyse_some(history: &History) -> Result<usize> {
    let games = findings::newest_unanalysed(history, BATCH_SIZE)?;
    // The slow work is done before the history is locked.
    let found: Vec<(i64, Findings)> = games.iter().map(|game| (game.id, analyse(game))).collect();
    findings::store(history, &found)?;
    Ok(found.len())
}

/// A game whose replay cannot be read gets empty findings, so that it is not tried again.
fn analyse(stored: &UnanalysedGame) -> Findings {
    let Some(replay) = stored.replay() else {
        return Findings::default();
    };
    let game = Transcript::of(&replay);
    let review = rough_review(&replay, &game);
    findings_of(&replay, &game, &review, stored.is_false_start)
}

fn rough_review(replay: &Replay, game: &Transcript) -> Review {
    Review::rough(replay, game, Loss::of(replay, game).as_ref())
}

/// Picks what the history keeps from a game's rough review.
///
/// A *false start* is a game that was lost or given up within a few seconds, with under a tenth of its 3BV solved.
/// Of such a game, only the verdict is kept.
pub fn findings_of(
    replay: &Replay,
    game: &Transcript,
    review: &Review,
    is_false_start: bool,
) -> Findings {
    let mut findings = Findings::default();
    if game.outcome == Some(Outcome::Lost) {
        findings.verdict = Some(review.verdict);
    }
    if is_false_start {
        return findings;
    }

    let moves = considered_moves(game, review);
    // A restart is a game that was lost or given up after nothing but blind clicks, which only look for an opening
    // and take no thought. It is not always a false start, as on a small board one such click can solve a tenth of
    // the 3BV.
    let ended_while_blind = moves.is_empty() && game.outcome != Some(Outcome::Won);
    // An assisted game does not show the player's pace. A hint does their thinking for them, and taking a move back
    // makes a second game, which repeats the earlier moves of the first.
    if !ended_while_blind && !replay.tags.is_assisted() {
        let paces: Vec<Pace> = moves.iter().map(|timed| timed.pace).collect();
        findings.paces = Some(paces);
        findings.account = Account::of(replay, game);
    }
    if !review.slip {
        findings.missed = review.missed;
    }
    findings.mistakes = mistakes::found_in(replay, game, review);
    findings.is_board_known = replay.tags.known;
    findings
}

/// Finds the move that has this index among a game's stored paces.
///
/// The history does not keep which event each pace belongs to, so the game has to be reviewed again for this. The
/// solver's budget is counted in steps and not in time, so the review gives the same moves each time.
pub(super) fn find_paced_move(replay: &Replay, index: usize) -> Option<TimedMove> {
    let game = Transcript::of(replay);
    let review = rough_review(replay, &game);
    considered_moves(&game, &review).get(index).copied()
}

/// The moves that come after the blind clicks at the start of a game.
fn considered_moves<'r>(game: &Transcript, review: &'r Review) -> &'r [TimedMove] {
    let Some(first_event) = first_considered_event(game, review) else {
        return &[];
    };
    let blind_moves = review
        .moves
        .partition_point(|timed| timed.event < first_event);
    &review.moves[blind_moves..]
}
